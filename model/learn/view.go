package learn

import (
	"fmt"
	"strings"

	"cubist/cube/method"
	"cubist/cube/method/course"
	"cubist/cube/method/layers"
	"cubist/model/hint"
	"cubist/model/keymap"
	"cubist/view"
)

const lessonZone = "lesson"

// View implements [screen.Screen].
func (s *Screen) View(width, height int) view.Block {
	switch {
	case s.reading != nil:
		return s.pageView(width, height)
	case s.moments == nil:
		return s.listView(width, height)
	}
	return s.exerciseView(width, height)
}

func (s *Screen) title(lesson course.Lesson) string {
	return course.Words(hint.TutorFor(s.app.Theme), lesson.Title)
}

// aim draws what the cube looks like after a lesson.
func (s *Screen) aim(lesson course.Lesson, width, height int) view.Block {
	c, dim := lesson.Aim(hint.TutorFor(s.app.Theme))
	title := "The aim"
	if len(lesson.Tasks) > 0 {
		title = "The cube"
	}
	return s.stage.View(title, "", hint.Marked(c, method.Marks{Dim: dim}), width, height)
}

func (s *Screen) listView(width, height int) view.Block {
	t, wide, finished := s.app.Theme, view.StageWidth(layers.Size, width), 0
	for _, lesson := range course.Lessons {
		if s.isFinished(lesson) {
			finished++
		}
	}
	row := func(i int) string {
		lesson, mark := course.Lessons[i], " "
		if s.isFinished(lesson) {
			mark = t.Good("✓")
		} else if s.finished[lesson.ID] > 0 {
			mark = t.Accent("…")
		}
		return " " + mark + " " + s.title(lesson)
	}
	list := t.List(lessonZone, len(course.Lessons), s.cursor.At, row, width-wide-view.BorderSize, height-view.BorderSize)
	return view.Beside(s.aim(s.lesson(), wide, height),
		t.Pane("Lessons", fmt.Sprintf("%d of %d", finished, len(course.Lessons)), list, width-wide, height))
}

// pageView gives the text only as much width as it needs, and the cube the rest.
func (s *Screen) pageView(width, height int) view.Block {
	const narrowestText, widestText, smallestStage = 38, 66, 29
	p := s.reading
	var paragraphs []string
	for _, text := range p.lesson.Text {
		paragraphs = append(paragraphs, course.Words(hint.TutorFor(s.app.Theme), text))
	}
	var sequences []string
	for _, sequence := range p.lesson.Sequences {
		sequences = append(sequences, sequenceText(s.app, sequence, narrowestText-view.TextMargin))
	}
	whole := strings.TrimSpace(strings.Join(append(paragraphs, strings.Join(sequences, "\n")), "\n\n"))
	side := min(max(width*2/5, narrowestText), widestText, width-smallestStage)
	text := view.Wrap(side-view.TextMargin, whole)
	if text.Height() > height-view.BorderSize {
		side = min(widestText, width-smallestStage)
		text = view.Wrap(side-view.TextMargin, whole)
	}
	p.lastTop = max(0, text.Height()-(height-view.BorderSize))
	p.scroll(0)
	text.Lines = text.Lines[p.top:]
	note := ""
	if p.top < p.lastTop {
		note = "more below"
	}
	return view.Beside(s.aim(p.lesson, width-side, height), s.app.Theme.TextPane(s.title(p.lesson), note, text, side, height))
}

func (s *Screen) exerciseView(width, height int) view.Block {
	t, lesson, now := s.app.Theme, s.lesson(), s.exercise()
	wide := view.StageWidth(layers.Size, width)
	room, lines := width-wide-view.TextMargin, height-view.BorderSize
	title, note := "Your turn", fmt.Sprintf("%d of %d", s.number+1, lesson.Exercises())
	if s.number == demonstration {
		title, note = "Watch", ""
	}
	text := now.text(room, lines)
	if now.done() {
		if praise := view.Wrap(room, s.praise()...); text.Height() > 0 {
			text = spaced(lines, text, praise, praise)
		} else {
			text = praise
		}
	}
	return view.Beside(s.stage.View(s.title(lesson), "", now.scene(), wide, height), t.TextPane(title, note, text, width-wide, height))
}

// praise returns the paragraphs that end an exercise.
func (s *Screen) praise() []string {
	t, lesson, onward := s.app.Theme, s.lesson(), s.app.Keys.Show(keymap.Accept)
	switch {
	case s.number == demonstration:
		return []string{t.Good("That is how it goes."), "", "Press " + onward + " to try it yourself."}
	case s.number+1 < lesson.Exercises():
		return []string{t.Good("✓ That's it."), "Press " + onward + " to go on."}
	case lesson.From != lesson.To:
		return []string{t.Good("★ You have solved a whole cube! ★"), "",
			s.app.Keys.Show(anotherKey) + " gives you another. The Play screen times you, and has the same hints.", "",
			"Press " + onward + " to start getting faster."}
	}
	return []string{t.Good("✓ Lesson finished."), "Press " + onward + " to go on."}
}
