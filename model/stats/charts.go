package stats

import (
	"cubist/internal/records/timing"
	"cubist/view"
	"cubist/view/chart"
)

const plotZone = "plot"

// charts draws the results in turn, and how they are spread.
func (s *Screen) charts(width, height int) view.Block {
	t, a, inner := s.app.Theme, &s.analysis, width-view.TextMargin
	if !s.analysed() {
		return s.working("Trend", width, height)
	}
	if len(a.sorted) < 2 {
		return t.TextPane("Trend", "", view.Wrap(inner, t.Dim("The charts begin with the second result.")), width, height)
	}
	// The slowest few would flatten the charts, so they go to the edge.
	low, high, scale := a.sorted[0], a.sorted[len(a.sorted)-1-len(a.sorted)/50], chart.Seconds
	if a.scoring != timing.ByTime {
		high, scale = a.sorted[len(a.sorted)-1], chart.Counts
	}
	plot := chart.Plot{X: a.numbers, Points: a.points, Line: a.line, Low: low, High: high, Across: chart.Counts, Up: scale, Best: a.best, Chosen: -1}
	if s.byDate && a.dates != nil {
		plot.X, plot.Across = a.dates, chart.Dates(s.app.Now().Location())
	}
	if len(a.solves) == len(s.list.Solves) {
		plot.Chosen = s.list.Index()
	}
	note := [...]string{timing.ByTime: "singles", timing.ByMoves: "moves", timing.ByPoints: "points"}[a.scoring]
	if a.average != timing.Single {
		note += " and " + a.average.String()
	}
	median := ""
	if a.scoring != timing.ByPoints {
		median = "median " + a.scoring.Average(timing.Median(a.Sorted))
	}
	histogram := chart.Histogram{Sorted: a.sorted, Low: a.sorted[len(a.sorted)/200], High: high, Scale: scale}
	bars := histogram.Draw(t, inner, max(3, min(height*2/5-view.BorderSize, 14)))
	upper := height - bars.Height() - view.BorderSize
	return view.Stack(
		t.TextPane("Trend", note, plot.Draw(t, plotZone, inner, upper-view.BorderSize), width, upper),
		t.TextPane("Histogram", median, bars, width, height-upper))
}
