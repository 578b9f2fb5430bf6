// Package stopwatch times a physical cube, for every screen that does: hold the
// start key, let go, and stop with any key.
package stopwatch

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/records/timing"
	"cubist/model/keymap"
	"cubist/model/screen"
)

// slam is how long keys are ignored after the stop: a hand comes down on several.
const slam = 150 * time.Millisecond

// Stopwatch takes the keys and the window while it is [Stopwatch.Busy].
type Stopwatch struct {
	app   *screen.App
	key   *keymap.Action
	ended func(timing.Solve) tea.Cmd
	clock clock
}

// repeatOver comes when a key that stopped a clock would have repeated.
type repeatOver struct{ stopped time.Time }

// New returns a stopwatch that is started by key, and hands each solve to ended.
func New(app *screen.App, key *keymap.Action, ended func(timing.Solve) tea.Cmd) *Stopwatch {
	return &Stopwatch{app: app, key: key, ended: ended}
}

// Press is for the screen's binding of the start key. An inspection comes first if asked for.
func (s *Stopwatch) Press(inspect bool) { s.clock.press(s.app.Now(), s.releases(), inspect) }

// Busy holds from the first press of the start key until the stop.
func (s *Stopwatch) Busy() bool { return s.clock.phase != idle || s.clock.holding }

// Update is to be given every message of the screen.
func (s *Stopwatch) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case screen.Closing:
		if s.clock.phase == running || s.clock.phase == stopping {
			return s.ended(s.clock.stop(s.app.Now()))
		}
	case screen.Hidden:
		s.clock.cancel()
		s.clock.down = false // its release will go elsewhere
		return s.confirmStop()
	case tea.KeyReleaseMsg:
		if s.app.Keys.Is(msg.String(), s.key) {
			s.clock.release(s.app.Now())
		}
	case repeatOver:
		if msg.stopped.Equal(s.clock.stopped) {
			return s.confirmStop()
		}
	}
	return nil
}

// Controls returns the screen's own controls, except while the stopwatch needs the keys.
func (s *Stopwatch) Controls(own func() screen.Controls) screen.Controls {
	if s.Busy() {
		return screen.Controls{AnyKey: s.pressWhileBusy, Paste: func(string) tea.Cmd { return nil }, Ticking: true}
	}
	controls := own()
	if since := s.app.Now().Sub(s.clock.stopped); 0 <= since && since < slam {
		controls.AnyKey, controls.Ticking = s.pressInSlam, true
	}
	return controls
}

// releases reports whether the start key's release will be known. No terminal tells that of these three.
func (s *Stopwatch) releases() bool {
	is := s.app.Keys.Is
	return s.app.KeyReleases && !is("enter", s.key) && !is("tab", s.key) && !is("backspace", s.key)
}

func (s *Stopwatch) pressWhileBusy(key tea.KeyPressMsg) tea.Cmd {
	now, c := s.app.Now(), &s.clock
	isStart, isBack := s.app.Keys.Is(key.String(), s.key), s.app.Keys.Is(key.String(), keymap.Back)
	switch {
	case c.phase == idle || c.phase == inspecting:
		if isStart {
			s.Press(false)
		} else if isBack {
			c.cancel()
		}
		return nil
	case isStart && s.releases():
		c.down = true
	case isStart && !c.pressAgain(now):
		if c.phase == stopping {
			return s.app.After(repeatGap, repeatOver{c.stopped})
		}
		return nil
	case isBack:
		c.penalty = timing.DidNotFinish
	}
	return s.ended(c.stop(now))
}

// pressInSlam only notes that the start key is down, so that its repeats start nothing.
func (s *Stopwatch) pressInSlam(key tea.KeyPressMsg) tea.Cmd {
	if s.app.Keys.Is(key.String(), s.key) {
		s.clock.pressed, s.clock.down = s.app.Now(), s.releases()
	}
	return nil
}

func (s *Stopwatch) confirmStop() tea.Cmd {
	if s.clock.phase != stopping {
		return nil
	}
	return s.ended(s.clock.stop(s.app.Now()))
}
