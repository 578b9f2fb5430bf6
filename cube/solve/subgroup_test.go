package solve

import (
	"math/rand/v2"
	"testing"

	"cubist/cube/cubie"
)

// The 2x2 has 3,674,160 positions, and R and U reach 73,483,200 on the 3x3.
func TestSubgroupSizes(t *testing.T) {
	size := func(g *Subgroup) int { return g.coordinates[0].Size() * g.coordinates[1].Size() }
	if got := size(Pocket()); got != 3_674_160 {
		t.Errorf("the 2x2 has %d positions", got)
	}
	if got := size(TwoGen()) / 2; got != 73_483_200 { // corners and edges are odd together
		t.Errorf("R and U reach %d positions", got)
	}
}

// The published numbers of 2x2 positions at each distance are 1, 9, 54, 321, 1847.
func TestPocketSolutionsAreShortest(t *testing.T) {
	level, seen := []cubie.Cube{cubie.Solved()}, map[[8]cubie.Piece]bool{cubie.Solved().Corners: true}
	for distance, want := range []int{1, 9, 54, 321, 1847} {
		if len(level) != want {
			t.Fatalf("%d positions at distance %d", len(level), distance)
		}
		var next []cubie.Cube
		for _, c := range level {
			if solution := Pocket().Solve(c, 0); len(solution) != distance || c.Apply(solution...).Corners != cubie.Solved().Corners {
				t.Fatalf("%v is at distance %d, but got %v", c, distance, solution)
			}
			for turn := range cubie.Turn(9) { // U, R and F
				if turned := c.Apply(turn); !seen[turned.Corners] {
					seen[turned.Corners], next = true, append(next, turned)
				}
			}
		}
		level = next
	}
}

func TestTwoGenSolves(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 10 {
		c := RandomTwoGen(rng)
		if solution := TwoGen().Solve(c, 0); len(solution) > 20 || c.Apply(solution...) != cubie.Solved() {
			t.Errorf("%v does not solve %v", solution, c)
		}
	}
}
