package coach

import (
	"cmp"
	"slices"
	"time"

	"cubist/cube/method/cases"
)

// Step is a stage, or the four pairs together: what can be drilled.
type Step struct {
	Name              string        // "Cross", "F2L", "OLL" or "PLL"
	Thinking, Turning time.Duration // means for one solve
	Moves             float64
	Share, Usual      float64    // of the whole solve: the player's, and a balanced solver's
	Cases             []CaseTime // the slowest first
}

// CaseTime is how long a case has taken on average.
type CaseTime struct {
	Case cases.Case
	Mean time.Duration
	Seen int
}

// Habits is where the time goes over many solves.
type Habits struct {
	Solves int // that went layer by layer; no others count
	Steps  [4]Step
}

// Study sums up the reports of timed solves.
func Study(reports []Report) Habits {
	// The usual shares are a rule of thumb among CFOP solvers of any speed.
	h := Habits{Steps: [4]Step{{Name: "Cross", Usual: 0.12}, {Name: "F2L", Usual: 0.50}, {Name: "OLL", Usual: 0.165}, {Name: "PLL", Usual: 0.215}}}
	var whole time.Duration
	for _, report := range reports {
		if !report.Layered() {
			continue
		}
		h.Solves++
		for _, split := range report.Splits {
			whole += split.Time()
			h.Steps[[Stages]int{0, 1, 1, 1, 1, 2, 3}[split.Stage]].add(split)
		}
	}
	if whole == 0 {
		return Habits{}
	}
	for i := range h.Steps {
		h.Steps[i].average(h.Solves, whole)
	}
	return h
}

// add gathers totals, until average makes means of them.
func (s *Step) add(split Split) {
	s.Thinking, s.Turning, s.Moves = s.Thinking+split.Thinking, s.Turning+split.Turning, s.Moves+float64(split.Moves)
	if split.Case == (cases.Case{}) {
		return
	}
	i := slices.IndexFunc(s.Cases, func(c CaseTime) bool { return c.Case == split.Case })
	if i < 0 {
		i, s.Cases = len(s.Cases), append(s.Cases, CaseTime{Case: split.Case})
	}
	s.Cases[i].Mean += split.Time()
	s.Cases[i].Seen++
}

func (s *Step) average(solves int, whole time.Duration) {
	s.Share = float64(s.Thinking+s.Turning) / float64(whole)
	s.Thinking, s.Turning, s.Moves = s.Thinking/time.Duration(solves), s.Turning/time.Duration(solves), s.Moves/float64(solves)
	for i := range s.Cases {
		s.Cases[i].Mean /= time.Duration(s.Cases[i].Seen)
	}
	slices.SortStableFunc(s.Cases, func(a, b CaseTime) int { return cmp.Compare(b.Mean, a.Mean) })
}

// Weakest returns the index of the step that takes the most time beyond its usual share.
func (h Habits) Weakest() (weakest int) {
	for i, step := range h.Steps {
		if step.Share-step.Usual > h.Steps[weakest].Share-h.Steps[weakest].Usual {
			weakest = i
		}
	}
	return weakest
}
