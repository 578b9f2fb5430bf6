package drill

import (
	"math/rand/v2"
	"sync"

	"cubist/cube/cubie"
	"cubist/cube/solve/search"
)

// crossTable holds how many turns each cross needs, by where two pairs of its edges lie.
type crossTable struct {
	first, second *search.MoveTable
	*search.PruningTable
}

var crosses = sync.OnceValue(func() crossTable {
	turns := search.FirstMoves(cubie.TurnCount)
	twoEdges := func(a, b int) *search.MoveTable {
		return search.Enumerate(turns,
			func(c cubie.Cube, turn int) (cubie.Cube, bool) { return c.Apply(cubie.Turn(turn)), true },
			func(c cubie.Cube) [2]cubie.Piece {
				where := c.Inverse()
				return [2]cubie.Piece{where.Edges[a], where.Edges[b]}
			}, cubie.Solved()).MoveTable
	}
	first, second := twoEdges(cubie.DR, cubie.DF), twoEdges(cubie.DL, cubie.DB)
	return crossTable{first, second, search.NewPairPruningTable(turns, first, second, [2]int{})}
})

// spoilCross returns what makes a solved cross need exactly so many turns. Every such cross is as likely as any other.
func spoilCross(turns int, rng *rand.Rand) cubie.Cube {
	t, a, b := crosses(), 0, 0
	for t.Distance(a, b) != turns {
		a, b = rng.IntN(t.first.Size()), rng.IntN(t.second.Size())
	}
	solution := cubie.Solved()
	for turn := 0; turns > 0; turn = (turn + 1) % cubie.TurnCount {
		if nextA, nextB := t.first.Next(a, turn), t.second.Next(b, turn); t.Distance(nextA, nextB) < turns {
			a, b, turns, solution = nextA, nextB, turns-1, solution.Apply(cubie.Turn(turn))
		}
	}
	return solution.Inverse()
}
