package sameness

import (
	"cmp"
	"time"

	"cubist/internal/records/timing"
)

// facts is the set of things that a copy of a solve says.
type facts uint8

const (
	hasTime facts = 1 << iota
	hasThousandths
	hasPenalty
	hasDate
	hasScramble
	hasComment
	hasSplits
	hasRecording
)

func factsOf(s timing.Solve) (all facts) {
	for i, says := range [...]bool{
		s.Time != 0, s.Time%(hundredth*time.Millisecond) != 0, s.Penalty != timing.NoPenalty, !s.Date.IsZero(),
		s.Scramble != "", s.Comment != "", len(s.Splits) > 0, s.Recording.Text != "",
	} {
		if says {
			all |= 1 << i
		}
	}
	return all
}

// Lacks reports whether another copy of the solve says something that this one does not.
func (s *Stored) Lacks(other timing.Solve) bool {
	return news(s.says, s.time, other) != 0
}

// PenalisedOnlyHere reports whether another copy of the solve lacks its penalty, also in its time.
func (s *Stored) PenalisedOnlyHere(other timing.Solve) bool {
	return other.Penalty == timing.NoPenalty && (s.dnf || s.total-other.Time.Milliseconds() > second)
}

// contradicts reports whether both copies of the solve have a penalty, but not the same.
func (s *Stored) contradicts(other timing.Solve) bool {
	theirs := traceOf(other, Dates{})
	return s.says&factsOf(other)&hasPenalty != 0 && (s.dnf != theirs.dnf || s.total-s.time != theirs.total-theirs.time)
}

func news(known facts, millis int64, other timing.Solve) facts {
	more := factsOf(other) &^ known
	if other.Time.Milliseconds()/hundredth != millis/hundredth {
		more &^= hasThousandths // they would change the result
	}
	return more
}

// Combine returns a solve with all that only another copy of it says. Where they differ, the first stands.
func Combine(solve, other timing.Solve) timing.Solve {
	more := news(factsOf(solve), solve.Time.Milliseconds(), other)
	// A copy that marks no +2 may have it in its time, so the time comes with the penalty.
	if more&(hasTime|hasThousandths) != 0 || more&hasPenalty != 0 && (solve.Time-other.Time).Abs() > time.Second {
		solve.Time = other.Time
	}
	if more&hasPenalty != 0 {
		solve.Penalty, solve.BeforeDNF = other.Penalty, other.BeforeDNF
	}
	if more&hasDate != 0 {
		solve.Date = other.Date
	}
	if more&hasScramble != 0 {
		solve.Scramble = other.Scramble
	}
	if more&hasComment != 0 {
		solve.Comment = other.Comment
	}
	if more&hasSplits != 0 {
		solve.Splits = other.Splits
	}
	if more&hasRecording != 0 {
		solve.Recording = other.Recording
	}
	return solve
}

// Correct returns a solve with one field as another copy has it.
func (f Field) Correct(solve, other timing.Solve) timing.Solve {
	switch f {
	case Result:
		solve.Time, solve.Penalty, solve.BeforeDNF = cmp.Or(other.Time, solve.Time), other.Penalty, other.BeforeDNF
		if len(solve.Splits) > 0 && solve.Splits[len(solve.Splits)-1] > solve.Time {
			solve.Splits = nil
		}
	case Date:
		solve.Date = other.Date
	case Scramble:
		solve.Scramble = other.Scramble
	}
	return solve
}

// Rounds reports whether a copy has a solve's time with fewer digits, as a spreadsheet may save it.
func Rounds(other, solve timing.Solve) bool {
	for _, unit := range []time.Duration{time.Second / 10, time.Second} {
		if other.Penalty == solve.Penalty && (other.Time == solve.Time.Round(unit) || other.Time == solve.Time.Truncate(unit)) {
			return true
		}
	}
	return false
}
