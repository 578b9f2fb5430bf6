package learn

import (
	"fmt"

	"cubist/cube"
	"cubist/cube/method"
	"cubist/cube/method/course"
	"cubist/cube/method/layers"
	"cubist/model/hint"
	"cubist/model/keymap"
	"cubist/view"
	"cubist/view/cubeview"
)

const (
	lessonZone = "lesson"
	courseZone = "course"
)

// View implements [screen.Screen].
func (s *Screen) View(width, height int) view.Block {
	switch {
	case s.reading != nil:
		return s.prompt.Over(s.pageView(width, height))
	case s.sitting == nil:
		return s.listView(width, height)
	}
	return s.exerciseView(width, height)
}

// textWidth returns the width of the pane beside the cube. Words get more room here than on other screens.
func textWidth(width int) int { return min(max(width*2/5, 42), 60, width-22) }

func (s *Screen) title(lesson course.Lesson) string { return course.Words(s.tutor(), lesson.Title) }

func (s *Screen) telling() telling { return telling{s.app, s.sitting.Level, s.real != nil} }

// aim draws what the cube looks like after a lesson.
func (s *Screen) aim(lesson course.Lesson, width, height int) view.Block {
	c, dim := lesson.Aim(s.tutor())
	title := "Aim" // short, since a long page leaves little room for where it is seen from
	if len(lesson.Rounds) == 0 {
		title = "The cube"
	}
	return s.pane.View(title, "", hint.Marked(c, method.Marks{Dim: dim}), width, height)
}

// look turns the camera to the pieces in question. While a sequence is being made
// it shows the usual sides, which are those that turn.
func (s *Screen) look() {
	lesson := *s.lesson()
	if s.reading != nil {
		lesson = s.reading.lesson
	}
	var sights []int
	if s.reading == nil && s.sitting != nil && (!s.sitting.exercise().done() || s.sitting.Part.Kind == ideaPart) {
		sights = s.sitting.exercise().sights(s.telling())
	} else if lesson.SeenFromBelow() {
		sights = fromBelow(lesson.Size)
	}
	s.pane.LookAt(lesson.Size, sights...)
}

// choosePicture teaches on the solid cube. The net has that beside it where there is room.
func (s *Screen) choosePicture() {
	const usualSide = 26 // what other screens have beside their cube, at the least
	if cubeview.SolidBesideNet(s.app.Theme, layers.Size, s.app.Width-textWidth(s.app.Width)+usualSide) {
		s.pane.Prefer(cubeview.NetView)
	} else {
		s.pane.Prefer(cubeview.SolidView)
	}
}

func fromBelow(size int) []int { return []int{cube.Index(size, cube.D, 0, 0)} }

func (s *Screen) listView(width, height int) view.Block {
	t, side, lessons, finished := s.app.Theme, textWidth(width), s.course().Lessons, 0
	for _, lesson := range lessons {
		if s.isFinished(lesson) {
			finished++
		}
	}
	row := func(i int) string {
		lesson, mark := lessons[i], " "
		if s.isFinished(lesson) {
			mark = t.Good("✓")
		} else if s.finished[lesson.ID] > 0 || len(s.earlier(&lesson, false)) > 0 {
			mark = t.Accent("…")
		}
		return " " + mark + " " + s.title(lesson)
	}
	titles := make([]string, len(s.courses))
	for i, c := range s.courses {
		titles[i] = c.Title
	}
	tabs := view.Stack(t.SubTabs(courseZone, titles, s.courseAt), view.Gap(0, 1))
	list := t.List(lessonZone, len(lessons), s.cursor.At, row, side-view.BorderSize, height-view.BorderSize-tabs.Height())
	return view.Beside(s.aim(*s.lesson(), width-side, height),
		t.Pane("Lessons", fmt.Sprintf("%d of %d", finished, len(lessons)), view.Stack(tabs, list), side, height))
}

func (s *Screen) pageView(width, height int) view.Block {
	p := s.reading
	text := s.app.Theme.TextPane(s.title(p.lesson), "", p.pager.View(), min(p.width, width), height)
	if p.width >= width {
		return text
	}
	return view.Beside(s.aim(p.lesson, width-p.width, height), text)
}

func (s *Screen) exerciseView(width, height int) view.Block {
	t, lesson, w := s.app.Theme, s.lesson(), s.sitting
	now, side := w.exercise(), textWidth(width)
	room, lines := side-view.TextMargin, height-view.BorderSize
	title, note := "Your turn", fmt.Sprintf("%d of %d", w.Part.Index+1, lesson.Exercises())
	switch {
	case w.Part.Kind == ideaPart:
		title, note = "Watch: how it works", fmt.Sprintf("%d of %d", w.Part.Index+1, len(lesson.Idea))
	case w.Part.Kind == demoPart:
		title, note = "Watch: an example", ""
	case w.Part.Kind == ownCubePart:
		title, note = "Your cube", ""
	case s.real != nil:
		title = "Watch"
	}
	text := now.text(s.telling(), room, lines)
	if closing := view.Wrap(room, s.closingWords()...); text.Height() == 0 {
		text = closing
	} else if now.done() {
		text = spaced(lines, text, closing, closing)
	} else if closing.Height() > 0 {
		if text.Height()+1+closing.Height() > lines {
			note = "press " + s.app.Keys.Show(keymap.Accept)
		}
		text = spaced(lines, text, closing, text)
	}
	cubeTitle := s.title(*lesson)
	if k, isTask := now.(task); !isTask || k.Below {
		cubeTitle = "Cube" // this leaves room for the pane to add where the cube is seen from
	}
	return view.Beside(s.pane.View(cubeTitle, "", now.scene(s.telling()), width-side, height), t.TextPane(title, note, text, side, height))
}

// closingWords returns the paragraphs that say how to go on.
func (s *Screen) closingWords() []string {
	t, lesson, w, enter := s.app.Theme, s.lesson(), s.sitting, s.app.Key(keymap.Accept)
	next, more := s.partAfter(1)
	switch done := w.exercise().done(); {
	case !done && w.Part.Kind == ownCubePart:
		return []string{t.Dim("Do that on your cube, then press " + enter + ".")}
	case !done && (w.Part.Kind != exercisePart || s.real != nil):
		return []string{t.Dim("Press " + enter + " to see it.")}
	case !done:
		return nil
	case w.Part.Kind == demoPart:
		return []string{t.Good("That is how it goes."), "", "Press " + enter + " to try it yourself."}
	case w.Part.Kind == ideaPart && next.Kind == demoPart:
		return []string{"Press " + enter + " to see an example."}
	case w.Part.Kind == ideaPart:
		return []string{"Press " + enter + " to go on."}
	case more:
		return []string{t.Good("✓ That's it."), "Press " + enter + " to go on."}
	case w.Part.Kind == ownCubePart && w.Attempt.Cube().Solved():
		return []string{t.Good("★ You have solved your cube! ★"), "", "Press " + enter + " for the method on one page."}
	case len(lesson.Rounds) > 0 && lesson.Stage == "":
		return []string{
			t.Good("★ You have solved a whole cube! ★"), "",
			s.app.Key(anotherKey) + " gives you another. The Play screen times you, and has the same hints.", "",
			"Press " + enter + " for the method on one page.",
		}
	}
	return []string{t.Good("✓ Lesson finished."), "Press " + enter + " to go on."}
}
