package stats

import (
	"cmp"
	"fmt"

	"cubist/internal/records/timing"
	"cubist/model/solves"
	"cubist/model/widget"
	"cubist/view"
)

const (
	pageZone = "page"
	// pageWidth is that of a page which stands beside the charts.
	pageWidth = 48
)

func listWidth(width int) int { return max(26, min(width*9/20-2, 38)) }

// roomy reports whether the window has room for the charts beside another page.
func (s *Screen) roomy() bool { return s.app.Width-listWidth(s.app.Width) >= 2*pageWidth }

// View implements [screen.Screen].
func (s *Screen) View(width, height int) view.Block {
	if len(s.list.Solves) == 0 {
		return s.list.Prompt.Over(s.list.View(cmp.Or(s.title(width), "Stats"), s.whyEmpty(), width, height))
	}
	left := listWidth(width)
	averages := s.list.AveragesPane(s.title(left), left, max(7, height*2/5))
	list := s.list.View(s.listTitle(left), "No solve matches. "+s.app.Key(chartsKey)+" lists them all.", left, height-averages.Height())
	panes := []view.Block{view.Stack(averages, list)}
	width -= left
	if s.roomy() {
		panes = append(panes, s.charts(width-pageWidth, height))
		width = pageWidth
	}
	return s.list.Prompt.Over(view.Beside(append(panes, view.Stack(s.pagePane(width, height-1), s.pageTabs(width)))...))
}

func (s *Screen) whyEmpty() string {
	if s.list.Query.Period != (timing.Period{}) {
		return "No solves in this period. " + s.app.Key(chartsKey) + " shows all time."
	}
	return "No solves here yet. Those that you make on the Play and Timer screens are kept, with their averages and charts. " +
		"Press " + s.app.Key(importKey) + " to bring yours from another timer, or paste your times."
}

func (s *Screen) pagePane(width, height int) view.Block {
	switch page := s.shownPage(); {
	case page == chartsPage:
		return s.charts(width, height)
	case page == solvePage:
		return s.solvePane(width, height)
	case !s.analysed():
		return s.working("", width, height)
	case page == coachPage:
		return s.coachPane(width, height)
	case page == bestsPage:
		return s.bestsPane(width, height)
	}
	return s.progressPane(width, height)
}

func (s *Screen) working(title string, width, height int) view.Block {
	return s.app.Theme.TextPane(title, "", view.Tight(widget.Spinner(s.app)+" Working it out…"), width, height)
}

func (s *Screen) pageTabs(width int) view.Block {
	names := [pages]string{"Charts", "Solve", "Coach", "Bests", "Days"}
	first := s.firstPage()
	tabs := s.app.Theme.SubTabs(pageZone, names[first:], int(s.shownPage()-first))
	for i := range tabs.Zones {
		tabs.Zones[i].Index += int(first)
	}
	return tabs.Centre(width, 1)
}

func (s *Screen) status() string {
	t, sum, scoring := s.app.Theme, s.list.Summary, s.list.Scoring()
	solve, ok := s.list.Chosen()
	switch {
	case s.list.Status() != "" || !ok:
		return s.list.Status()
	case s.page == bestsPage && !s.list.Query.WholeEvent && s.list.Personal.Of(timing.Single) < sum.Best():
		return t.Dim("Another session holds your personal best. " + s.app.Key(solveKeys.All) + " takes in all of the event's.")
	case scoring.Remark(solve) != "":
		return t.Dim(s.dateOf(solve)+" · ") + t.Comment(solves.Excerpt(scoring.Remark(solve), s.app.Width))
	}
	return t.Dim(fmt.Sprintf("%s · %s: %d DNF, %d with +2", s.dateOf(solve), solves.Excerpt(s.list.Event.Name(), 20), sum.DNFs(), sum.PlusTwos()))
}
