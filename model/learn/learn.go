// Package learn is the courses: a list of lessons, and for each a page to read,
// the idea of its moves, a demonstration and exercises.
package learn

import (
	"math"
	"slices"

	tea "charm.land/bubbletea/v2"

	"cubist/cube/method"
	"cubist/cube/method/course"
	"cubist/model/cubepane"
	"cubist/model/cubes"
	"cubist/model/hint"
	"cubist/model/player"
	"cubist/model/screen"
	"cubist/model/widget"
)

// Screen shows the list, unless it has a page to read or a cube to work on.
type Screen struct {
	app    *screen.App
	pane   *cubepane.Pane
	player *player.Player
	prompt widget.Prompt

	courses  []course.Course
	courseAt int
	cursor   widget.Cursor // the lesson, also while it is open

	finished   map[string]int
	keeper     *cubes.Keeper[*sitting]
	lookedBack int // how many kept cubes have been looked at in a row

	reading *page
	sitting *sitting
	real    *realCube
}

func newScreen(app *screen.App) screen.Screen {
	finished, err := progress.Load(app)
	if err != nil {
		app.Fail(err)
	}
	s := &Screen{app: app, pane: cubepane.New(app), player: player.New(app), courses: course.All(), finished: finished}
	s.keeper, _ = cubes.Load(app, screen.LearnTab, math.MaxInt, kindOf)
	begun := func(c course.Course) bool {
		return slices.ContainsFunc(c.Lessons, func(l course.Lesson) bool { return finished[l.ID] > 0 }) && s.firstUnfinished(c) >= 0
	}
	s.choosePicture()
	s.choose(max(0, slices.IndexFunc(s.courses, begun)))
	return s
}

func (s *Screen) course() *course.Course { return &s.courses[s.courseAt] }
func (s *Screen) lesson() *course.Lesson { return &s.course().Lessons[s.cursor.At] }

// firstUnfinished leaves out the sheet, which nobody needs to finish.
func (s *Screen) firstUnfinished(c course.Course) int {
	return slices.IndexFunc(c.Lessons, func(l course.Lesson) bool { return !s.isFinished(l) && !l.Sheet })
}

// choose shows a course, at the lesson that comes next.
func (s *Screen) choose(at int) {
	s.courseAt = (at + len(s.courses)) % len(s.courses)
	s.cursor.At = max(0, s.firstUnfinished(*s.course()))
	s.look()
}

func (s *Screen) tutor() method.Tutor {
	tutor := hint.TutorFor(s.app.Theme)
	if s.real != nil {
		tutor.Base = s.real.base
	}
	return tutor
}

// Update implements [screen.Screen].
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	if due, next := s.player.Due(msg); due {
		return tea.Batch(s.playOn(1), next)
	}
	switch msg := msg.(type) {
	case screen.Hidden:
		s.player.Pause()
	case screen.Resized:
		s.choosePicture()
		s.layOutPage()
	case screen.Shown:
		s.layOutPage()
		s.look()
	case screen.RealCube:
		return s.startReal(msg.Cube)
	case sheetSaved:
		s.takeSaved(msg)
	case screen.Pointer:
		return s.point(msg)
	}
	return s.keeper.Update(msg)
}

func (s *Screen) point(p screen.Pointer) tea.Cmd {
	m, turned := s.pane.Point(p)
	switch {
	case s.reading != nil:
		s.reading.pager.Point(p)
	case s.sitting != nil:
		if turned && s.real == nil {
			return s.turn(m)
		}
	case p.Clicked(courseZone):
		s.choose(p.Index)
	case s.cursor.Point(p, lessonZone, len(s.course().Lessons)):
		return s.open()
	case p.Zone == lessonZone:
		s.look()
	}
	return nil
}

// open shows the page of the lesson under the cursor.
func (s *Screen) open() tea.Cmd {
	s.leave()
	s.read(*s.lesson())
	if s.lesson().Sheet {
		return s.reach(1)
	}
	return nil
}

// close goes back to the list.
func (s *Screen) close() {
	s.leave()
	s.reading, s.real = nil, nil
	s.look()
}

// reread shows the page that goes with the exercise, which waits meanwhile.
func (s *Screen) reread() {
	s.player.Pause()
	if p, ok := s.sitting.exercise().(practice); ok {
		s.read(p.taughtIn())
	} else {
		s.read(*s.lesson())
	}
}

// leavePage goes back to the waiting exercise, or else on to where the learner left off.
func (s *Screen) leavePage() tea.Cmd {
	lesson, earlier := s.lesson(), s.earlier(s.lesson(), false)
	finished := s.finished[lesson.ID]
	switch {
	case s.sitting != nil:
		s.reading = nil
		s.look()
		return nil
	case lesson.Sheet:
		return s.nextLesson()
	case s.real != nil:
	case len(earlier) > 0 && (earlier[0].Work.Part.Index >= finished || s.isFinished(*lesson)):
		s.app.Say("This is the cube that you left. " + s.app.Key(anotherKey) + " gives you a new one.")
		return s.sit(earlier[0])
	case finished > 0 && !s.isFinished(*lesson):
		return s.begin(part{exercisePart, finished})
	}
	return s.begin(partsOf(*lesson, s.real != nil)[0])
}

// goOn goes to the next part, or past the last to the next lesson.
func (s *Screen) goOn() tea.Cmd {
	if next, ok := s.partAfter(1); ok {
		return s.begin(next)
	}
	return s.nextLesson()
}

// skip is goOn, but leaves the whole of an idea behind.
func (s *Screen) skip() tea.Cmd {
	if p := s.sitting.Part; p.Kind == ideaPart {
		next, _ := s.partAfter(len(s.lesson().Idea) - p.Index)
		return s.begin(next)
	}
	return s.goOn()
}

func (s *Screen) goBack() tea.Cmd {
	before, ok := s.partAfter(-1)
	switch {
	case !ok:
		return s.open()
	case before.Kind == ideaPart && s.sitting.Part.Kind != ideaPart:
		before.Index = 0
	}
	return s.begin(before)
}

func (s *Screen) nextLesson() tea.Cmd {
	if s.cursor.At+1 < len(s.course().Lessons) {
		s.cursor.At++
		if s.real != nil && len(s.lesson().Tasks) == 0 {
			s.cursor.At = s.lessonForReal()
		}
		return s.open()
	}
	s.close()
	s.app.Say(s.app.Theme.Good("That was the last lesson.") + " " + s.course().After)
	return nil
}
