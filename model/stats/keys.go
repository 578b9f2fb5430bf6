package stats

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"cubist/model/solves"
	"cubist/model/ui"
)

var (
	keys = &ui.Group{Name: ui.StatsTab, Title: "Stats"}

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
var Tab = ui.Tab{Keys: keys, New: func(app *ui.App) ui.Screen { return newScreen(app) }}

// Controls implements [ui.Screen].
func (s *Screen) Controls() ui.Controls {
	if s.book.Prompt.Open() {
		return s.book.Prompt.Controls()
	}
	chosen, some := s.book.Chosen()
	shows := func(p page) bool { return s.roomy || s.page == p }
	coached := shows(coachPage) && s.coach.Solves > 0
	return ui.Controls{
		Bindings: slices.Concat([]ui.Binding{
			ui.Bind(nextPageKey, ui.LabelIf(some && !s.roomy, "more"), func() { s.page = (s.page + 1) % pages }),
			ui.Bind(lastPageKey, "", func() { s.page = (s.page + pages - 1) % pages }),
			ui.Bind(solveKey, "", func() { s.page = solvePage }),
			ui.Bind(chartsKey, "", func() { s.page = chartsPage }),
			ui.Bind(drillKey, ui.LabelIf(coached, "drill"), s.drill),
			ui.Bind(stepKey, ui.LabelIf(coached, "next stage"), s.nextStep),
			ui.Bind(replayKey, ui.LabelIf(chosen.Recording.Text != "", "replay"), s.replay),
			ui.Bind(retryKey, ui.LabelIf(chosen.Scramble != "", "retry"), s.retry),
			ui.Bind(timerKey, "", s.retryOnTimer),
			{Action: solveKeys.Sessions, Label: "sessions", Do: func() tea.Cmd { return s.book.PickSession(s.open) }},
			ui.Bind(importKey, ui.LabelIf(shows(chartsPage) || !some, "import"), s.askImport),
			ui.Bind(exportKey, ui.LabelIf(shows(chartsPage) && some, "export"), func() { s.askExport(false) }),
			ui.Bind(exportOneKey, "", func() { s.askExport(true) }),
		}, s.book.Bindings()),
		Status: s.status(),
	}
}
