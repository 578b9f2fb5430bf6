package steps

import (
	"context"
	"slices"
	"testing"

	"cubist/cube"
	"cubist/cube/notation"
)

func TestCosetFiltersLoseNoWay(t *testing.T) {
	for _, test := range []struct {
		goal, generators, scramble string
		length                     int
	}{
		{"htr", "R L U D F B", "R U' F2 L D B' R' U", 8},
		{"f2l", "R L U D F B", "R U' F D2 L B' R", 7},
		{"sb", "R r M U F2", "r U M' F2 R U'", 9},
	} {
		goal := MustGoal(test.goal)
		start, _ := goal.read(cube.New(3).Apply(notation.MustParse(3, test.scramble)...), cube.New(3))
		ways := func(cosets bool) (found []string) {
			f := NewFinder(goal, MustGenerators(3, test.generators))
			routes, _ := f.routesFrom(t.Context(), start)
			table := routes[0].table
			for len(table.filters) < 4 {
				table.advanceFrontier()
			}
			for len(table.filters) < 6 {
				table.addFilter(t.Context(), float64(len(table.frontier))*table.branching(table.beyond+1), cosets)
			}
			if table.filters[5].cosets != cosets {
				t.Fatalf("%s: the coset filters were given up", test.goal)
			}
			f.follow(t.Context(), routes, 0, test.length)(&start, f.generators.all(), func(path []*turn) bool {
				found = append(found, movesOf(path).String())
				return true
			})
			slices.Sort(found)
			return found
		}
		if plain, byCosets := ways(false), ways(true); len(plain) == 0 || !slices.Equal(plain, byCosets) {
			t.Errorf("%s: %d ways with plain filters, and %d with cosets", test.goal, len(plain), len(byCosets))
		}
		if testing.Short() {
			break
		}
	}
}

func TestACancelledFilterIsNotKept(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	table := NewFinder(MustGoal("cross"), Faces(3)).routeTo([]int{0}, false).table
	table.addFilter(ctx, 1000, false)
	if len(table.filters) != 1 {
		t.Error("a half-filled filter would hide ways from later searches")
	}
}
