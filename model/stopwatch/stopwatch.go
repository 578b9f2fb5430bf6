// Package stopwatch gives [timing.Stopwatch] the keys and the window, for every
// screen that times a physical puzzle.
package stopwatch

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/records/timing"
	"cubist/model/keymap"
	"cubist/model/screen"
)

// Interrupted is the comment of the DNF without a time that a running solve becomes
// when the program ends or is suspended, or another screen is opened.
const Interrupted = "interrupted"

// Stopwatch takes the keys and the window while it is [Stopwatch.Busy].
type Stopwatch struct {
	// Phases and Limit are those of [timing.Procedure], for the next attempt.
	Phases   int
	Limit    time.Duration
	HideTime bool // while the clock runs

	app   *screen.App
	key   *keymap.Action
	ended func(timing.Solve) tea.Cmd
	clock timing.Stopwatch
	call  string // the judge's last
}

// New returns a stopwatch that is started by key, and hands each solve to ended.
func New(app *screen.App, key *keymap.Action, ended func(timing.Solve) tea.Cmd) *Stopwatch {
	return &Stopwatch{app: app, key: key, ended: ended}
}

// Press is for the screen's binding of the start key. An inspection comes first if asked for.
func (s *Stopwatch) Press(inspect bool) {
	s.clock.Procedure = timing.Procedure{Inspection: inspect, Phases: s.Phases, Limit: s.Limit}
	s.clock.Releases = s.app.KeyReleases
	s.clock.Press(s.app.Now())
}

// Busy holds from the first press of the start key until the stop.
func (s *Stopwatch) Busy() bool { return s.clock.State() != timing.Idle || s.clock.Holding() }

// Update is to be given every message of the screen.
func (s *Stopwatch) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case screen.Closing, screen.Hidden, tea.ResumeMsg:
		return s.interrupt()
	case screen.Frame:
		return tea.Batch(s.callOut(), s.handOn(s.clock.Tick(s.app.Now())))
	case tea.KeyReleaseMsg:
		if s.app.Keys.Released(msg, s.key) {
			s.clock.Release(s.app.Now())
		}
	}
	return nil
}

// callOut rings the terminal's bell for each of the judge's calls: the eyes are on the puzzle.
func (s *Stopwatch) callOut() tea.Cmd {
	last := s.call
	s.call = ""
	if s.clock.State() == timing.Inspecting {
		s.call = timing.InspectionCall(s.clock.Reading(s.app.Now()))
	}
	if s.call == "" || s.call == last {
		return nil
	}
	return tea.Raw("\a")
}

func (s *Stopwatch) interrupt() tea.Cmd {
	solve, ended := s.clock.Interrupt(s.app.Now())
	solve.Comment = Interrupted
	return s.handOn(solve, ended)
}

func (s *Stopwatch) handOn(solve timing.Solve, ended bool) tea.Cmd {
	if !ended {
		return nil
	}
	return s.ended(solve)
}

// Controls returns the screen's own controls, except while the stopwatch needs the keys.
func (s *Stopwatch) Controls(idle func() screen.Controls) screen.Controls {
	if s.Busy() {
		return screen.Controls{AnyKey: s.pressWhileBusy, Paste: func(string) tea.Cmd { return nil }, Ticking: true}
	}
	controls := idle()
	if s.clock.JustStopped(s.app.Now()) {
		controls.AnyKey, controls.Ticking = s.pressWhileBusy, true
	}
	return controls
}

func (s *Stopwatch) pressWhileBusy(key tea.KeyPressMsg) tea.Cmd {
	keys, now := s.app.Keys, s.app.Now()
	var cmd tea.Cmd
	switch name := keys.Name(key); {
	case keys.Is(name, s.key):
		cmd = s.handOn(s.clock.Press(now))
	case keys.Is(name, keymap.Back):
		cmd = s.handOn(s.clock.GiveUp(now))
	case keys.Is(name, keymap.Suspend):
		cmd = tea.Batch(s.interrupt(), tea.Suspend)
	default:
		cmd = s.handOn(s.clock.Tap(now))
		keys.IgnoreUntilReleased()
	}
	if s.clock.JustStopped(now) {
		keys.IgnoreUntilReleased()
	}
	return cmd
}
