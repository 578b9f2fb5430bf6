package steps

import "testing"

// A filter that was filled from one of each set of symmetric states must hold them all.
func TestSymmetricFiltersMissNothing(t *testing.T) {
	for _, test := range []struct {
		goal, generators string
		symmetries       int
	}{
		{"htr", "U D R L F B", 12},
		{"f2l", "U D R L F B", 4},
		{"drfb", "U D R L F B", 4},
		{"sb", "U D R L F B M", 4},
		{"solved", "R U F", 6},
		{"xcross-fr", "U D R L F B", 2},
		{"xcross-fr", "U D R L F", 1},
	} {
		goal, generators := MustGoal(test.goal), MustGenerators(3, test.generators)
		aim := goal.patterns[0]
		if test.goal == "htr" {
			aim = outline(goal.patterns)
		}
		table := newTable(generators, goal.classes(&aim), []pattern{aim})
		table.advanceFrontier()
		table.advanceFrontier()
		table.beyond = 2
		f := table.cosetFilter(t.Context(), 1e6)
		hashes := table.appendHashes(nil, &table.goals[0], generators.all(), 4, true)
		held := f.appendHeld(nil, hashes)
		if len(table.group()) != test.symmetries || len(held) < len(hashes) {
			t.Errorf("%v: %d symmetries, and %d of %d hashes held", test, len(table.group()), len(held), len(hashes))
		}
	}
}
