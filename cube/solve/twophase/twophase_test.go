package twophase

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

func TestStoredTablesAreCurrent(t *testing.T) {
	if size := len(storedMoveTables) + len(storedFilters); size > 4<<20 {
		t.Errorf("the program carries %d bytes of tables", size)
	}
	if testing.Short() {
		t.Skip("building takes long under the race detector")
	}
	filters, last := make([]byte, Small().Size()), 0.0
	if err := Small().Build(t.Context(), filters, func(done float64) { last = done }); err != nil || last != 1 {
		t.Fatalf("the build ended at %v with %v", last, err)
	}
	if !bytes.Equal(MoveTables(), storedMoveTables) || !bytes.Equal(filters, storedFilters) {
		t.Error("run go generate, and give cached tables a new format number")
	}
}

// collector keeps every solution within a limit.
type collector struct {
	limit  int
	wanted []cubie.Turn // which ends the search
	found  [][]cubie.Turn
}

func (c *collector) Limit() int { return c.limit }

func (c *collector) Found(solution []cubie.Turn) {
	c.found = append(c.found, slices.Clone(solution))
	if slices.Equal(solution, c.wanted) {
		c.limit = -1
	}
}

func randomSequence(rng *rand.Rand, length int, turnsAt func(i int) coord.Turns) (turns []cubie.Turn) {
	for allowed := coord.AllTurns; len(turns) < length; {
		if t := cubie.Turn(rng.IntN(cubie.TurnCount)); allowed&turnsAt(len(turns))>>t&1 != 0 {
			turns, allowed = append(turns, t), coord.After(t)
		}
	}
	return turns
}

// finds reports whether the proving parts of the rounds, or all their parts, find a solution.
func finds(t *testing.T, want []cubie.Turn, rounds int, proving bool) bool {
	t.Helper()
	c, goal := cubie.Solved().Apply(want...).Inverse(), &collector{limit: len(want), wanted: want}
	search := BuiltIn().NewSearch(t.Context(), c, goal)
	defer search.Close()
	search.Every = true
	for round := range rounds {
		for part := 0; part < Parts(round) && (part < ProvingParts(round) || !proving); part++ {
			search.Part(round, part)
		}
	}
	for _, solution := range goal.found {
		if c.Apply(solution...) != cubie.Solved() {
			t.Fatalf("%v does not solve what %v does", solution, want)
		}
	}
	return goal.limit < 0
}

// Proofs rest on this: no filter ever drops a good turn. Sequences rich in half
// turns pass through the symmetric positions, where a key could be missed.
func TestNoSolutionIsMissed(t *testing.T) {
	rng, trials := rand.New(rand.NewPCG(1, 1)), 900
	if testing.Short() {
		trials = 40
	}
	for i := range trials {
		length, halves := 1+i%10, i%3 == 0
		if halves {
			length = min(length, AlwaysShortest) // longer ones have countless first phases
		}
		want := randomSequence(rng, length, func(int) coord.Turns {
			if halves && rng.IntN(8) > 0 {
				return 0o222222
			}
			return coord.AllTurns
		})
		if !finds(t, want, len(want), true) {
			t.Fatalf("missed %v", want)
		}
	}
}

func TestLongTailsAndPremoves(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for name, c := range map[string]struct{ length, dominoFrom, dominoTo, rounds int }{
		"the longest first tail": {18, 6, 18, 7},
		"two premoves":           {17, 8, 15, 11},
		"a longer tail":          {19, 6, 19, 13},
	} {
		if testing.Short() && c.rounds > 11 {
			continue
		}
		want := randomSequence(rng, c.length, func(i int) coord.Turns {
			if c.dominoFrom <= i && i < c.dominoTo {
				return dominoTurns
			}
			return exitTurns
		})
		if !finds(t, want, c.rounds, c.dominoTo == c.length) {
			t.Errorf("%s: missed %v", name, want)
		}
	}
}

func TestDamagedFiltersInventNothing(t *testing.T) {
	damaged := slices.Clone(storedFilters)
	rng := rand.New(rand.NewPCG(3, 3))
	for range len(damaged) / 50 {
		damaged[rng.IntN(len(damaged))] = byte(rng.Uint32())
	}
	c, goal := cubie.Random(cubie.Anything(), rng), &collector{limit: 22}
	search := Small().Open(damaged).NewSearch(t.Context(), c, goal)
	for round := 0; len(goal.found) < 3; round++ {
		search.Round(round)
	}
	for _, solution := range goal.found {
		if c.Apply(solution...) != cubie.Solved() {
			t.Errorf("%v is no solution", solution)
		}
	}
}
