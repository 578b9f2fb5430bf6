package stats

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/model/solves"
)

var (
	keys = &keymap.Group{Name: screen.StatsTab, Title: "Stats"}

	nextPageKey  = keys.Add("next_page", "right", "next of charts, solve and coach")
	lastPageKey  = keys.Add("previous_page", "left", "previous of those")
	solveKey     = keys.Add("show_solve", "enter", "show the solve")
	chartsKey    = keys.Add("show_charts", "esc", "show the charts")
	replayKey    = keys.Add("replay", "p", "replay the solve at its pace")
	retryKey     = keys.Add("retry", "r", "try it again on the keyboard")
	timerKey     = keys.Add("retry_on_timer", "t", "try it again with the timer")
	drillKey     = keys.Add("drill", "g", "drill the slowest cases")
	stepKey      = keys.Add("next_stage", "f", "coach: look at the next stage")
	importKey    = keys.Add("import", "i", "import another timer's file")
	exportKey    = keys.Add("export", "e", "export all sessions")
	exportOneKey = keys.Add("export_session", "E", "export this session")
	solveKeys    = solves.AddKeys(keys)
)

// Tab is the Stats screen.
var Tab = screen.Tab{Keys: keys, New: func(app *screen.App) screen.Screen { return newScreen(app) }}

// Controls implements [screen.Screen].
func (s *Screen) Controls() screen.Controls {
	if s.book.Prompt.Open() {
		return s.book.Prompt.Controls()
	}
	chosen, some := s.book.Chosen()
	shows := func(p page) bool { return s.roomy || s.page == p }
	coached := shows(coachPage) && s.coach.Solves > 0
	return screen.Controls{
		Bindings: slices.Concat([]screen.Binding{
			screen.Bind(nextPageKey, screen.LabelIf(some && !s.roomy, "more"), func() { s.page = (s.page + 1) % pages }),
			screen.Bind(lastPageKey, "", func() { s.page = (s.page + pages - 1) % pages }),
			screen.Bind(solveKey, "", func() { s.page = solvePage }),
			screen.Bind(chartsKey, "", func() { s.page = chartsPage }),
			screen.Bind(drillKey, screen.LabelIf(coached, "drill"), s.drill),
			screen.Bind(stepKey, screen.LabelIf(coached, "next stage"), s.nextStep),
			screen.Bind(replayKey, screen.LabelIf(chosen.Recording.Text != "", "replay"), s.replay),
			screen.Bind(retryKey, screen.LabelIf(chosen.Scramble != "", "retry"), s.retry),
			screen.Bind(timerKey, "", s.retryOnTimer),
			{Action: solveKeys.Sessions, Label: "sessions", Do: func() tea.Cmd { return s.book.PickSession(s.open) }},
			screen.Bind(importKey, screen.LabelIf(shows(chartsPage) || !some, "import"), s.askImport),
			screen.Bind(exportKey, screen.LabelIf(shows(chartsPage) && some, "export"), func() { s.askExport(false) }),
			screen.Bind(exportOneKey, "", func() { s.askExport(true) }),
		}, s.book.Bindings()),
		Status: s.status(),
	}
}
