package coach

import (
	"testing"
	"time"

	"cubist/cube/method/cases"
)

func TestStudyFindsTheWeakestStepAndSlowestCase(t *testing.T) {
	sune, antisune := cases.OLL.Cases()[26], cases.OLL.Cases()[25]
	solve := func(oll cases.Case, seconds time.Duration) (r Report) {
		for stage := range Stages {
			r.Splits[stage] = Split{Stage: stage, Turning: time.Second, Moves: 7}
		}
		r.Splits[OLL].Case, r.Splits[OLL].Thinking = oll, seconds*time.Second
		return r
	}
	var roux Report
	roux.Splits[Cross] = Split{Turning: time.Minute, Moves: 50}
	h := Study([]Report{solve(sune, 1), roux, solve(antisune, 6), solve(sune, 2)})
	oll := h.Steps[h.Weakest()]
	if h.Solves != 3 || oll.Name != "OLL" || oll.Share != 0.4 || oll.Thinking != 3*time.Second || h.Steps[1].Moves != 28 {
		t.Errorf("got %+v", h)
	}
	if want := [2]CaseTime{{antisune, 7 * time.Second, 1}, {sune, 2500 * time.Millisecond, 2}}; [2]CaseTime(oll.Cases) != want {
		t.Errorf("got %v, want %v", oll.Cases, want)
	}
}
