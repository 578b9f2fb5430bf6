package stats

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/event"
	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/model/solves"
)

var (
	keys = &keymap.Group{Name: screen.StatsTab, Title: "Stats"}

	nextPageKey  = keys.Add("next_page", keymap.NextPageKeys+" right", "next page")
	lastPageKey  = keys.Add("previous_page", keymap.PreviousPageKeys+" left", "previous page")
	solveKey     = keys.Add("show_solve", "enter", "show the solve, average or day")
	chartsKey    = keys.Add("show_charts", "esc", "back to the charts and all solves")
	bestsKey     = keys.Add("show_bests", "B", "the bests and their solves")
	periodKey    = keys.Add("period", "D", "choose a period")
	axisKey      = keys.Add("axis", "X", "chart by date or by number")
	targetKey    = keys.Add("target", "%", "count the solves under a time")
	markKey      = keys.Add("mark", "space", "mark the solve, to move or delete")
	markAllKey   = keys.Add("mark_listed", "M", "mark all that are listed")
	replayKey    = keys.Add("replay", "p P", "replay the solve at its pace")
	retryKey     = keys.Add("retry", "r ctrl+a", "try it again on the keyboard")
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
	if s.list.Prompt.Open() {
		return s.list.Prompt.Controls()
	}
	some, page := len(s.list.Solves) > 0, s.shownPage()
	coached := page == coachPage && s.analysis.habits.Solves > 0
	first := some && page == s.firstPage()
	bindings := []screen.Binding{
		screen.Bind(nextPageKey, screen.LabelIf(some, "next page"), func() { s.turn(1) }),
		screen.Bind(lastPageKey, "", func() { s.turn(-1) }),
		{Action: chartsKey, Do: s.back, Label: screen.LabelIf(s.list.Query.Filter != solves.Filter{}, "back")},
		screen.Bind(drillKey, screen.LabelIf(coached, "drill"), s.drill),
		screen.Bind(stepKey, screen.LabelIf(coached, "next stage"), s.nextStep),
	}
	general := []screen.Binding{
		{Action: solveKeys.Sessions, Label: "sessions", Do: func() tea.Cmd { return s.list.PickSession(s.open) }},
		screen.Bind(keymap.Search, screen.LabelIf(first, "search"), s.askSearch),
		{Action: solveKeys.Sort, Do: s.nextOrder, Label: screen.LabelIf(first, "sort")},
		screen.Bind(periodKey, screen.LabelIf(some, "period"), s.askPeriod),
		{Action: solveKeys.All, Do: s.toggleWholeEvent, Label: screen.LabelIf(some, "all sessions"), Once: true},
		screen.Bind(importKey, screen.LabelIf(first || !some, "import"), func() { s.list.AskImport(s.open) }),
		screen.Bind(exportKey, screen.LabelIf(first, "export"), func() { s.list.AskExport(false) }),
		screen.Bind(exportOneKey, "", func() { s.list.AskExport(true) }),
		screen.Bind(solveKeys.Event, "", s.pickEvent),
		screen.Bind(bestsKey, "", func() { s.turnTo(bestsPage) }),
		screen.Bind(axisKey, screen.LabelIf(first, "dates"), func() { s.byDate = !s.byDate }).OncePerPress(),
	}
	bindings = append(bindings, screen.Bind(targetKey, screen.LabelIf(page == progressPage, "under"), s.askTarget))
	switch {
	case s.pageRows() > 0:
		bindings = slices.Concat(bindings, []screen.Binding{{Action: solveKey, Do: s.openRow, Label: "its solves"}}, general, s.cursor.Bindings(s.pageRows()))
	case page == solvePage:
		bindings = slices.Concat(bindings, general[:1], s.solveBindings(), general[1:])
	default:
		bindings = slices.Concat(bindings, general, s.solveBindings())
	}
	for i, b := range bindings {
		bindings[i].Do = func() tea.Cmd { return tea.Batch(b.Do(), s.reviewChosen()) }
	}
	return screen.Controls{Bindings: bindings, Paste: s.paste, Status: s.status(), Ticking: s.list.Working() || s.analysis.number != s.analyses}
}

// solveBindings returns the keys that work on the chosen solve.
func (s *Screen) solveBindings() []screen.Binding {
	chosen, _ := s.list.Chosen()
	return append([]screen.Binding{
		screen.Bind(solveKey, "", func() { s.turnTo(solvePage) }),
		screen.Bind(replayKey, screen.LabelIf(chosen.Recording.Text != "", "replay"), s.replay),
		screen.Bind(retryKey, screen.LabelIf(chosen.Scramble != "", "retry"), s.retry),
		screen.Bind(timerKey, "", s.retryOnTimer),
		screen.Bind(markKey, "", s.list.ToggleMark),
		screen.Bind(markAllKey, "", s.list.MarkListed),
	}, s.list.Bindings()...)
}

// pageRows returns how many rows the page has to choose from. With any, it takes the keys from the solves.
func (s *Screen) pageRows() int {
	switch {
	case !s.analysed() || len(s.list.Solves) == 0:
	case s.page == bestsPage:
		return len(s.analysis.bests)
	case s.page == progressPage:
		return len(s.analysis.days)
	}
	return 0
}

func (s *Screen) openRow() tea.Cmd {
	if s.page == bestsPage {
		return s.showBest(s.analysis.bests[s.cursor.At])
	}
	return s.showDay(s.analysis.days[s.cursor.At])
}

// paste imports times. Anything else is for the play screen.
func (s *Screen) paste(text string) tea.Cmd {
	if scrambles, _ := event.Cube(3).Split(text); solves.HoldsTimes(text) && len(scrambles) != 1 {
		return s.list.ImportPasted(text, s.open)
	}
	s.app.Open(screen.PlayTab, nil)
	return func() tea.Msg { return tea.PasteMsg{Content: text} }
}
