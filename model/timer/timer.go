// Package timer is the screen that times a physical cube.
package timer

import (
	"cmp"
	"errors"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/internal/records/store"
	"cubist/internal/records/timing"
	"cubist/model/cubepane"
	"cubist/model/screen"
	"cubist/model/solves"
	"cubist/model/stopwatch"
)

// listed is how many solves the screen lists; Stats has them all.
const listed = 200

// sizeDocument is where the store keeps the size that was last timed.
const sizeDocument = "timer.size"

// Screen holds the stopwatch, the scramble and the session.
type Screen struct {
	app   *screen.App
	stage *cubepane.Pane
	book  *solves.Book
	watch *stopwatch.Stopwatch
	deal  deal

	size    int  // 0 for a puzzle that is no cube
	settled bool // whether the size is known, from the store or by the player's choice
	last    *solves.Outcome
}

type sizeRead int

// Retry, opened with [screen.TimerTab], times a scramble of a session's puzzle again.
type Retry struct {
	Session  timing.Session
	Scramble string
}

func newScreen(app *screen.App) *Screen {
	s := &Screen{app: app, stage: cubepane.New(app), size: cmp.Or(app.Size, 3), settled: app.Size != 0}
	s.watch = stopwatch.New(app, startKey, s.save)
	s.book = solves.NewBook(app, solveKeys, func() solves.Source { return source(s.size) })
	return s
}

func source(size int) solves.Source {
	return func(records *store.Store) (page solves.Page, err error) {
		page.Standing, err = records.Current(size, store.Physical)
		latest, unread := records.Latest(page.ID, listed)
		page.Solves, err = latest, cmp.Or(err, unread)
		return page, err
	}
}

// Update implements [screen.Screen].
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case screen.Shown:
		return s.shown()
	case sizeRead:
		if !s.settled {
			s.size, s.settled = int(msg), true
			return s.book.Reload()
		}
	case Retry:
		return s.retry(msg)
	case dealt:
		return s.takeDealt(msg)
	case solves.Answer:
		msg.Take(s.app)
	case screen.Pointer:
		s.stage.Point(msg)
		s.book.Point(msg)
	default:
		if s.book.Update(msg) {
			return s.dealFor(s.book.Event)
		}
		return s.watch.Update(msg)
	}
	return nil
}

func (s *Screen) shown() tea.Cmd {
	if s.settled {
		return s.book.Reload()
	}
	records := s.app.Store
	return func() tea.Msg {
		data, _ := records.Get(sizeDocument) // reading the session reports a store that fails
		size, err := strconv.Atoi(string(data))
		if err != nil || cube.CheckSize(size) != nil {
			size = 3
		}
		return sizeRead(size)
	}
}

// switchTo goes to the current session of a size, or to the given one if it has an ID.
func (s *Screen) switchTo(size int, session timing.Session) tea.Cmd {
	s.size, s.settled, s.last = size, true, nil
	s.book.Page, s.book.Loaded = solves.Page{}, false
	return s.book.Change(func(records *store.Store) tea.Msg {
		if size != 0 {
			_ = records.Put(sizeDocument, []byte(strconv.Itoa(size))) // not worth a complaint
		}
		if session.ID == 0 {
			return nil
		}
		_, err := records.Use(size, store.Physical, session)
		return screen.Report(err)
	})
}

func (s *Screen) resizer(by int) func() tea.Cmd {
	return func() tea.Cmd {
		size := s.size + by
		if s.size == 0 {
			size = 3
		}
		if err := cube.CheckSize(size); err != nil {
			s.app.Fail(err)
			return nil
		}
		return s.switchTo(size, timing.Session{})
	}
}

func (s *Screen) pressStart() { s.watch.Press(s.app.Settings.Inspection) }

func (s *Screen) askTime(offered string) {
	s.book.Prompt.Ask("Type a time, such as 12.34, 1:02.50, 12.34+2 or DNF", offered, func(text string) (tea.Cmd, error) {
		solve, err := timing.ParseTyped(text)
		if err == nil && solve.Result() == 0 {
			err = errors.New("no solve takes no time")
		}
		if err != nil {
			return nil, err
		}
		solve.Date = s.app.Now() // its start is not known, and a guess could fall before the last solve's
		return s.save(solve), nil
	})
}

func (s *Screen) save(solve timing.Solve) tea.Cmd {
	solve.Scramble = s.scrambleNow()
	s.last = solves.NewOutcome(solve)
	return tea.Batch(s.book.Add(s.size, s.last), s.nextScramble())
}
