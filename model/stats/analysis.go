package stats

import (
	"math"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/cube/method/coach"
	"cubist/internal/records/timing"
	"cubist/model/solves"
)

// analysis is all that takes a look at every solve. It is made in the background.
type analysis struct {
	number  int
	session int64
	solves  []timing.Solve
	scoring timing.Scoring

	numbers, dates []float64 // of each solve; no dates if none is known
	points, line   []float64 // in the scoring's own unit, or NaN
	sorted         []float64
	best           int            // the index of the best solve, or -1
	average        timing.Average // that the line follows

	timing.Distribution
	deviation timing.Result
	phases    timing.Solve // their means
	bests     []best
	days      []timing.Day
	spent     time.Duration
	habits    coach.Habits
}

func (s *Screen) analyse() tea.Cmd {
	s.analyses++
	number, page, zone := s.analyses, s.list.AsRead, s.app.Now().Location()
	return func() tea.Msg {
		scoring := page.Scoring()
		results := scoring.Results(page.Solves)
		a := analysis{number: number, session: page.ID, solves: page.Solves, scoring: scoring, Distribution: timing.DistributionOf(results)}
		a.plot(page, results)
		a.deviation, a.phases, a.days = a.Deviation(), timing.MeanPhases(page.Solves), scoring.Days(page.Solves, zone)
		a.bests, a.habits = bestsOf(page), study(page)
		for _, day := range a.days {
			a.spent += day.Spent
		}
		return a
	}
}

func (s *Screen) takeAnalysis(a analysis) {
	if a.number != s.analyses {
		return
	}
	if a.scoring != s.analysis.scoring || a.session != s.analysis.session {
		s.target = 0
	}
	s.analysis, s.step = a, a.habits.Weakest()
	s.cursor.Move(0, s.pageRows())
}

// analysed reports whether the analysis is of the session on show, if not of its last change.
func (s *Screen) analysed() bool { return s.analysis.number > 0 && s.analysis.session == s.list.ID }

func (a *analysis) plot(page solves.Page, results []timing.Result) {
	const pointsPerAverage = 8
	usual := page.UsualAverages()
	a.average = usual[min(1, len(usual)-1)]
	for _, average := range []timing.Average{timing.Ao12, timing.Ao50, timing.Ao100, timing.Ao1000} {
		if len(results) >= pointsPerAverage*int(average) && len(usual) > 1 {
			a.average = average
		}
	}
	line := a.scoring.Rolling(a.average, results)
	if !slices.ContainsFunc(line, timing.Result.IsTime) { // too few solves, or too many DNFs
		a.average, line = timing.Single, results
	}
	a.points, a.line, a.sorted, a.best = a.amounts(results), a.amounts(line), a.amounts(a.Sorted), -1
	slices.Sort(a.sorted)
	if len(a.Sorted) > 0 {
		a.best = slices.Index(results, a.Sorted[0])
	}
	a.numbers = make([]float64, len(results))
	for i := range a.numbers {
		a.numbers[i] = float64(page.Number(i))
	}
	first := slices.IndexFunc(a.solves, func(solve timing.Solve) bool { return !solve.Date.IsZero() })
	if first < 0 {
		return
	}
	a.dates = make([]float64, len(results))
	latest := a.solves[first].Date.Unix()
	for i := range a.dates {
		latest = max(latest, a.solves[i].Date.Unix())
		a.dates[i] = float64(latest)
	}
}

func (a *analysis) amounts(results []timing.Result) []float64 {
	amounts := make([]float64, len(results))
	for i, result := range results {
		amounts[i] = math.NaN()
		if result.IsTime() {
			amounts[i] = a.scoring.Amount(result)
		}
	}
	return amounts
}
