package timing

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"cubist/internal/event"
)

// Scoring turns an event's solves into results, and writes and reads them. The
// zero value scores by time.
//
// Solves are kept as csTimer keeps them: 28 moves are a time of 28 s, and the
// cubes of a multi-blind attempt are the first two numbers of its comment.
type Scoring event.Scoring

// The scorings.
const (
	ByTime   = Scoring(event.ByTime)
	ByMoves  = Scoring(event.ByMoves)
	ByPoints = Scoring(event.ByPoints)
)

// oneMove is what a move counts as.
const oneMove Result = 1000

// ScoringOf returns an event's scoring.
func ScoringOf(e event.Event) Scoring { return Scoring(e.Rules().Scoring) }

// Result returns what a solve counts as. One whose cubes or moves were not counted has None.
func (sc Scoring) Result(solve Solve) Result {
	result := solve.Result()
	switch {
	case sc == ByPoints:
		return multiBlindResult(solve)
	case sc == ByMoves && result != DNF && !isMoveCount(solve.Time):
		return None
	}
	return result
}

// Results returns what each of the solves counts as.
func (sc Scoring) Results(solves []Solve) []Result {
	results := make([]Result, len(solves))
	for i := range solves {
		results[i] = sc.Result(solves[i])
	}
	return results
}

// Averages returns the single, and those of [Averages] that mean something for such results.
func (sc Scoring) Averages() []Average {
	if sc == ByPoints {
		return []Average{Single}
	}
	return append([]Average{Single}, Averages[:]...)
}

// Rolling is [Average.Rolling], for [Single] too.
func (sc Scoring) Rolling(a Average, results []Result) []Result {
	if a != Single {
		return a.Rolling(results)
	}
	singles := make([]Result, len(results))
	for i, result := range results {
		singles[i] = sc.cut(result)
	}
	return singles
}

// cut drops what does not count when results are compared.
func (sc Scoring) cut(result Result) Result {
	if sc == ByPoints {
		return result
	}
	return result.cut()
}

// Beating returns the worst result that is better than a best.
func (sc Scoring) Beating(best Result) Result {
	if sc == ByPoints {
		return best - secondsPlace
	}
	return best.cut() - hundredth
}

// Text returns a solve as a list shows it: 14.34+, DNF(12.34), 28 or 8/10 54:03.
// A question mark stands for a count that is missing.
func (sc Scoring) Text(solve Solve) string {
	var text string
	switch taken := solve.Time + time.Duration(max(solve.Penalty, NoPenalty)); {
	case sc == ByPoints:
		text = multiBlindText(solve.Comment, taken)
	case sc == ByMoves && !isMoveCount(solve.Time):
		text = "? " + Format(taken)
	default:
		text = sc.Single(ResultOf(taken))
	}
	switch {
	case solve.Time == 0:
		return "DNF"
	case sc.Result(solve) == DNF:
		return "DNF(" + text + ")"
	case solve.Penalty != NoPenalty:
		return text + "+"
	}
	return text
}

// Single writes the result of one solve.
func (sc Scoring) Single(r Result) string {
	switch {
	case !r.IsTime():
	case sc == ByPoints:
		cubes, taken := multiBlindOf(r)
		return cubes.String() + " " + WholeSeconds(taken)
	case sc == ByMoves && r%oneMove == 0: // a limit need not be whole
		return strconv.Itoa(int(r / oneMove))
	}
	return r.String()
}

// Average writes an average or a mean.
func (sc Scoring) Average(r Result) string {
	if sc == ByMoves && r.IsTime() {
		return fmt.Sprintf("%d.%02d", r/oneMove, r%oneMove/hundredth)
	}
	return sc.Single(r)
}

// Write is [Scoring.Single] or [Scoring.Average], as the kind needs.
func (sc Scoring) Write(a Average, r Result) string {
	if a == Single {
		return sc.Single(r)
	}
	return sc.Average(r)
}

// Amount returns a result in its own unit: seconds, moves or points.
func (sc Scoring) Amount(r Result) float64 {
	if sc == ByPoints {
		cubes, _ := multiBlindOf(r)
		return float64(cubes.Points())
	}
	return float64(r.cut()) / 1000
}

// Examples shows how a result is typed.
func (sc Scoring) Examples() string {
	return [...]string{ByTime: "12.34, 1:02.50, 12.34+2 or DNF", ByMoves: "28 or DNF", ByPoints: "8/10 54:03 or DNF"}[sc]
}

// Parse reads a result as it is typed or shown, and returns a solve that has it.
func (sc Scoring) Parse(text string) (solve Solve, err error) {
	text = strings.TrimSpace(text)
	inner, failed := strings.CutPrefix(strings.ToUpper(text), "DNF")
	inner = strings.Trim(inner, "( )")
	switch {
	case failed && inner == "":
		return Solve{Penalty: DidNotFinish}, nil
	case sc == ByMoves:
		solve, err = parseMoveCount(inner)
	case sc == ByPoints:
		solve, err = parseMultiBlind(inner)
		failed = failed && sc.Result(solve) != DNF // the count says so already, and can be mended
	default:
		solve, err = ParseTyped(inner)
	}
	if err != nil {
		return Solve{}, err
	}
	if solve.Time == 0 {
		return Solve{}, errors.New("no solve takes no time")
	}
	if failed {
		solve = solve.Failed()
	}
	return solve, nil
}

// Retyped returns a solve with the result that [Scoring.Parse] reads in the text.
func (sc Scoring) Retyped(solve Solve, text string) (Solve, error) {
	typed, err := sc.Parse(text)
	if err != nil {
		return solve, err
	}
	if typed.Time == 0 {
		return solve.Failed(), nil
	}
	remark := sc.Remark(solve)
	if sc.Text(Solve{Time: solve.Time, Comment: typed.Comment}) != sc.Text(Solve{Time: typed.Time, Comment: typed.Comment}) {
		solve.Time = typed.Time // else it keeps the digits that are not shown
	}
	solve.Penalty, solve.BeforeDNF = typed.Penalty, typed.BeforeDNF
	if len(solve.Splits) > 0 && solve.Splits[len(solve.Splits)-1] > solve.Time {
		solve.Splits = nil
	}
	if sc == ByPoints {
		solve.Comment = strings.TrimSpace(typed.Comment + " " + remark)
	}
	return solve, nil
}

// Remark returns what a solve's comment says besides its result.
func (sc Scoring) Remark(solve Solve) string {
	if _, rest, ok := cutCubes(solve.Comment); ok && sc == ByPoints && solve.Time > 0 {
		return rest
	}
	return solve.Comment
}

// Remarked returns the solve with another remark, and the same result.
func (sc Scoring) Remarked(solve Solve, remark string) Solve {
	if cubes, _, ok := cutCubes(solve.Comment); ok && sc == ByPoints && solve.Time > 0 {
		remark = strings.TrimSpace(cubes.String() + " " + remark)
	}
	solve.Comment = remark
	return solve
}
