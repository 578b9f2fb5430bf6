package timer

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/records/timing"
	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/model/solves"
)

var (
	keys = &keymap.Group{Name: screen.TimerTab, Title: "Timer"}

	startKey   = keys.Add("start", "space", "start; any key stops")
	typeKey    = keys.Add("type", "enter", "type a time in")
	nextKey    = keys.Add("next", "right n", "another scramble")
	retryKey   = keys.Add("retry", "r", "the solve's scramble again")
	largerKey  = keys.Add("larger", "+ =", "larger cube")
	smallerKey = keys.Add("smaller", "-", "smaller cube")
	solveKeys  = solves.AddKeys(keys)
)

// Tab is the Timer screen.
var Tab = screen.Tab{Keys: keys, New: func(app *screen.App) screen.Screen { return newScreen(app) }}

// Controls implements [screen.Screen].
func (s *Screen) Controls() screen.Controls { return s.watch.Controls(s.idleControls) }

func (s *Screen) idleControls() screen.Controls {
	if s.book.Prompt.Open() {
		return s.book.Prompt.Controls()
	}
	start := "start"
	if s.app.Settings.Inspection {
		start = "inspect"
	}
	return screen.Controls{
		Bindings: slices.Concat([]screen.Binding{screen.Bind(startKey, start, s.pressStart)}, s.book.Bindings(), []screen.Binding{
			screen.Bind(typeKey, "type a time", func() { s.askTime("") }),
			{Action: solveKeys.Sessions, Label: "sessions", Do: func() tea.Cmd {
				return s.book.PickSession(func(session timing.Session) tea.Cmd { return s.switchTo(session.Event.Size(), session) })
			}},
			{Action: nextKey, Do: s.nextScramble, Label: "skip"},
			{Action: retryKey, Do: s.retryChosen, Label: "retry"},
			{Action: largerKey, Do: s.resizer(1)},
			{Action: smallerKey, Do: s.resizer(-1)},
		}, s.stage.Bindings()),
		Paste:  s.paste,
		Status: s.status(),
	}
}
