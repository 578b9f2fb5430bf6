package square1

import (
	"math/rand/v2"
	"testing"
)

func TestAScrambleReachesTheStateThatWasDrawn(t *testing.T) {
	if testing.Short() {
		t.Skip("the tables are slow to make under the race detector")
	}
	s := sharedSolver()
	// Published: 3,678 ways for the two layers to be ready for a slash. The coordinate adds the parity.
	if shapes := s.shapes.Size(); shapes != 2*3678 {
		t.Errorf("there are %d shapes", shapes)
	}
	for seed := range uint64(20) {
		want := s.random(rand.New(rand.NewPCG(seed, 1)))
		scramble := Puzzle{}.Scramble(rand.New(rand.NewPCG(seed, 1)))
		if got, err := (Puzzle{}).Apply(scramble); err != nil || got.(outcome).position != want || !want.canSlash() {
			t.Errorf("seed %d: %s gave %v", seed, scramble, err)
		}
	}
}

func TestEasyStatesAreFound(t *testing.T) {
	if testing.Short() {
		t.Skip("the tables are slow to make under the race detector")
	}
	for text, moves := range map[string]int{
		"": 0, "(1,0)": 1, "/": 1, "(1,0) / (-1,-1) / (0,1)": 5, "/ (3,0) / (-3,-3) / (0,3) /": 7,
		"(1,0) / (3,0) / (-1,-1) / (-2,1) / (-1,0)": 9,
	} {
		got, _ := Puzzle{}.Apply(text)
		if p := got.(outcome).position; !sharedSolver().solvableIn(p, moves) || sharedSolver().solvableIn(p, moves-1) {
			t.Errorf("%q does not need %d moves", text, moves)
		}
	}
}
