package play_test

import (
	"flag"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/internal/attempt"
	"cubist/internal/records/timing"
	"cubist/model/modeltest"
	"cubist/model/play"
)

var events = flag.Int("events", 1500, "random events for each test of random use")

func visits() int {
	if testing.Short() {
		return 2
	}
	return *events / 100
}

func TestTheCubeAlwaysEqualsItsHistory(t *testing.T) {
	t.Chdir(t.TempDir()) // for what it exports
	for visit := range uint64(visits()) {
		p, rng := modeltest.Start(t, modeltest.Setup{Shuffle: visit + 1, Patience: 50 * time.Millisecond}), rand.New(rand.NewPCG(2, visit))
		for event := range 100 {
			p.Monkey(rng)
			if shown, h := play.Shown(); shown != h.Origin().Apply(h.Script().Moves[:h.Made()]...) {
				t.Fatalf("visit %d, event %d:\n%s", visit, event, p.Text())
			}
		}
		p.Close()
	}
}

// The screen is the witness here: a position for which it has shown help must never
// be in the records afterwards, whatever the attempt believes.
func TestOnlyHonestSolvesAreRankedInRandomUse(t *testing.T) {
	keys := strings.Split("space,space,esc,r,u f l d b r u,left,right,home,end,H,H H H H H,A,N,P,ctrl+a,ctrl+a,ctrl+r,ctrl+u,ctrl+g enter,backspace,ctrl+f enter,^,tab shift+tab", ",")
	pastes := []string{realScramble, "Scramble: " + realScramble + " U", "R U", "U' R'"}
	ranked := 0
	for visit := range uint64(visits()) {
		rng := rand.New(rand.NewPCG(3, visit))
		setup := modeltest.Setup{Home: t.TempDir(), Shuffle: visit + 1, Patience: time.Second, Config: "animation_ms = 0"}
		p, helped, known := modeltest.Start(t, setup), map[cube.Cube]bool{}, 0
		for event := range 30 {
			switch roll := rng.IntN(20); {
			case roll < 4:
				p.Settle()
				retrace(p)
			case roll < 6:
				p.Paste(pastes[rng.IntN(len(pastes))])
				p.Press("enter")
			case roll < 7:
				p.Close()
				p = modeltest.Start(t, setup)
			default:
				p.Press(keys[rng.IntN(len(keys))])
			}
			if strings.Contains(p.Text(), "Earlier cubes") {
				p.Press("esc")
			}
			all := solves(t, p)
			if len(all) < known {
				t.Fatalf("visit %d, event %d: a solve is lost", visit, event)
			}
			for _, solve := range all[known:] {
				if fault := faultOf(solve, helped); fault != "" {
					t.Fatalf("visit %d, event %d: %s was ranked, but %s", visit, event, solve, fault)
				}
			}
			known = len(all)
			if frame := p.Text(); strings.Contains(frame, "╭ Hint") || strings.Contains(frame, "// the solver") || strings.Contains(frame, "╭ Ways") {
				helped[play.StartOfAttempt()] = helped[play.StartOfAttempt()] || !strings.Contains(frame, "Ready")
			}
		}
		ranked += known
		p.Close()
	}
	if ranked == 0 && !testing.Short() {
		t.Error("nothing was ranked, so nothing was tested")
	}
}

func faultOf(solve timing.Solve, helped map[cube.Cube]bool) string {
	scramble := notation.MustParse(3, solve.Scramble)
	start := cube.New(3).Apply(scramble...)
	recorded, _ := solve.Recording.Moves(3)
	made := (&attempt.Clock{Moves: recorded}).Made()
	switch finished := solve.Penalty != timing.DidNotFinish; {
	case helped[start]:
		return "it had help"
	case len(scramble) < 14:
		return "its scramble is short"
	case finished && (solve.Time <= 0 || !start.Apply(made...).Solved()):
		return "its moves do not solve its scramble"
	case !finished && made.Turns() <= attempt.FewTurns:
		return "it had hardly begun"
	}
	return ""
}
