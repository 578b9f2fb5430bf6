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

	startKey    = keys.Add("start", "space", "start; any key stops")
	typeKey     = keys.Add("type", "enter", "type a result in")
	nextKey     = keys.Add("next", "right n", "another scramble")
	previousKey = keys.Add("previous", "left", "the scramble before")
	copyKey     = keys.Add("copy_scramble", "Y", "copy the scramble")
	retryKey    = keys.Add("retry", "r ctrl+a", "the solve's scramble again")
	largerKey   = keys.Add("larger", "+ =", "larger cube, or more")
	smallerKey  = keys.Add("smaller", "-", "smaller cube, or fewer")
	nextCubeKey = keys.Add("next_page", keymap.NextPageKeys, "multi-blind: next cube")
	lastCubeKey = keys.Add("previous_page", keymap.PreviousPageKeys, "multi-blind: previous cube")
	zoomKey     = keys.Add("zoom", "z", "enlarge picture, scramble")
	hideKey     = keys.Add("hide_time", "Z", "hide the running time")
	phasesKey   = keys.Add("phases", "L", "split solves into phases")
	roundKey    = keys.Add("round", "R", "begin or leave a round")
	targetKey   = keys.Add("target", "%", "set a round's target")
	bestsKey    = keys.Add("show_bests", "B", "the bests and their solves")
	solveKeys   = solves.AddKeys(keys)
)

// Tab is the Timer screen.
var Tab = screen.Tab{Keys: keys, New: func(app *screen.App) screen.Screen { return newScreen(app) }}

// Controls implements [screen.Screen].
func (s *Screen) Controls() screen.Controls { return s.watch.Controls(s.idleControls) }

func (s *Screen) idleControls() screen.Controls {
	switch {
	case s.hour != nil:
		return s.hourControls()
	case s.list.Prompt.Open():
		return s.promptControls()
	}
	start := "start"
	if s.inspects() {
		start = "inspect"
	}
	first := []screen.Binding{
		{Action: startKey, Do: s.pressStart, Label: start},
		screen.Bind(solveKeys.Event, "event", s.pickEvent),
	}
	if s.scoring() == timing.ByPoints {
		first = append(first, screen.Bind(nextCubeKey, "next cube", func() { s.stepCube(1) }), screen.Bind(lastCubeKey, "", func() { s.stepCube(-1) }))
	}
	return screen.Controls{
		Bindings: slices.Concat(first, s.list.Bindings(), []screen.Binding{
			{Action: typeKey, Label: "type", Do: func() tea.Cmd { return s.askResult("") }},
			{Action: solveKeys.Sessions, Label: "sessions", Do: func() tea.Cmd { return s.list.PickSession(s.choose) }},
			{Action: nextKey, Label: "skip", Do: s.nextScramble},
			{Action: roundKey, Label: "round", Do: s.askRound, Once: true},
			screen.Bind(zoomKey, "enlarge", func() { s.zoom = (s.zoom + 1) % zooms }),
			screen.Bind(previousKey, "", s.previousScramble),
			{Action: copyKey, Do: s.copyScramble},
			screen.Bind(retryKey, "retry", s.retryChosen),
			screen.Bind(bestsKey, "bests", s.showBests),
			screen.Bind(targetKey, "", s.askTarget),
			screen.Bind(phasesKey, "", s.askPhases),
			{Action: hideKey, Do: s.toggleHiddenTime, Once: true},
			{Action: largerKey, Do: func() tea.Cmd { return s.resize(1) }},
			{Action: smallerKey, Do: func() tea.Cmd { return s.resize(-1) }},
		}, s.pane.Bindings()),
		Paste:   s.paste,
		Status:  s.status(),
		Ticking: s.list.Working() || s.deal.awaited,
	}
}
