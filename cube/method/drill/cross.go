package drill

import (
	"math/rand/v2"
	"sync"

	"cubist/cube/cubie"
	"cubist/cube/solve/search"
)

// crossLength returns a function that looks up how many turns a cube's cross needs.
// Drawing crosses takes thousands of answers, for which a search is too slow.
var crossLength = sync.OnceValue(func() func(cubie.Cube) int {
	turns := search.FirstMoves(cubie.TurnCount)
	twoEdges := func(first, second int) *search.Coordinate[cubie.Cube] {
		return search.Enumerate(turns,
			func(c cubie.Cube, turn int) (cubie.Cube, bool) { return c.Apply(cubie.Turn(turn)), true },
			func(c cubie.Cube) [2]cubie.Piece {
				where := c.Inverse()
				return [2]cubie.Piece{where.Edges[first], where.Edges[second]}
			}, cubie.Solved())
	}
	a, b := twoEdges(cubie.DR, cubie.DF), twoEdges(cubie.DL, cubie.DB)
	table := search.NewPairPruningTable(turns, a.MoveTable, b.MoveTable, [2]int{})
	return func(c cubie.Cube) int { return table.Distance(a.Of(c), b.Of(c)) }
})

// crossOfLength returns a mixed cube whose cross needs exactly so many turns. Every such cube is as likely as any other.
func crossOfLength(turns int, rng *rand.Rand) cubie.Cube {
	length, anything := crossLength(), cubie.Anything()
	for {
		if c := cubie.Random(anything, rng); length(c) == turns {
			return c
		}
	}
}
