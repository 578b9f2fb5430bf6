// Package stats is the screen of the records: a session's solves, averages and
// charts, the coach's reading of them, and the way in and out for other timers' files.
package stats

import (
	"cmp"
	"errors"
	"slices"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/records/store"
	"cubist/internal/records/timing"
	"cubist/model/screen"
	"cubist/model/solves"
)

// page is what stands beside the list, where there is no room for all.
type page int

const (
	chartsPage page = iota
	solvePage
	coachPage
	pages
)

// Screen shows one session.
type Screen struct {
	app   *screen.App
	book  *solves.Book
	page  page
	roomy bool // whether the last frame had room for all pages

	session int64 // the one that was asked for, or 0 for that of the newest solve
	newest  int64 // the newest solve of all, when the screen last looked

	charts  charts
	details details
	coach   coaching
	files   files
}

func newScreen(app *screen.App) *Screen {
	s := &Screen{app: app}
	s.book = solves.NewBook(app, solveKeys, func() solves.Source { return source(s.session) })
	return s
}

func source(asked int64) solves.Source {
	return func(records *store.Store) (page solves.Page, err error) {
		sessions, err := records.Sessions()
		page.Standing = shown(records, sessions, asked)
		all, unread := records.Solves(page.ID)
		page.Solves = all
		return page, cmp.Or(err, unread)
	}
}

// shown returns the session that was asked for or, without that, the newest solve's.
func shown(records *store.Store, sessions []store.Standing, asked int64) store.Standing {
	isAsked := func(s store.Standing) bool { return s.ID == asked }
	if !slices.ContainsFunc(sessions, isAsked) {
		_, asked, _ = records.Newest() // it fails only as listing the sessions has
	}
	if i := slices.IndexFunc(sessions, isAsked); i >= 0 {
		return sessions[i]
	}
	return store.Standing{}
}

// newest is the latest solve of all.
type newest struct{ solve, session int64 }

// Update implements [screen.Screen].
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case screen.Shown:
		return s.lookForNewest()
	case newest:
		// The screen stays on the player's choice of session until they solve again.
		if unsaved := msg.solve == 0 && msg.session != 0; unsaved || msg.solve > s.newest || s.session == 0 {
			s.session, s.newest = msg.session, msg.solve
		}
		return s.book.Reload()
	case screen.Pointer:
		s.point(msg)
	case series:
		s.charts.take(msg)
	case studied:
		s.coach.take(msg)
	case transferred:
		return s.takeTransferred(msg)
	default:
		if s.book.Update(msg) {
			return tea.Batch(s.charts.prepare(s.book.Solves), s.coach.study(s.book.Page))
		}
	}
	return nil
}

func (s *Screen) lookForNewest() tea.Cmd {
	records := s.app.Store
	return s.app.Write(func() tea.Msg {
		solve, session, _ := records.Newest() // reading the session reports a store that fails
		return newest{solve, session}
	})
}

func (s *Screen) open(session timing.Session) tea.Cmd {
	s.session = session.ID
	return s.book.Reload()
}

func (s *Screen) point(p screen.Pointer) {
	switch {
	case p.Clicked(pageZone):
		s.page = page(p.Index)
	case p.Clicked(stepZone):
		s.coach.step = p.Index
	case s.book.Point(p):
		s.page = solvePage
	}
}

var errNoSolve = errors.New("there is no solve here yet")
