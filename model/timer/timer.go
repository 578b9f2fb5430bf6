// Package timer is the screen that times a physical puzzle, in any event.
package timer

import (
	"cmp"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/internal/event"
	"cubist/internal/records/timing"
	"cubist/model/cubepane"
	"cubist/model/screen"
	"cubist/model/solves"
	"cubist/model/stopwatch"
)

// listed is how many solves the screen lists: enough for the longest average. Stats has them all.
const listed = int(timing.Ao1000)

// Screen holds the stopwatch, the scramble and the session.
type Screen struct {
	app   *screen.App
	pane  *cubepane.Pane
	list  *solves.SessionList
	watch *stopwatch.Stopwatch

	event      event.Event // empty until the store has said which to open on
	chosen     bool        // whether the player has taken to it, so that an import does not change it
	remembered event.Event // as the one to open on
	options    map[string]options
	zoom       zoom

	deal  deal
	round *round // nil outside one

	attempted string        // the scramble that was on show when the attempt began
	uncounted *timing.Solve // a multi-blind attempt that waits for its count
	hour      *hour         // the fewest-moves attempt under way
	last      *solves.Outcome
}

func newScreen(app *screen.App) *Screen {
	s := &Screen{app: app, pane: cubepane.New(app)}
	s.options, _ = optionsDocument.Load(app) // reading the session reports a store that fails
	s.watch = stopwatch.New(app, startKey, s.stopped)
	s.list = solves.NewSessionList(app, solveKeys, solves.Query{Input: timing.Physical, Latest: listed})
	return s
}

// Update implements [screen.Screen].
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	_, cmd := s.list.Update(msg)
	return tea.Batch(cmd, s.watch.Update(msg), s.update(msg))
}

func (s *Screen) update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case screen.Shown:
		return s.shown()
	case solves.EventToOpen:
		if !s.chosen && msg.Event.Canonical() != s.event {
			return s.open(timing.Session{Event: msg.Event})
		}
	case screen.TimeEvent:
		return s.timeEvent(msg)
	case screen.ScrambleMade:
		return s.fill()
	case roundDealt:
		return s.takeRound(msg)
	case hourTick:
		return s.tickHour(msg)
	case screen.Hidden:
		return s.saveUncounted()
	case screen.Closing:
		return tea.Batch(s.saveUncounted(), s.abandonHour(stopwatch.Interrupted))
	case screen.Pointer:
		if !s.watch.Busy() && !s.list.Prompt.Open() {
			s.point(msg)
		}
	}
	return nil
}

func (s *Screen) shown() tea.Cmd {
	var reload tea.Cmd
	switch {
	case s.event != "":
		reload = s.list.Reload()
	case s.app.Size != 0:
		s.chosen = true
		return s.open(timing.Session{Event: event.Cube(s.app.Size)})
	}
	if s.chosen {
		return reload
	}
	return tea.Batch(reload, solves.ReadEventToOpen(s.app))
}

func (s *Screen) remember() tea.Cmd {
	if s.remembered == s.event {
		return nil
	}
	s.remembered = s.event
	return solves.RememberEvent(s.app, s.event)
}

func (s *Screen) point(p screen.Pointer) {
	s.pane.Point(p)
	s.list.Point(p)
	if p.Clicked(solves.AveragesZone) {
		s.showBests()
	}
}

func (s *Screen) showBests() { s.app.Open(screen.StatsTab, screen.ShowBests{Session: s.list.ID}) }

func (s *Screen) timeEvent(msg screen.TimeEvent) tea.Cmd {
	if s.hour != nil {
		s.app.Say("Hand in this solution first, or give it up.")
		return nil
	}
	s.chosen = true
	cmd := s.open(timing.Session{Event: msg.Event})
	if msg.Scramble != "" {
		s.retry(msg.Scramble)
	}
	return cmd
}

// choose is the player's choice of a session or, without an ID, of an event.
func (s *Screen) choose(session timing.Session) tea.Cmd {
	s.chosen = true
	return tea.Batch(s.open(session), s.remember())
}

func (s *Screen) open(session timing.Session) tea.Cmd {
	s.list.Prompt.Close() // what was being typed was meant for another session
	s.round, s.last = nil, nil
	if session.Event.Canonical() != s.event {
		s.event, s.deal = session.Event.Canonical(), deal{}
	}
	s.deal.awaited = false
	return tea.Batch(s.list.TimeInto(session), s.fill())
}

func (s *Screen) pickEvent() {
	solves.PickEvent(s.app, "Event", s.event, func(e event.Event) tea.Cmd { return s.choose(timing.Session{Event: e}) })
}

// resize goes to the next larger or smaller cube, or in multi-blind to more or fewer.
func (s *Screen) resize(by int) tea.Cmd {
	if s.scoring() == timing.ByPoints {
		return s.changeCubes(by)
	}
	size := cmp.Or(s.event.Size(), 3-by) + by
	if err := cube.CheckSize(size); err != nil {
		s.app.Fail(err)
		return nil
	}
	return s.choose(timing.Session{Event: event.Cube(size)})
}

func (s *Screen) scoring() timing.Scoring { return timing.ScoringOf(s.event) }
