package solve_test

import (
	"context"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/solve"
	"cubist/cube/solve/coord"
	"cubist/cube/solve/optimal"
	"cubist/cube/solve/twophase"
)

// A proof shares the solutions between two searches: the two-phase rounds take those with
// a run near an end, and the table the rest. These tests see that none falls between.

var largeData = sync.OnceValue(func() []byte {
	data := make([]byte, twophase.Large().Size())
	if err := twophase.Large().Build(context.Background(), data, nil); err != nil {
		panic(err)
	}
	return data
})

var largeTables = sync.OnceValue(func() *twophase.Tables { return twophase.Large().Open(largeData()) })

var withBothTables = &solve.Solver{Large: largeTables, Optimal: withSmallTable.Optimal}

func needsTables(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("building a table takes long under the race detector")
	}
}

// awkwardSequence is rich in turns of opposite faces, whose two orders are easily mistaken.
func awkwardSequence(rng *rand.Rand, length int) (turns []cubie.Turn) {
	for allowed := coord.AllTurns; len(turns) < length; {
		t := cubie.Turn(rng.IntN(cubie.TurnCount))
		if len(turns) > 0 && rng.IntN(4) == 0 {
			t = cubie.NewTurn(turns[len(turns)-1].Face().Opposite(), t.Quarters())
		}
		if allowed>>t&1 != 0 {
			turns, allowed = append(turns, t), coord.After(t)
		}
	}
	return turns
}

// firstRunEnds returns how many turns from the nearer end hold a whole run.
func firstRunEnds(turns []cubie.Turn) int {
	inverse := slices.Clone(turns)
	coord.Invert(inverse)
	coord.Canonicalize(inverse)
	for end := optimal.RunLength; end <= len(turns); end++ {
		for _, axis := range []cube.Face{cube.U, cube.R, cube.F} {
			breaksRun := func(t cubie.Turn) bool { return t.Quarters() != 2 && t.Face().Axis() != axis.Axis() }
			if from := end - optimal.RunLength; !slices.ContainsFunc(turns[from:end], breaksRun) || !slices.ContainsFunc(inverse[from:end], breaksRun) {
				return end
			}
		}
	}
	return len(turns) + 1
}

// wanted is the goal of one solution. It checks every other.
type wanted struct {
	t     *testing.T
	cube  cubie.Cube
	turns []cubie.Turn
	found bool
}

func want(t *testing.T, turns []cubie.Turn) *wanted {
	return &wanted{t: t, cube: cubie.Solved().Apply(turns...).Inverse(), turns: turns}
}

func (w *wanted) Limit() int {
	if w.found {
		return -1
	}
	return len(w.turns)
}

func (w *wanted) Found(solution []cubie.Turn) {
	if w.cube.Apply(solution...) != cubie.Solved() {
		w.t.Errorf("%v does not solve what %v does", solution, w.turns)
	}
	w.found = w.found || slices.Equal(solution, w.turns)
}

func TestRoundsFindEveryRunWithinReach(t *testing.T) {
	needsTables(t)
	tables := largeTables()
	for length, trials := range map[int]int{6: 200, 10: 500, 11: 500, 12: 1000, 13: 600, 14: 60, 15: 4} {
		rng, last := rand.New(rand.NewPCG(1, uint64(length))), length-optimal.RunLength
		for trials > 0 {
			goal, reach := want(t, awkwardSequence(rng, length)), tables.Reach(last)+optimal.RunLength
			if end := firstRunEnds(goal.turns); end > reach || end < reach && trials%4 > 0 {
				continue // most trials are at the very limit
			}
			trials--
			search := tables.NewSearch(t.Context(), goal.cube, goal)
			search.Every = true
			for round := range last + 1 {
				for part := range twophase.Parts(round) {
					search.Part(round, part)
				}
			}
			if !goal.found && search.Thorough() >= length {
				t.Fatalf("missed %v", goal.turns)
			}
			search.Close()
		}
	}
}

func TestTheTableFindsEverySolutionWithoutARun(t *testing.T) {
	needsTables(t)
	rng, table, skipped := rand.New(rand.NewPCG(2, 2)), withSmallTable.Optimal(true), 0
	for i := range 600 {
		goal := want(t, awkwardSequence(rng, 8+i%4))
		search := table.NewSearch(t.Context(), goal.cube, goal, 1, true)
		search.SkipRuns(len(goal.turns))
		if err := search.Length(len(goal.turns)); err != nil {
			t.Fatal(err)
		}
		if !goal.found {
			skipped++
		}
		goal.found = false
		search.SkipRuns(firstRunEnds(goal.turns) - 1)
		if err := search.Length(len(goal.turns)); err != nil || !goal.found {
			t.Fatalf("missed %v: %v", goal.turns, err)
		}
		search.Close()
	}
	if skipped < 200 {
		t.Errorf("only %d solutions were skipped", skipped)
	}
}

func TestARoundSaysWhereItCutPhase2Short(t *testing.T) {
	needsTables(t)
	goal := want(t, awkwardSequence(rand.New(rand.NewPCG(3, 3)), 18))
	pieces, _, _ := cubie.Read(after("U R2 D' F2 U2 L2 D B2 U' R2 D2 F2 U L2 D' R"))
	search := largeTables().NewSearch(t.Context(), pieces, goal)
	defer search.Close()
	goal.cube = pieces
	search.Round(0)
	search.Round(1)
	if got := search.Thorough(); got > 13 {
		t.Errorf("after 1 turn and at most 12, it claims to be thorough up to %d", got)
	}
}

// Without the large tables no run is skipped. Symmetric cubes skip mirrors as well.
func TestSkippingRunsChangesNoLength(t *testing.T) {
	needsTables(t)
	rng := rand.New(rand.NewPCG(4, 4))
	cubes := []cube.Cube{after("R L U D F B R L U D"), after("(R2 U2)3 (F2 U2)3"), after("R2 L2 U D' F2 B2 R L' U2 D2 F B'")}
	for i := range 300 {
		cubes = append(cubes, cube.New(3).Apply(cubie.Moves(3, awkwardSequence(rng, 7+i%6))...))
	}
	for _, c := range cubes {
		options := solve.ProofOptions{Threads: 1}
		if got, want := proven(t, withBothTables, c, options), proven(t, withSmallTable, c, options); got.Lower != want.Lower {
			t.Errorf("%v is no shortest solution: %v is", got.Best, want.Best)
		}
	}
}

// The rounds try no phase 2 of 13 turns, so the table must not leave this one to them.
// vcube gives the same length.
func TestARunThatTheRoundsPassOverIsNotSkipped(t *testing.T) {
	needsTables(t)
	if got := proven(t, withBothTables, after("B2 L2 F2 D L2 R2 B2 U' D2 L2 D L2 F2"), solve.ProofOptions{Threads: 1}); got.Lower != 13 {
		t.Errorf("got %v", got.Best)
	}
}

func TestLargeTablesSolveInTwentyMoves(t *testing.T) {
	needsTables(t)
	rng, solver := rand.New(rand.NewPCG(5, 5)), &solve.Solver{Large: largeTables}
	for range 1000 {
		c := randomCube(rng)
		if moves, err := solver.Solve(t.Context(), c, solve.Options{}); err != nil || len(moves) > solve.GodsNumber || !c.Apply(moves...).Solved() {
			t.Fatalf("%v: got %v, %v", c, moves, err)
		}
	}
}

// A cached table is read by later releases, for which its bytes must mean the same.
func TestTheLargeTablesAreStable(t *testing.T) {
	needsTables(t)
	if sum := crc32.Checksum(largeData(), crc32.MakeTable(crc32.Castagnoli)); sum != 0x7f4630c4 {
		t.Errorf("the checksum is now %#x: give the cached table a new format number", sum)
	}
}
