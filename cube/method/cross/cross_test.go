package cross

import (
	"math/rand/v2"
	"testing"

	"cubist/cube"
	"cubist/cube/method/layers"
	"cubist/cube/notation"
)

// The number of crosses at each length is well known among cubers.
func TestTheTableHasTheKnownCounts(t *testing.T) {
	var counts [Longest + 1]int
	for i := range table().steps {
		for _, steps := range table().steps[i] {
			if steps > 0 {
				counts[steps-1]++
			}
		}
	}
	if want := [...]int{1, 15, 158, 1394, 9809, 46381, 97254, 34966, 102}; counts != want {
		t.Errorf("got %v", counts)
	}
}

func TestSolutionsSolveTheirColourAsTheCubeIsHeld(t *testing.T) {
	rng, ways := rand.New(rand.NewPCG(3, 4)), cube.Orientations(3)
	for _, way := range ways {
		c := cube.New(3).Apply(cube.RandomMoves(3, 30, rng)...).Apply(way...)
		for _, colour := range cube.Faces {
			if Length(c, Easiest(c, cube.U)) > Length(c, colour) {
				t.Errorf("%s: %s is easier than the easiest", c, colour.Colour())
			}
			for _, solution := range Shortest(c, colour, 5) {
				view := layers.See(c.Apply(solution...))
				if !view.Home().Holds(layers.Edges(view.Face(colour))) || solution.Count().HTM != Length(c, colour) {
					t.Errorf("%s: %s for %s", c, solution, colour.Colour())
				}
			}
		}
	}
}

func TestOppositeTurnsComeInOneOrder(t *testing.T) {
	if got := Shortest(cube.New(3).Apply(notation.MustParse(3, "R L")...), cube.D, 9); len(got) != 1 || got[0].String() != "R' L'" {
		t.Errorf("got %v", got)
	}
}
