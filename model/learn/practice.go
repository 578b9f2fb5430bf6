package learn

import (
	"cmp"

	"cubist/cube"
	"cubist/cube/method"
	"cubist/cube/method/course"
	"cubist/cube/method/layers"
	"cubist/model/hint"
	"cubist/model/screen"
	"cubist/view"
)

// practice is a position to bring to the end of the lesson's stage, in any way.
type practice struct {
	app      *screen.App
	lesson   course.Lesson
	note     string
	hint     hint.Hint
	least    hint.HintLevel // what is told without asking
	finished bool
}

// newPractice tells less of its own accord as the rounds go on.
func newPractice(app *screen.App, lesson course.Lesson, number int) practice {
	round, least := lesson.Rounds[number], hint.GoalHint
	switch {
	case lesson.From != lesson.To:
		least = hint.NoHint
	case lesson.To >= method.OLL && number == 0: // no text has shown these algorithms
		least = hint.MovesHint
	case number < len(lesson.Rounds)-1:
		least = hint.PieceHint
	}
	return practiceFrom(app, lesson, lesson.Position(hint.TutorFor(app.Theme), round, app.Rand()), round.Note, least)
}

// newDemonstration is a practice in which everything is told.
func newDemonstration(app *screen.App, lesson course.Lesson) practice {
	return practiceFrom(app, lesson, lesson.Demonstration(hint.TutorFor(app.Theme))[0].Start, "", hint.MovesHint)
}

func practiceFrom(app *screen.App, lesson course.Lesson, start cube.Cube, note string, least hint.HintLevel) practice {
	guide, _ := lesson.Tutor(hint.TutorFor(app.Theme)).Guide(start) // the course's positions are legal
	return practice{app: app, lesson: lesson, note: note, hint: hint.Hint{Guide: guide, Level: least}, least: least}
}

func (p practice) after(m cube.Move) exercise {
	goals := p.hint.Guide.Goals()
	if p.hint.Follow(m); p.hint.Guide.Goals() != goals {
		p.hint.Level, p.note = p.least, ""
	}
	// A demonstration goes on to the end of its sequence, which may come a turn after the goal.
	midSequence := p.least == hint.MovesHint && len(p.hint.Guide.Made()) > 0 && p.hint.Guide.Broken() == ""
	p.finished = p.finished || !midSequence && p.lesson.Done(hint.TutorFor(p.app.Theme), p.hint.Guide.Cube())
	return p
}

func (p practice) hinted() (exercise, cube.Moves) {
	if p.finished {
		return p, nil
	}
	moves := p.hint.More()
	return p, moves
}

func (p practice) hintLabel() string { return p.hint.Label() }
func (p practice) done() bool        { return p.finished }

func (p practice) taughtIn() course.Lesson {
	if stage := p.hint.Guide.Stage(); p.lesson.Method == method.Beginner && !p.finished {
		return course.Teaching(stage)
	}
	return p.lesson
}

func (p practice) scene() view.Scene {
	if c := p.hint.Guide.Cube(); p.finished {
		return hint.Marked(c, method.Marks{Dim: p.lesson.To.Dim(c, hint.TutorFor(p.app.Theme).Base)})
	}
	return p.hint.Scene()
}

func (p practice) text(width, height int) view.Block {
	if p.finished {
		return p.shortcut(width)
	}
	t, text := p.app.Theme, p.hint.Text(p.app, width, height)
	if p.hint.Guide.Broken() != "" {
		return text
	}
	if p.hint.Level == hint.NoHint {
		text = view.Wrap(width, t.Dim("You are at:"), t.Bold(course.Words(hint.TutorFor(p.app.Theme), p.taughtIn().Title)))
	}
	if p.note != "" {
		text = spaced(height, view.Wrap(width, t.Dim(p.note)), text, text)
	}
	if p.hint.Level < hint.MovesHint {
		for _, sequence := range p.taughtIn().Sequences {
			text = spaced(height, text, view.Wrap(width, sequenceText(p.app, sequence, width)), text)
		}
	}
	return text
}

// shortcut explains a daisy that counts as finished although it lacks a petal.
func (p practice) shortcut(width int) view.Block {
	now := layers.See(p.hint.Guide.Cube())
	if p.lesson.To != method.Daisy || now.Home()&layers.Edges(now.Face(hint.TutorFor(p.app.Theme).Base)) == 0 {
		return view.Block{}
	}
	return view.Wrap(width, course.Words(hint.TutorFor(p.app.Theme),
		"A petal is missing, because its edge went straight home, beside the {base} centre. The petals all go there next, so that counts."))
}

// spaced returns two blocks with an empty line between them, or the third if they do not fit.
func spaced(height int, above, below, otherwise view.Block) view.Block {
	if above.Height()+1+below.Height() > height {
		return otherwise
	}
	return view.Stack(above, view.Gap(0, 1), below)
}

func sequenceText(app *screen.App, sequence method.Sequence, width int) string {
	return app.Theme.Dim(sequence.Purpose()+":") + "\n" + hint.WithKeys(app, sequence.Moves(), width)
}

func (p practice) status() string {
	keys, guide := p.app.Keys, p.hint.Guide
	switch {
	case guide.Broken() != "":
		return keys.Show(hintKey) + " goes back. In the middle of a sequence of your own? Then carry on."
	case p.hint.Level == hint.MovesHint:
		return p.hint.Status(p.app)
	case guide.Underway() && len(p.taughtIn().Sequences) > 0:
		return p.app.Theme.Dim("Finish the sequence before any other turn. Lost your place? " + keys.Show(hintKey) + " tells more.")
	}
	tip := cmp.Or(p.hint.Status(p.app), p.app.Theme.Dim("Stuck? "+keys.Show(hintKey)+" tells more each time."))
	if y := layers.Spin(1)[0]; guide.Stage() != method.TwistCorners {
		tip += p.app.Theme.Dim(" " + keys.KeysFor(y) + "/" + keys.KeysFor(y.Inverse()) + " turns the whole cube round.")
	}
	return tip
}
