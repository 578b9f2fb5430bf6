package timing

import (
	"cmp"
	"slices"
)

// Bests is the best single and averages over several sessions of one event. The
// zero value has none.
type Bests struct {
	scoring Scoring
	results map[Average]Result
}

// With returns the bests with one more session's.
func (b Bests) With(session Summary) Bests {
	results := map[Average]Result{}
	for _, average := range session.scoring.Averages() {
		results[average] = min(b.Of(average), session.BestOf(average))
	}
	return Bests{session.scoring, results}
}

// Of returns the best of a kind, or None.
func (b Bests) Of(a Average) Result {
	if result, ok := b.results[a]; ok {
		return result
	}
	return None
}

// BeatenBy names the bests that a session has bettered: "single", "ao5" and so on.
// A first time or average beats nothing.
func (b Bests) BeatenBy(session Summary) (names []string) {
	for _, average := range b.scoring.Averages() {
		if best := b.Of(average); best.IsTime() && b.scoring.cut(session.BestOf(average)) < b.scoring.cut(best) {
			names = append(names, average.String())
		}
	}
	return names
}

// Mark is a single or an average at one place in a series of solves.
type Mark struct {
	Kind   Average
	Last   int // the index of its last solve
	Result Result
	Beaten Result // the best before it, in a history; else None
}

// Solves returns those of a series that made the mark.
func (m Mark) Solves(series []Solve) []Solve { return series[m.Last+1-int(m.Kind) : m.Last+1] }

// History returns every single and average that was the best when it was made, the latest first.
func (sc Scoring) History(results []Result) (marks []Mark) {
	for _, kind := range sc.Averages() {
		best := None
		for i, result := range sc.Rolling(kind, results) {
			if result.IsTime() && result < best {
				marks = append(marks, Mark{kind, i, result, best})
				best = result
			}
		}
	}
	slices.SortStableFunc(marks, func(a, b Mark) int { return cmp.Compare(b.Last, a.Last) })
	return marks
}
