// Package stats is the screen of the records: a session's solves, averages, charts and
// progress, the coach's reading of them, and the way in and out for other timers' files.
package stats

import (
	tea "charm.land/bubbletea/v2"

	"cubist/internal/event"
	"cubist/internal/records/timing"
	"cubist/model/screen"
	"cubist/model/solves"
	"cubist/model/widget"
)

// page is what stands beside the list.
type page int

const (
	chartsPage page = iota
	solvePage
	coachPage
	bestsPage
	progressPage
	pages
)

// Screen shows one session, or all of an event's.
type Screen struct {
	app  *screen.App
	list *solves.SessionList
	page page

	newest int64 // the newest solve of all, when the screen last looked
	pinned bool  // whether another screen has just asked for the session

	analysis   analysis
	analyses   int // counts those asked for, of which only the last matters
	byDate     bool
	target     timing.Result // for the share under it, or 0 for a round one
	cursor     widget.Cursor // in the bests or the days
	review     review
	stopReview func()
	step       int // the one that the coach looks at
}

func newScreen(app *screen.App) *Screen {
	return &Screen{app: app, list: solves.NewSessionList(app, solveKeys, solves.Query{}), stopReview: func() {}}
}

// Update implements [screen.Screen].
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	changed, cmd := s.list.Update(msg)
	if changed {
		cmd = tea.Batch(cmd, s.analyse())
	}
	return tea.Batch(cmd, s.update(msg), s.reviewChosen())
}

func (s *Screen) update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case screen.Shown:
		s.pinned = false
		return solves.ReadNewest(s.app)
	case screen.ShowBests:
		s.list.Query.Filter = solves.Filter{}
		s.turnTo(bestsPage)
		return s.open(timing.Session{ID: msg.Session})
	case solves.Newest:
		return s.follow(msg)
	case screen.Pointer:
		return s.point(msg)
	case analysis:
		s.takeAnalysis(msg)
	case review:
		if msg.of == s.review.of {
			s.review = msg
		}
	}
	return nil
}

// follow stays on the player's choice of session until they solve again.
func (s *Screen) follow(newest solves.Newest) tea.Cmd {
	solvedAgain := newest.Solve != s.newest && (newest.Solve > s.newest || newest.Solve < 0)
	s.newest = newest.Solve
	if !s.pinned && (solvedAgain || s.list.ID == 0) {
		return s.list.Show(timing.Session{ID: newest.Session})
	}
	return s.list.Reload()
}

func (s *Screen) open(session timing.Session) tea.Cmd {
	s.pinned = true
	return s.list.Show(session)
}

func (s *Screen) pickEvent() {
	solves.PickEvent(s.app, "All sessions of an event", s.list.Event, func(e event.Event) tea.Cmd {
		s.pinned, s.list.Query.WholeEvent = true, true
		return s.list.ShowEvent(e)
	})
}

func (s *Screen) turnTo(p page) { s.page, s.cursor.At = p, 0 }

// turn goes on by some pages, past the charts where those are always in sight.
func (s *Screen) turn(by page) {
	s.turnTo((s.shownPage() + pages + by) % pages)
	if s.roomy() && s.page == chartsPage {
		s.turnTo((pages + by) % pages)
	}
}

func (s *Screen) shownPage() page {
	if s.roomy() && s.page == chartsPage {
		return solvePage
	}
	return s.page
}

func (s *Screen) point(p screen.Pointer) tea.Cmd {
	switch {
	case s.list.Prompt.Open():
	case p.Clicked(pageZone):
		s.turnTo(page(p.Index))
	case p.Clicked(stepZone):
		s.step = p.Index
	case p.Clicked(solves.AveragesZone):
		s.turnTo(bestsPage)
	case p.Clicked(plotZone) && p.Index < len(s.analysis.solves):
		return s.list.Choose(s.analysis.solves[p.Index].ID)
	case p.Zone == rowZone:
		if s.cursor.Point(p, rowZone, s.pageRows()) {
			return s.openRow()
		}
	case s.list.Point(p):
		s.turnTo(solvePage)
	case p.Event == screen.Press && s.pageRows() > 0 && p.X < listWidth(s.app.Width):
		s.turnTo(solvePage)
	}
	return nil
}
