// Package learn is the course: a list of lessons, and for each a page to read,
// a demonstration and exercises.
package learn

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/method/course"
	"cubist/model/cubepane"
	"cubist/model/screen"
	"cubist/model/widget"
)

// progress holds, by lesson, how far its exercises have been finished.
const progress = screen.Document[int]("learn")

// demonstration stands in place of an exercise's number.
const demonstration = -1

// Screen shows the list, unless it has a page to read or an exercise.
type Screen struct {
	app      *screen.App
	stage    *cubepane.Pane
	cursor   widget.Cursor // the lesson, also while it is open
	finished map[string]int

	reading *page
	number  int      // of the exercise
	moments []moment // of the exercise, from its start to now
	playing *playing
}

// page is a lesson's text in sight.
type page struct {
	lesson       course.Lesson
	top, lastTop int // lines scrolled, and the most that there can be
}

// moment is an exercise after a move. Undoing drops the last.
type moment struct {
	exercise
	made cube.Move
}

// playing is moves being made for the learner, and also the message that the next is due.
type playing struct{ moves cube.Moves }

func newScreen(app *screen.App) screen.Screen {
	finished, err := progress.Read(app.Store)
	if err != nil {
		app.Fail(err)
	}
	s := &Screen{app: app, stage: cubepane.New(app), finished: finished}
	s.cursor.At = max(0, slices.IndexFunc(course.Lessons, func(l course.Lesson) bool { return !s.isFinished(l) }))
	return s
}

func (s *Screen) lesson() course.Lesson { return course.Lessons[s.cursor.At] }

func (s *Screen) isFinished(l course.Lesson) bool { return s.finished[l.ID] >= l.Exercises() }

func (s *Screen) exercise() exercise { return s.moments[len(s.moments)-1].exercise }

// Update implements [screen.Screen].
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case screen.Hidden:
		s.playing = nil
	case *playing:
		if msg == s.playing {
			return s.playOn()
		}
	case screen.Pointer:
		return s.point(msg)
	}
	return nil
}

func (s *Screen) point(p screen.Pointer) tea.Cmd {
	m, turned := s.stage.Point(p)
	switch {
	case s.reading != nil:
		s.reading.scroll(p.Rows)
	case s.moments == nil:
		if s.cursor.Point(p, lessonZone, len(course.Lessons)) {
			s.open()
		}
	case turned:
		return s.turn(m)
	}
	return nil
}

func (p *page) scroll(lines int) { p.top = max(0, min(p.top+lines, p.lastTop)) }

// open shows the text of the lesson under the cursor.
func (s *Screen) open() { s.reading, s.moments, s.playing = &page{lesson: s.lesson()}, nil, nil }

func (s *Screen) close() { s.reading, s.moments, s.playing = nil, nil, nil }

// reread shows the text that goes with the exercise, which waits meanwhile.
func (s *Screen) reread() { s.reading, s.playing = &page{lesson: s.exercise().taughtIn()}, nil }

// leavePage goes back to the waiting exercise, or else on to where the learner left off.
func (s *Screen) leavePage() {
	s.reading = nil
	switch lesson, finished := s.lesson(), s.finished[s.lesson().ID]; {
	case s.moments != nil:
	case finished > 0 && !s.isFinished(lesson):
		s.begin(finished)
	case lesson.Demo != course.Round{}:
		s.begin(demonstration)
	default:
		s.begin(0)
	}
}

// begin starts an exercise of the lesson. Past the last, it goes on to the next lesson.
func (s *Screen) begin(number int) {
	lesson := s.lesson()
	var first exercise
	switch {
	case number == demonstration:
		first = newDemonstration(s.app, lesson)
	case number < len(lesson.Tasks):
		first = newTask(s.app, lesson, lesson.Tasks[number])
	case number < len(lesson.Rounds):
		first = newPractice(s.app, lesson, number)
	case s.cursor.At+1 < len(course.Lessons):
		s.cursor.At++
		s.open()
		return
	default:
		s.close()
		s.app.Say(s.app.Theme.Good("That was the last lesson.") + " The Train screen drills the cases from here on.")
		return
	}
	s.number, s.moments, s.playing = number, []moment{{exercise: first}}, nil
	s.app.Keys.RestHands()
}

// turn is a move by the learner's own hand.
func (s *Screen) turn(m cube.Move) tea.Cmd {
	s.playing = nil
	return s.make(m)
}

func (s *Screen) make(m cube.Move) tea.Cmd {
	next := s.exercise().after(m)
	s.moments = append(s.moments, moment{next, m})
	s.stage.Turned(m, next.scene().Cube)
	id, reached := s.lesson().ID, s.number+1
	if !next.done() || reached <= s.finished[id] {
		return nil
	}
	s.finished[id] = reached
	return progress.Change(s.app, func(finished map[string]int) { finished[id] = max(finished[id], reached) })
}

func (s *Screen) undo() {
	s.playing = nil
	if last := len(s.moments) - 1; last > 0 {
		undone := s.moments[last].made
		s.moments = s.moments[:last]
		s.stage.Turned(undone.Inverse(), s.exercise().scene().Cube)
	}
}

// help tells more, or else makes the moves that it has told. While it does that, it pauses.
func (s *Screen) help() tea.Cmd {
	if s.playing != nil {
		s.playing = nil
		return nil
	}
	now := &s.moments[len(s.moments)-1]
	var moves cube.Moves
	if now.exercise, moves = now.hinted(); len(moves) == 0 {
		return nil
	}
	s.playing = &playing{moves}
	return s.playOn()
}

// step makes the next move of a demonstration.
func (s *Screen) step() tea.Cmd {
	if _, moves := s.exercise().hinted(); len(moves) > 0 {
		return s.turn(moves[0])
	}
	return nil
}

func (s *Screen) playOn() tea.Cmd {
	const pause = 550 * time.Millisecond // long enough to read the move's name
	p := s.playing
	save := s.make(p.moves[0])
	if p.moves = p.moves[1:]; len(p.moves) == 0 {
		s.playing = nil
		return save
	}
	return tea.Batch(save, s.app.After(s.app.Settings.Animation()+pause, p))
}
