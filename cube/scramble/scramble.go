// Package scramble makes scrambles that are fair for competition and useful for
// practice. They depend on the source of randomness alone: a seed gives the same
// ones on every machine, whatever tables are cached.
package scramble

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/solve"
)

// Random returns a scramble that reaches a uniformly random state of the 2x2 or 3x3,
// and on larger cubes 40, 60, 80 or 100 random moves. The 4x4's random state needs
// large tables: see [solve.Solver.Scramble4x4].
func Random(size int, rng *rand.Rand) cube.Moves {
	switch size {
	case 2:
		return pocket(Full, rng)
	case 3:
		return reach(randomState(3, Full, rng), nil, nil, nil)
	}
	return cube.RandomMoves(size, 20*(size-2), rng)
}

// New is [Random] for any type.
func New(size int, kind Type, rng *rand.Rand) (cube.Moves, error) {
	switch {
	case kind == Full:
		return Random(size, rng), nil
	case kind.Size() == 0:
		return nil, fmt.Errorf("%q is no type of scramble", kind)
	case kind.Size() != size:
		return nil, fmt.Errorf("%s scrambles are for the %dx%[2]d, not the %dx%[3]d", kind, kind.Size(), size)
	case size == 2:
		return pocket(kind, rng), nil
	case kind == TwoGen:
		return cubie.Moves(3, solve.TwoGen().Solve(randomState(3, kind, rng).Inverse(), shortestDisguise)), nil
	}
	return ToPieces(randomState(3, kind, rng), rng), nil
}

// pocket makes every 2x2 scramble as long as the hardest needs, so that its
// length gives nothing away.
func pocket(kind Type, rng *rand.Rand) cube.Moves {
	const hardest = 11
	return cubie.Moves(2, solve.Pocket().Solve(randomState(2, kind, rng).Inverse(), hardest))
}

// FewestMoves returns a scramble for a uniformly random 3x3 that opens and closes
// with R' U' F, so that it shares no useful start or end with a solution.
func FewestMoves(rng *rand.Rand) cube.Moves {
	padding := []cubie.Turn{cubie.NewTurn(cube.R, 3), cubie.NewTurn(cube.U, 3), cubie.NewTurn(cube.F, 1)}
	return reach(randomState(3, Full, rng), padding, padding, func(middle []cubie.Turn) bool {
		return len(middle) > 0 && middle[0].Face().Axis() != cube.Z && middle[len(middle)-1].Face().Axis() != cube.X
	})
}

// BlindfoldedEnding returns up to two moves that leave a cube held in any of the 24 ways.
func BlindfoldedEnding(size int, rng *rand.Rand) cube.Moves {
	layers := size // an even cube is rotated; on an odd one, wide moves take the centres along
	if size%2 == 1 {
		layers = size/2 + 1
	}
	tilt := []struct {
		face     cube.Face
		quarters int
	}{{cube.R, 0}, {cube.R, 1}, {cube.R, 2}, {cube.R, 3}, {cube.F, 1}, {cube.F, 3}}[rng.IntN(6)]
	return cube.Moves{cube.TurnLayers(size, tilt.face, 1, layers, tilt.quarters), cube.TurnLayers(size, cube.U, 1, layers, rng.IntN(4))}.Simplify()
}

// Blindfolded is [Random] for an odd size, with a [BlindfoldedEnding] that merges
// with no move before it.
func Blindfolded(size int, rng *rand.Rand) cube.Moves {
	ending := BlindfoldedEnding(size, rng)
	joins := func(last cube.Axis) bool { return len(ending) == 0 || last != ending[0].Axis() }
	if size == 3 {
		return slices.Concat(reach(randomState(3, Full, rng), nil, nil, func(turns []cubie.Turn) bool {
			return joins(turns[len(turns)-1].Face().Axis())
		}), ending)
	}
	for {
		if moves := Random(size, rng); joins(moves[len(moves)-1].Axis()) {
			return slices.Concat(moves, ending)
		}
	}
}
