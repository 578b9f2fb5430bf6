package stats

import (
	"fmt"

	"cubist/internal/records/timing"
	"cubist/model/solves"
	"cubist/view"
)

const pageZone = "page"

// View implements [ui.Screen].
func (s *Screen) View(width, height int) view.Block {
	if len(s.book.Solves) == 0 {
		return s.book.Prompt.Over(s.book.List(s.title(width, "Stats"), s.welcome(), width, height))
	}
	left := max(26, min(width*9/20, 38))
	averages := s.averagesPane(left)
	list := s.book.List("Solves", "", left, height-averages.Height())
	return s.book.Prompt.Over(view.Beside(view.Stack(averages, list), s.pages(width-left, height)))
}

func (s *Screen) title(width int, otherwise string) string {
	if s.book.Name == "" {
		return otherwise
	}
	return solves.Excerpt(s.book.Name, width)
}

func (s *Screen) welcome() string {
	return fmt.Sprintf("No solves here yet. Those that you make on the Play and Timer screens are kept, with their averages and charts. "+
		"Press %s to bring yours from csTimer or Twisty Timer.", s.app.Keys.Show(importKey))
}

// pages draws the charts, the solve and the coach: all at once where they fit.
func (s *Screen) pages(width, height int) view.Block {
	const column, coachRows = 48, 16
	t := s.app.Theme
	if s.roomy = width >= 2*column && height >= 2*coachRows+2; s.roomy {
		lower := coachRows
		if s.coach.Solves == 0 {
			lower = view.Wrap(column-view.TextMargin, nothingToCoach).Height() + view.BorderSize
		}
		return view.Beside(s.charts.view(t, s.book.Index(), width-column, height),
			view.Stack(s.solvePane(column, height-lower), s.coachPane(column, lower)))
	}
	tabs := []view.Block{view.Tight(t.Dim(" ← "))}
	for i, name := range [pages]string{"Charts", "Solve", "Coach"} {
		pen := t.Dim
		if page(i) == s.page {
			pen = t.Selected
		}
		tabs = append(tabs, view.Tight(pen(" "+name+" ")).Zone(pageZone, i))
	}
	var body view.Block
	switch s.page {
	case solvePage:
		body = s.solvePane(width, height-1)
	case coachPage:
		body = s.coachPane(width, height-1)
	default:
		body = s.charts.view(t, s.book.Index(), width, height-1)
	}
	return view.Stack(body, view.Beside(append(tabs, view.Tight(t.Dim(" → ")))...).Centre(width, 1))
}

func (s *Screen) averagesPane(width int) view.Block {
	t, sum, inner := s.app.Theme, s.book.Summary, width-view.TextMargin
	column := (inner - len("ao1000")) / 2
	cell := func(text string) string { return fmt.Sprintf("%*s", column, text) }
	row := func(name string, current, best timing.Result) string {
		pen := t.Bold
		if current == best && best.IsTime() {
			pen = t.Good
		}
		return t.Dim(fmt.Sprintf("%-6s", name)) + cell(current.String()) + pen(cell(best.String()))
	}
	lines := []string{t.Dim("      " + cell("current") + cell("best")), row("single", s.book.Solves[len(s.book.Solves)-1].Result(), sum.Best())}
	for _, average := range timing.Averages {
		if sum.Solves() >= int(average) {
			lines = append(lines, row(average.String(), sum.Current(average), sum.BestOf(average)))
		}
	}
	return t.TextPane(s.title(width, ""), "mean "+sum.Mean().String(), view.Text(inner, lines...), width, len(lines)+view.BorderSize)
}

func (s *Screen) status() string {
	t, sum := s.app.Theme, s.book.Summary
	solve, ok := s.book.Chosen()
	switch {
	case s.files.working != "":
		return t.Accent(s.files.working)
	case !ok:
		return ""
	case solve.ID == 0:
		return solves.Waiting(t, solve)
	}
	line := t.Dim(fmt.Sprintf("%s · %s: mean %s, %d DNF, %d with +2", s.dateOf(solve), solves.Excerpt(s.book.Event.Name(), 20), sum.Mean(), sum.DNFs(), sum.PlusTwos()))
	if solve.Comment != "" {
		line = t.Dim(s.dateOf(solve)+" · ") + t.Comment(solves.Excerpt(solve.Comment, 200))
	}
	return line
}
