package stats

import (
	"fmt"
	"math"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/records/timing"
	"cubist/view"
)

// series is a session's times, made ready for drawing in the background.
type series struct {
	number       int
	points, line []float64 // milliseconds, or NaN
	average      timing.Average
	sorted       []timing.Result // without DNFs
}

// charts keeps the last pictures, since drawing them takes a look at every solve.
type charts struct {
	series
	asked int

	drawnFor         chartSize
	trend, histogram view.Block
	plotLeft         int
}

type chartSize struct {
	theme                        *view.Theme
	width, trendRows, spreadRows int
}

func (c *charts) prepare(solves []timing.Solve) tea.Cmd {
	c.asked++
	number := c.asked
	return func() tea.Msg {
		results := timing.Results(solves)
		s := series{number: number, points: plottable(results), average: timing.Ao5}
		for _, average := range []timing.Average{timing.Ao12, timing.Ao50, timing.Ao100, timing.Ao1000} {
			if len(results) >= 8*int(average) {
				s.average = average
			}
		}
		s.line = plottable(s.average.Rolling(results))
		s.sorted = slices.DeleteFunc(results, func(r timing.Result) bool { return !r.IsTime() })
		slices.Sort(s.sorted)
		return s
	}
}

func plottable(results []timing.Result) []float64 {
	values := make([]float64, len(results))
	for i, result := range results {
		if values[i] = float64(result); !result.IsTime() {
			values[i] = math.NaN()
		}
	}
	return values
}

func (c *charts) take(s series) {
	if s.number == c.asked {
		c.series, c.drawnFor = s, chartSize{}
	}
}

// usual returns the range of the times without the odd ones out, which would flatten a chart.
func (s *series) usual() (low, high timing.Result) {
	return s.sorted[len(s.sorted)/200], s.sorted[len(s.sorted)-1-len(s.sorted)/50]
}

// view draws both charts, with a mark below the solve at an index.
func (c *charts) view(t *view.Theme, chosen, width, height int) view.Block {
	inner, upper := width-view.TextMargin, max(height*11/20, height-16)
	if len(c.sorted) < 2 {
		return t.TextPane("Trend", "", view.Wrap(inner, t.Dim("The charts begin with the second time.")), width, height)
	}
	if size := (chartSize{t, inner, upper - view.BorderSize - 1, height - upper - view.BorderSize}); size != c.drawnFor {
		low, high := c.usual()
		c.trend, c.plotLeft = t.Trend(view.Trend{
			Points: c.points, Line: c.line, Low: float64(low), High: float64(high),
			Label: func(value float64) string { return shortTime(timing.Result(math.Round(value/100) * 100)) },
		}, inner, size.trendRows)
		c.histogram, c.drawnFor = t.Histogram(c.bars(size.spreadRows), inner), size
	}
	room := max(inner-c.plotLeft-1, 0)
	at := max(0, min(chosen*room/(len(c.points)-1), room))
	axis := t.Dim(strings.Repeat(" ", max(c.plotLeft-1, 0))+"└"+strings.Repeat("─", at)) + t.Accent("▲") + t.Dim(strings.Repeat("─", room-at))
	return view.Stack(
		t.TextPane("Trend", "singles and "+c.average.String(), view.Stack(c.trend, view.Text(inner, axis)), width, upper),
		t.TextPane("Histogram", "median "+timing.Median(c.sorted).String(), c.histogram, width, height-upper))
}

// bars counts the times in at most so many ranges of a round width. The first and
// the last also take whatever lies beyond them.
func (s *series) bars(most int) (bars []view.Bar) {
	low, high := s.usual()
	step := roundStep(low, high, max(most, 2))
	counted := 0
	for from := low - low%step; from <= high; from += step {
		upTo, _ := slices.BinarySearch(s.sorted, from+step)
		label := shortTime(from) + " "
		if from+step > high && upTo < len(s.sorted) {
			upTo, label = len(s.sorted), shortTime(from)+"+"
		} else if counted == 0 && s.sorted[0] < from {
			label = fmt.Sprintf("<%s ", shortTime(from+step))
		}
		bars, counted = append(bars, view.Bar{Label: label, Count: upTo - counted}), upTo
	}
	return bars
}

func roundStep(low, high timing.Result, most int) timing.Result {
	steps := []timing.Result{100, 200, 500, 1000, 1500, 2000, 2500, 3000, 5000, 10_000, 15_000, 20_000, 30_000, 60_000}
	for i := 0; ; i++ {
		step := steps[min(i, len(steps)-1)] << max(0, i+1-len(steps))
		if int(high/step-low/step) < most {
			return step
		}
	}
}

// shortTime writes whole tenths without their last zero.
func shortTime(r timing.Result) string { return strings.TrimSuffix(r.String(), "0") }
