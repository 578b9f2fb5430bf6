package solve

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
	"cubist/cube/solve/search"
)

// Subgroup is the positions that a few faces reach, where two small coordinates
// tell them apart. Its solutions are shortest.
type Subgroup struct {
	problem     search.Problem[cubie.Turn]
	coordinates [2]*search.Coordinate[cubie.Cube]
	// faster, if set, is the problem with one more table, which pays once searches are many.
	faster   func() *search.Problem[cubie.Turn]
	searches atomic.Int64
}

// Pocket returns the 2x2, whose DBL corner stays at home.
var Pocket = sync.OnceValue(func() *Subgroup {
	g := newSubgroup(coord.FaceTurns(cube.U)|coord.FaceTurns(cube.R)|coord.FaceTurns(cube.F),
		func(c cubie.Cube) uint64 { return packHomes(c.Corners[:]) },
		func(c cubie.Cube) uint64 { return uint64(coord.Twist(&c)) })
	g.faster = sync.OnceValue(func() *search.Problem[cubie.Turn] {
		const nearby = 6 // a table of whole positions is quick to make up to this distance
		p := g.problem
		p.Pruning = append(slices.Clip(p.Pruning), search.NewShallowPruningTable(p.Moves, p.Coordinates[0], p.Coordinates[1], nearby, [2]int{}))
		return &p
	})
	return g
})

// TwoGen returns the positions of the 3x3 that R and U reach.
var TwoGen = sync.OnceValue(func() *Subgroup {
	return newSubgroup(coord.FaceTurns(cube.U)|coord.FaceTurns(cube.R),
		func(c cubie.Cube) uint64 { return packHomes(c.Corners[:])*coord.Twists + uint64(coord.Twist(&c)) },
		func(c cubie.Cube) uint64 { return packHomes(c.Edges[:]) })
})

func packHomes(pieces []cubie.Piece) (packed uint64) {
	for _, p := range pieces {
		packed = packed<<4 | uint64(p.Home())
	}
	return packed
}

func newSubgroup(turns coord.Turns, first, second func(cubie.Cube) uint64) *Subgroup {
	g := &Subgroup{}
	p := &g.problem
	p.Moves = search.MoveSet(turns)
	for t := range cubie.Turn(cubie.TurnCount) {
		p.After = append(p.After, search.MoveSet(coord.After(t)))
	}
	apply := func(c cubie.Cube, move int) (cubie.Cube, bool) { return c.Apply(cubie.Turn(move)), true }
	for i, key := range [...]func(cubie.Cube) uint64{first, second} {
		g.coordinates[i] = search.Enumerate(p.Moves, apply, key, cubie.Solved())
		p.Coordinates = append(p.Coordinates, g.coordinates[i].MoveTable)
		p.Pruning = append(p.Pruning, search.NewPruningTable(p.Moves, p.Coordinates[i], 0))
	}
	return g
}

// RandomTwoGen returns a position of [TwoGen], each as likely as any other.
func RandomTwoGen(rng *rand.Rand) cubie.Cube {
	corners, edges := TwoGen().coordinates[0].Examples, TwoGen().coordinates[1].Examples
	for {
		c := cubie.Cube{Corners: corners[rng.IntN(len(corners))].Corners, Edges: edges[rng.IntN(len(edges))].Edges}
		if cubie.Odd(c.Corners[:]) == cubie.Odd(c.Edges[:]) {
			return c
		}
	}
}

func (g *Subgroup) bestProblem() *search.Problem[cubie.Turn] {
	const many = 500
	if g.faster != nil && g.searches.Add(1) > many {
		return g.faster()
	}
	return &g.problem
}

func (g *Subgroup) position(c cubie.Cube) []int {
	return []int{g.coordinates[0].Of(c), g.coordinates[1].Of(c)}
}

// Solutions calls found with each solution of exactly the given length, until it
// returns false. The slice is reused. The cube must belong to the subgroup.
func (g *Subgroup) Solutions(c cubie.Cube, length int, found func([]cubie.Turn) bool) {
	g.bestProblem().Solutions(context.Background(), g.position(c), length, found)
}

// Solve returns a shortest solution among those of at least the given length.
func (g *Subgroup) Solve(c cubie.Cube, atLeast int) []cubie.Turn {
	return g.bestProblem().Solve(g.position(c), atLeast)
}
