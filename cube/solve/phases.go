package solve

import (
	"context"

	"cubist/cube"
)

// Phase is a named part of a solution.
type Phase struct {
	Name  string // such as "Pair the edges"
	Moves cube.Moves
}

// SolveInPhases is [Solver.Solve] with the solution in its parts, none of them
// empty. Those of a 2x2, a 3x3 and a cube near to solved have one part.
func (s *Solver) SolveInPhases(ctx context.Context, c cube.Cube, options Options) ([]Phase, error) {
	moves, err := s.Solve(ctx, c, options)
	if len(moves) == 0 {
		return nil, err
	}
	return []Phase{{"Solve the cube", moves}}, nil
}

// Check returns nil for a cube that turning can solve, and otherwise a
// [*cubie.Impossible] with the stickers at fault. It needs no table.
func Check(c cube.Cube) error {
	_, err := read(c)
	return err
}
