package timing

import (
	"cmp"
	"slices"
)

// Bests is the best single and averages over several sessions of one event. The
// zero value has none.
type Bests struct {
	scoring Scoring
	results *bestResults // never changed
}

// With returns the better of each kind.
func (b Bests) With(other Bests) Bests {
	if b.results == nil || other.results == nil {
		return cmp.Or(b, other)
	}
	results := *b.results
	for i := range results {
		results[i] = min(results[i], other.results[i])
	}
	return Bests{b.scoring, &results}
}

// Of returns the best of a kind, or None.
func (b Bests) Of(a Average) Result {
	if b.results == nil || a != Single && b.scoring == ByPoints {
		return None
	}
	return b.results[1+slices.Index(Averages[:], a)] // the single is not among them
}

// BeatenBy names the bests that later ones have bettered: "single", "ao5" and so on.
// A first time or average beats nothing.
func (b Bests) BeatenBy(later Bests) (names []string) {
	for _, average := range b.scoring.Averages() {
		if best := b.Of(average); best.IsTime() && b.scoring.cut(later.Of(average)) < b.scoring.cut(best) {
			names = append(names, average.String())
		}
	}
	return names
}

// Mark is a single or an average with the solves that made it.
type Mark struct {
	Kind   Average
	Solves []Solve
	Result Result
	Beaten Result // the best before it, in a history; else None
}

// Last returns the solve that completed the mark.
func (m Mark) Last() Solve { return m.Solves[len(m.Solves)-1] }

// MarkOf returns the single or the average of all the solves.
func (sc Scoring) MarkOf(solves []Solve) Mark {
	kind := Average(len(solves))
	return Mark{kind, solves, sc.Rolling(kind, sc.Results(solves))[kind-1], None}
}

// History returns every single and average that was the best of all the sessions when it
// was made, the latest first. No average reaches from one session into another.
func (sc Scoring) History(sessions ...[]Solve) (marks []Mark) {
	kinds, rolling := sc.Averages(), make([][][]Result, len(sessions))
	for s, solves := range sessions {
		results := sc.Results(solves)
		for _, kind := range kinds {
			rolling[s] = append(rolling[s], sc.Rolling(kind, results))
		}
	}
	best := slices.Repeat([]Result{None}, len(kinds))
	for _, at := range inOrderOfDate(sessions) {
		for k, kind := range kinds {
			if result := rolling[at.session][k][at.index]; result.IsTime() && result < best[k] {
				marks = append(marks, Mark{kind, sessions[at.session][at.index+1-int(kind) : at.index+1], result, best[k]})
				best[k] = result
			}
		}
	}
	slices.Reverse(marks)
	return marks
}

// Interleave returns the solves of several sessions as one series, by date.
func Interleave(sessions ...[]Solve) []Solve {
	if len(sessions) == 1 {
		return sessions[0]
	}
	places := inOrderOfDate(sessions)
	series := make([]Solve, len(places))
	for i, at := range places {
		series[i] = sessions[at.session][at.index]
	}
	return series
}

// place is where a solve stands among several sessions.
type place struct {
	session, index int
	date           int64 // the latest so far in its session, so that each session keeps its order
}

func inOrderOfDate(sessions [][]Solve) (places []place) {
	for s, solves := range sessions {
		var date int64
		for i := range solves {
			date = max(date, solves[i].Date.UnixMilli())
			places = append(places, place{s, i, date})
		}
	}
	slices.SortFunc(places, func(a, b place) int {
		return cmp.Or(cmp.Compare(a.date, b.date), cmp.Compare(a.session, b.session), cmp.Compare(a.index, b.index))
	})
	return places
}
