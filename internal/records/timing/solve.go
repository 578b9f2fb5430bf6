// Package timing holds the rules of a timed solve: inspection, penalties,
// averages, and how times are written. It does no I/O and reads no clock.
package timing

import (
	"errors"
	"fmt"
	"slices"
	"time"
)

// Limits on one solve.
const (
	MaxTime = 7 * 24 * time.Hour
	MaxText = 1 << 20 // bytes in its scramble, its comment or its recording
)

// Solve is one timed attempt at a puzzle.
type Solve struct {
	ID        int64         // given by the store; 0 until then
	Date      time.Time     // when it began; zero if that is not known
	Time      time.Duration // as the clock read, without the penalty
	Penalty   Penalty
	Scramble  string
	Comment   string
	Splits    []time.Duration // when each phase but the last ended, earliest first
	Recording Recording
}

// Penalty is the time added to a solve, or [DidNotFinish].
type Penalty time.Duration

// The usual penalties.
const (
	NoPenalty    Penalty = 0
	PlusTwo              = Penalty(2 * time.Second)
	DidNotFinish         = Penalty(-time.Millisecond)
)

// Plus returns both penalties together.
func (p Penalty) Plus(q Penalty) Penalty {
	if p == DidNotFinish || q == DidNotFinish {
		return DidNotFinish
	}
	return p + q
}

// Result returns what the solve counts as.
func (s Solve) Result() Result {
	if s.Penalty == DidNotFinish {
		return DNF
	}
	return ResultOf(s.Time + time.Duration(s.Penalty))
}

// String returns the time as a timer shows it: 9.87, 14.34+ with the penalty
// included, or DNF(12.34).
func (s Solve) String() string {
	switch s.Penalty {
	case NoPenalty:
		return s.Result().String()
	case DidNotFinish:
		return "DNF(" + Format(s.Time) + ")"
	}
	return s.Result().String() + "+"
}

// Check returns an error for a solve that cannot have happened, or is past the limits.
func (s Solve) Check() error {
	switch {
	case s.Time < 0:
		return errors.New("the time is negative")
	case s.Penalty < 0 && s.Penalty != DidNotFinish:
		return errors.New("the penalty is negative")
	case s.Time > MaxTime || time.Duration(s.Penalty) > MaxTime:
		return errTooSlow
	case slices.ContainsFunc(s.Splits, func(split time.Duration) bool { return split < 0 || split > MaxTime }):
		return errors.New("a split lies outside the solve")
	case !s.Date.IsZero() && (s.Date.Unix() < 0 || s.Date.Year() > 9999):
		return errors.New("the date is not between the years 1970 and 9999")
	case max(len(s.Scramble), len(s.Comment), len(s.Recording.Text)) > MaxText:
		return fmt.Errorf("a text is longer than the limit of %d MiB", MaxText>>20)
	}
	return nil
}

var errTooSlow = fmt.Errorf("the time is longer than the limit of %d days", MaxTime/(24*time.Hour))

// Results returns what each of the solves counts as.
func Results(solves []Solve) []Result {
	results := make([]Result, len(solves))
	for i := range solves {
		results[i] = solves[i].Result()
	}
	return results
}
