// Package scramble makes scrambles that are fair for competition and useful for
// practice. They depend on the source of randomness alone: a seed gives the same
// ones on every machine, since only the solver's built-in tables are used.
package scramble

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/solve"
)

// Type says which pieces of a 3x3 a scramble mixes. The cross is on D.
type Type string

// The types. Only [Full] exists for other sizes.
const (
	Full      Type = "full"
	F2L       Type = "f2l"     // all but the cross
	LastLayer Type = "ll"      // the U layer
	OLL       Type = "oll"     // the U layer, never already oriented
	PLL       Type = "pll"     // the U layer, oriented
	Edges     Type = "edges"   // the edges
	Corners   Type = "corners" // the corners
	TwoGen    Type = "2gen"    // whatever R and U reach, with those turns alone
)

// Types returns every type, [Full] first.
func Types() []Type { return []Type{Full, F2L, LastLayer, OLL, PLL, Edges, Corners, TwoGen} }

// Random returns a competition scramble: on the 2x2 and 3x3 one that reaches a
// uniformly random state, and on larger cubes 40, 60, 80 or 100 random moves.
func Random(size int, rng *rand.Rand) cube.Moves {
	switch size {
	case 2:
		return cubie.Moves(2, pocket(rng))
	case 3:
		return reach(randomState(Full, rng), nil, nil, 0)
	}
	return cube.RandomMoves(size, 20*(size-2), rng)
}

// New is [Random] for any type.
func New(size int, kind Type, rng *rand.Rand) (cube.Moves, error) {
	switch {
	case !slices.Contains(Types(), kind):
		return nil, fmt.Errorf("%q is no type of scramble", kind)
	case kind == Full:
		return Random(size, rng), nil
	case size != 3:
		return nil, fmt.Errorf("%s scrambles are for the 3x3, not the %dx%[2]d", kind, size)
	case kind == TwoGen:
		return cubie.Moves(3, solve.TwoGen().Solve(randomState(kind, rng).Inverse(), shortestDisguise)), nil
	}
	return ToPieces(randomState(kind, rng), rng), nil
}

// pocket makes every 2x2 scramble as long as the hardest needs, so that its
// length gives nothing away.
func pocket(rng *rand.Rand) []cubie.Turn {
	const fewest, hardest = 4, 11 // the first is the WCA's rule
	free := slices.DeleteFunc(cubie.Anything().MoveCorners, func(slot int) bool { return slot == cubie.DBL })
	for {
		// Two edges, which a 2x2 lacks, make up for an odd order of the corners.
		c := cubie.Random(cubie.Freedom{MoveCorners: free, TwistCorners: free, MoveEdges: []int{cubie.UR, cubie.UF}}, rng)
		easy := false
		for length := range fewest {
			solve.Pocket().Solutions(c, length, func([]cubie.Turn) bool { easy = true; return false })
		}
		if !easy {
			return solve.Pocket().Solve(c.Inverse(), hardest)
		}
	}
}

func randomState(kind Type, rng *rand.Rand) cubie.Cube {
	for {
		var c cubie.Cube
		if kind == TwoGen {
			c = solve.RandomTwoGen(rng)
		} else {
			c = cubie.Random(freedom(kind), rng)
		}
		oriented := cubie.TotalTwist(c.Corners[:])+cubie.TotalTwist(c.Edges[:]) == 0
		if !nearlySolved(c) && (kind != OLL || !oriented) {
			return c
		}
	}
}

// nearlySolved reports whether one turn would do, which the WCA rules out.
func nearlySolved(c cubie.Cube) bool {
	for t := range cubie.Turn(cubie.TurnCount) {
		if c == t.Cube() {
			return true
		}
	}
	return c == cubie.Solved()
}

func freedom(kind Type) cubie.Freedom {
	free := cubie.Anything()
	switch kind {
	case F2L:
		free.MoveEdges = slices.Delete(free.MoveEdges, cubie.DR, cubie.DB+1)
	case LastLayer, OLL, PLL:
		free.MoveCorners, free.MoveEdges = free.MoveCorners[:cubie.DFR], free.MoveEdges[:cubie.DR]
	case Edges:
		free.MoveCorners = nil
	case Corners:
		free.MoveEdges = nil
	}
	if free.TwistCorners, free.FlipEdges = free.MoveCorners, free.MoveEdges; kind == PLL {
		free.TwistCorners, free.FlipEdges = nil, nil
	}
	return free
}
