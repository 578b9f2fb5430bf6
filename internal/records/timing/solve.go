// Package timing holds the rules of a timed solve: the stopwatch, penalties, results,
// averages, rounds and progress, and how they are written. It does no I/O and reads no clock.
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
	BeforeDNF Penalty // the time added before it was made a DNF
	Scramble  string
	Comment   string
	Splits    []time.Duration // when each phase but the last ended, earliest first
	Recording Recording
}

// Result returns the solve's time with its penalty. [Scoring.Result] knows the other kinds of result.
func (s Solve) Result() Result {
	if s.Penalty == DidNotFinish || s.Time == 0 { // earlier releases could store a solve without a time
		return DNF
	}
	return ResultOf(s.Time + time.Duration(s.Penalty))
}

// String returns the time as a timer shows it: 9.87, 14.34+ with the penalty
// included, or DNF(12.34).
func (s Solve) String() string {
	switch {
	case s.Result() == DNF:
		return "DNF(" + Format(s.Time) + ")"
	case s.Penalty == NoPenalty:
		return s.Result().String()
	}
	return s.Result().String() + "+"
}

// Check returns an error for a solve that cannot have happened, or is past the limits.
func (s Solve) Check() error {
	switch {
	case s.Time < 0:
		return errors.New("the time is negative")
	case s.Penalty < 0 && s.Penalty != DidNotFinish, s.BeforeDNF < 0:
		return errors.New("the penalty is negative")
	case s.Time > MaxTime || time.Duration(max(s.Penalty, s.BeforeDNF)) > MaxTime:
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
