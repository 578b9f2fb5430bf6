package solve

import (
	"testing"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/solve/optimal"
)

// Countless sequences leave the dominoes and return, so a round gives up on one.
func TestRoundsThatGiveUpAreNotThorough(t *testing.T) {
	const length = 12
	for name, c := range map[string]struct {
		quarters int
		thorough bool
	}{"a domino": {2, false}, "another cube": {1, true}} {
		p := &proof{solver: new(Solver), cube: cubie.Solved()}
		for i := range 23 {
			p.cube = p.cube.Apply(cubie.NewTurn(cube.U, 1), cubie.NewTurn([]cube.Face{cube.R, cube.F, cube.L}[i*i%7%3], c.quarters))
		}
		p.limit.Store(length)
		rounds := p.newRounds(t.Context(), 0)
		for rounds.next < length-2 {
			rounds.find()
		}
		if rounds.thorough(length) != c.thorough {
			t.Errorf("%s: thorough is %v", name, !c.thorough)
		}
		rounds.close()
	}
}

func TestATableThatIsBuiltLaterIsUsed(t *testing.T) {
	built := new(optimal.Table)
	p := &proof{solver: &Solver{Optimal: func(open bool) *optimal.Table { return map[bool]*optimal.Table{true: built}[open] }}}
	p.solver.small.Store(new(optimal.Table))
	if table, cached := p.table(t.Context(), 9); table != built || !cached {
		t.Error("it keeps to the table that it made in memory")
	}
}
