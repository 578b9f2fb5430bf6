package coach

import (
	"slices"
	"sort"
	"time"

	"cubist/cube/method"
	"cubist/cube/method/cases"
)

// Step is a stage of a method, over many solves.
type Step struct {
	Name              string        // such as "Cross" or "F2L"
	Drill             string        // the sheet that trains it, in lower case; "" if none does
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
	Method string // the name of the one that was used most
	Solves int    // by that method; no others count
	Steps  []Step
}

// Study sums up the reports of timed solves.
func Study(reports []Report) Habits {
	used := map[string][]Report{}
	most := Report{Method: method.CFOP}
	for _, report := range reports {
		if _, took := report.Total(); report.Layered() && report.Solved && took > 0 {
			used[report.MethodName()] = append(used[report.MethodName()], report)
			if len(used[report.MethodName()]) >= len(used[most.MethodName()]) {
				most = report
			}
		}
	}
	h := Habits{Method: most.MethodName(), Solves: len(used[most.MethodName()])}
	for _, stage := range most.Method.Stages {
		h.Steps = append(h.Steps, Step{Name: stage.Name, Drill: stage.Drill, Usual: stage.Share})
	}
	var whole time.Duration
	for _, report := range used[h.Method] {
		for _, split := range report.Splits {
			whole += split.Time()
			h.Steps[split.Stage].add(split)
		}
	}
	for i := 0; i < len(h.Steps) && h.Solves > 0; i++ {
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
	sort.SliceStable(s.Cases, func(i, j int) bool { return s.Cases[i].Mean > s.Cases[j].Mean })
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
