package event

import (
	"math/rand/v2"

	"cubist/cube"
	"cubist/cube/scramble"
	"cubist/cube/solve"
	"cubist/internal/puzzle"
)

func cubeOf(size int) scrambles { return ofType(size, scramble.Full) }

func ofType(size int, kind scramble.Type) scrambles {
	return ofCube(size, func(_ *solve.Solver, rng *rand.Rand) cube.Moves {
		moves, _ := scramble.New(size, kind, rng) // the lists of events have only types that exist
		return moves
	})
}

func blindfolded(size int) scrambles {
	return ofCube(size, func(_ *solve.Solver, rng *rand.Rand) cube.Moves { return scramble.Blindfolded(size, rng) })
}

func padded() scrambles {
	return ofCube(3, func(_ *solve.Solver, rng *rand.Rand) cube.Moves { return scramble.FewestMoves(rng) })
}

func randomState4x4(heldAnyWay bool) scrambles {
	return ofCube(4, func(solver *solve.Solver, rng *rand.Rand) cube.Moves {
		moves := solver.Scramble4x4(rng)
		if heldAnyWay {
			moves = append(moves, scramble.BlindfoldedEnding(4, rng)...)
		}
		return moves
	})
}

func ofCube(size int, moves func(*solve.Solver, *rand.Rand) cube.Moves) scrambles {
	return scrambles{
		size:    size,
		random:  func(solver *solve.Solver, rng *rand.Rand) string { return moves(solver, rng).String() },
		wrapped: [...]int{4: 36, 5: 58, 6: 80, 7: 100}[size],
	}
}

func ofPuzzle(p puzzle.Puzzle) scrambles {
	return scrambles{puzzle: p, random: func(_ *solve.Solver, rng *rand.Rand) string { return p.Scramble(rng) }}
}

func inLines(s scrambles, lines, length int) scrambles {
	s.wrapped, s.lineLength = lines*length, length
	return s
}
