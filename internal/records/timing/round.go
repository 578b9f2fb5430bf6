package timing

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"slices"
	"sort"
	"strings"

	"cubist/internal/event"
)

// Round is the attempts made so far in a round of competition format.
type Round struct {
	Event   event.Event
	Results []Result
}

// tenMinutes is the time from which a competition counts in whole seconds.
const tenMinutes Result = 600_000

// Left returns how many attempts are still to come.
func (r Round) Left() int { return max(0, r.Event.Rules().Round.Attempts-len(r.Results)) }

// Kind returns what decides the round: [Single] for the best attempt, or an average.
func (r Round) Kind() Average {
	format := r.Event.Rules().Round
	if format.Ranking == event.Best {
		return Single
	}
	return Average(format.Attempts)
}

// Name returns the format, such as ao5 or best of 3.
func (r Round) Name() string {
	if r.Kind() == Single {
		return fmt.Sprint("best of ", r.Event.Rules().Round.Attempts)
	}
	return r.Kind().String()
}

// Result returns the round's result, which is None until its last attempt.
func (r Round) Result() Result {
	if r.Left() > 0 {
		return None
	}
	return r.with(None)
}

// Possible returns the best and the worst average that the last attempt can still bring.
// They are known only where that attempt may be dropped.
func (r Round) Possible() (best, worst Result, known bool) {
	if r.Left() != 1 || r.Kind().trim() == 0 {
		return None, None, false
	}
	return r.with(0), r.with(DNF), true
}

// Needed returns the worst result which, in every attempt left, still reaches the
// target. It is DNF if any will do, and None if none will.
func (r Round) Needed(target Result) Result {
	scoring := ScoringOf(r.Event)
	if r.with(DNF) <= target {
		return DNF
	}
	if scoring == ByPoints {
		return target
	}
	step := hundredth
	if scoring == ByMoves {
		step = oneMove
	}
	steps := sort.Search(int(ResultOf(MaxTime)/step), func(i int) bool { return r.with(Result(i+1)*step) > target })
	if steps == 0 {
		return None
	}
	return Result(steps) * step
}

// with returns the round's result if every attempt left ends the same way.
func (r Round) with(rest Result) Result {
	scoring := ScoringOf(r.Event)
	all := slices.Concat(r.Results, slices.Repeat([]Result{rest}, r.Left()))[:r.Event.Rules().Round.Attempts]
	long := func(result Result) bool { return scoring == ByTime && result.IsTime() && result >= tenMinutes }
	for i, result := range all {
		if long(result) {
			all[i] -= result % 1000
		}
	}
	if r.Kind() == Single {
		return scoring.cut(slices.Min(all))
	}
	average := r.Kind().Of(all)
	if long(average) {
		return (average + 500) / 1000 * 1000
	}
	return average
}

// SeededScramble returns the scramble that everyone with the same seed gets at that
// place in a round. Letter case and spacing in the seed do not count.
func SeededScramble(e event.Event, seed string, place int) string {
	seed = strings.ToLower(strings.Join(strings.Fields(seed), " "))
	key := sha256.Sum256(fmt.Appendf(nil, "%s\n%s\n%d", e.Canonical(), seed, place))
	return e.Scramble(rand.New(rand.NewChaCha8(key)))
}
