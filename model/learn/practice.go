package learn

import (
	"strings"

	"cubist/cube"
	"cubist/cube/method"
	"cubist/cube/method/course"
	"cubist/model/hint"
	"cubist/model/keymap"
	"cubist/model/widget"
	"cubist/view"
	"cubist/view/cubeview"
)

// practice is a position to bring to the end of the lesson's stage, in any way.
type practice struct {
	course   *course.Course
	lesson   *course.Lesson
	tutor    method.Tutor
	guide    method.Guide
	note     string // of the start
	finished bool
}

func (p practice) after(m cube.Move) exercise {
	p.guide = p.guide.Follow(m)
	if !m.IsRotation() {
		p.note = ""
	}
	p.finished = p.finished || p.lesson.Passed(p.guide.Step())
	return p
}

func (p practice) done() bool       { return p.finished }
func (p practice) rest() cube.Moves { return p.guide.Step().Moves() }
func (p practice) next() cube.Moves { return p.guide.NextAction() }

func (p practice) hint(level hint.Level) (hint.Hint, bool) {
	return hint.Hint{Guide: p.guide, Level: level}, true
}

func (p practice) told(how telling) *hint.Hint {
	return &hint.Hint{Guide: p.guide, Level: how.level, NoKeys: how.noKeys}
}

// taughtIn returns the lesson whose text helps with the step in hand.
func (p practice) taughtIn() course.Lesson {
	if i := p.course.Teaching(p.guide.Step().Number - 1); i >= 0 && !p.finished {
		return p.course.Lessons[i]
	}
	return *p.lesson
}

func (p practice) scene(how telling) cubeview.Scene {
	if c := p.guide.Cube(); p.finished {
		return hint.Marked(c, method.Marks{Dim: p.lesson.Dim(p.tutor, c)})
	}
	return p.told(how).Scene()
}

func (p practice) sights(how telling) []int { return p.told(how).Sights() }

func (p practice) text(how telling, width, height int) view.Block {
	if p.finished {
		return view.Block{}
	}
	t, text := how.app.Theme, p.told(how).Text(how.app, width, height)
	if p.guide.Slip() != "" || how.level == hint.MovesHint {
		return text
	}
	if how.level == hint.NoHint {
		text = spaced(height, text, view.Wrap(width, course.Words(p.tutor, p.taughtIn().Short)), text)
	}
	text = p.withSequences(how, text, width, height)
	if p.note != "" {
		text = spaced(height, view.Wrap(width, t.Accent(course.Words(p.tutor, p.note))), text, text)
	}
	var keys []string
	for _, action := range []*keymap.Action{keymap.CameraLeft, keymap.CameraRight, keymap.CameraUp, keymap.CameraDown} {
		keys = append(keys, how.app.Keys.Show(action))
	}
	return spaced(height, text, view.Wrap(width, t.Dim("To look round, use the keys ")+t.Bold(strings.Join(keys, " "))), text)
}

// withSequences adds the stage's sequences below a text, as far as there is room. Keys
// invite pressing, so a hint that says how to line the cube up holds them back until it is.
func (p practice) withSequences(how telling, text view.Block, width, height int) view.Block {
	t := how.app.Theme
	var withKeys, brief []view.Block
	for _, sequence := range p.taughtIn().Sequences {
		withKeys = append(withKeys, view.Wrap(width, t.Bold(sequenceTitle(sequence))), hint.Moves(how.app, sequence.Moves(), 0, width, how.noKeys))
		brief = append(brief, sequenceLine(t, sequence, width))
	}
	if len(brief) == 0 {
		return text
	}
	first, linedUp := p.guide.LineUp()
	briefly := spaced(height, text, view.Stack(brief...), text)
	switch {
	case how.level != hint.PieceHint || linedUp:
		return spaced(height, text, view.Stack(withKeys...), briefly)
	case first != "":
		return spaced(height, text, view.Stack(view.Wrap(width, first), view.Stack(brief...)), briefly)
	}
	return briefly
}

// spaced returns two blocks with an empty line between them, or the third if they do not fit.
func spaced(height int, above, below, otherwise view.Block) view.Block {
	if above.Height()+1+below.Height() > height {
		return otherwise
	}
	return view.Stack(above, view.Gap(0, 1), below)
}

func sequenceTitle(sequence method.Sequence) string {
	return strings.ToUpper(sequence.Name()[:1]) + sequence.Name()[1:]
}

func sequenceLine(t *view.Theme, sequence method.Sequence, width int) view.Block {
	title, moves := t.Bold(sequenceTitle(sequence)+":"), t.Accent(sequence.String())
	if view.Width(title+" "+moves) > width {
		return view.Wrap(width, title, moves)
	}
	return view.Wrap(width, title+" "+moves)
}

func (p practice) status(how telling) string {
	t, more := how.app.Theme, how.app.Key(hintKey)
	switch {
	case p.guide.Slip() != "" && p.guide.MustHoldStill():
		return more + " takes you back."
	case p.guide.Slip() != "":
		return more + " takes you back. Or, if you are making your own sequence, finish it."
	case how.level == hint.MovesHint:
		return p.told(how).Status(how.app)
	case p.guide.Underway():
		return t.Dim("Lost your place? " + more + " tells more.")
	}
	tip := p.told(how).Status(how.app)
	if tip == "" {
		tip = t.Dim("Stuck? " + more + " tells more.")
	}
	if y := cube.Rotation(p.lesson.Size, cube.Y, 1); !p.guide.MustHoldStill() {
		tip += t.Dim(" " + widget.Keycaps(how.app, y) + " turns the whole cube.")
	}
	return tip
}
