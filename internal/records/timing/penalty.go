package timing

import (
	"errors"
	"time"
)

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

// ErrNoTime refuses to make a result of a DNF that has no time.
var ErrNoTime = errors.New("this DNF has no time, so it cannot count")

// Failed returns the solve as a DNF that remembers the time added before.
func (s Solve) Failed() Solve {
	if s.Penalty != DidNotFinish {
		s.Penalty, s.BeforeDNF = DidNotFinish, s.Penalty
	}
	return s
}

// ToggleDNF gives a DNF, or takes one back and restores what was there.
func (s Solve) ToggleDNF() (Solve, error) {
	if s.Penalty != DidNotFinish {
		return s.Failed(), nil
	}
	return s.finished(s.BeforeDNF)
}

// TogglePlusTwo takes back all time added, or else makes the solve a +2.
func (s Solve) TogglePlusTwo() (Solve, error) {
	if s.Penalty > NoPenalty {
		return s.finished(NoPenalty)
	}
	return s.finished(PlusTwo)
}

// AddTwo adds a further +2. A DNF stays one.
func (s Solve) AddTwo() (Solve, error) {
	if s.Penalty == DidNotFinish {
		return s, errors.New("a DNF takes no further penalty")
	}
	return s.finished(s.Penalty + PlusTwo)
}

func (s Solve) finished(added Penalty) (Solve, error) {
	if s.Time == 0 {
		return s, ErrNoTime
	}
	s.Penalty, s.BeforeDNF = added, NoPenalty
	return s, nil
}
