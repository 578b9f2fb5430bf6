package skewb

import (
	"math/rand/v2"
	"slices"
	"testing"

	"cubist/cube/solve/search"
)

func TestThePublishedCountsAtEachDistance(t *testing.T) {
	if testing.Short() {
		t.Skip("the table is slow to make under the race detector")
	}
	want := []int{1, 8, 48, 288, 1728, 10248, 59304, 315198, 1225483, 1455856, 81028, 90}
	if got := tabulate(search.Unreachable).Counts(); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestAScrambleReachesThePositionThatWasDrawn(t *testing.T) {
	if testing.Short() {
		t.Skip("the table is slow to make under the race detector")
	}
	p, rng := geometry(), rand.New(rand.NewPCG(1, 1))
	g := p.Generators("R L U B")
	corners, centres := g.Coordinate(p.OneOfEach(3), nil), g.Coordinate(p.OneOfEach(1), nil)
	for range 2000 {
		want, _ := distances().Random(rng)
		moves, position := distances().Reach(want, 11, rng), p.Solved()
		p.Turn(position, moves...)
		if got := []int{corners.In(position), centres.In(position)}; !slices.Equal(got, want) || len(moves) != 11 {
			t.Fatalf("%s reaches %v, want %v", p.Write(moves), got, want)
		}
	}
}
