package solve

import (
	"context"
	"slices"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/solve/big"
)

// Phase is a named part of a solution.
type Phase = big.Phase

// SolveInPhases is [Solver.Solve] with the solution in its parts, none of them
// empty. Those of a 2x2, a 3x3 and a cube near to solved have one part.
func (s *Solver) SolveInPhases(ctx context.Context, c cube.Cube, options Options) ([]Phase, error) {
	if c.Size() >= big.MinSize {
		return s.solveBig(ctx, c, options)
	}
	moves, err := s.Solve(ctx, c, options)
	return onePhase(moves), err
}

// Check returns nil for a cube that turning can solve, and otherwise a
// [*cubie.Impossible] with the stickers at fault. It needs no table.
func Check(c cube.Cube) error {
	if c.Size() >= big.MinSize {
		return big.Check(c)
	}
	_, _, err := cubie.Read(c)
	return err
}

func onePhase(moves cube.Moves) []Phase {
	if len(moves) == 0 {
		return nil
	}
	return []Phase{{Name: "Solve the cube", Moves: moves}}
}

func join(phases []Phase) (moves cube.Moves) {
	for _, phase := range phases {
		moves = append(moves, phase.Moves...)
	}
	return moves
}

// simplify merges moves, also where phases meet, and drops the phases without any.
func simplify(phases []Phase) (simpler []Phase) {
	all, start := big.PlainTurns(join(phases)), 0
	for i, phase := range phases {
		end := min(len(big.PlainTurns(join(phases[:i+1]))), len(all))
		if end > start {
			simpler = append(simpler, Phase{Name: phase.Name, Moves: slices.Clip(all[start:end])})
			start = end
		}
	}
	return simpler
}
