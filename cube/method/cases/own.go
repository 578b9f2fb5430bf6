package cases

import (
	"errors"
	"fmt"
	"slices"

	"cubist/cube"
	"cubist/cube/method/layers"
)

// MaxAlgorithm is the most moves that a player's own algorithm may have.
const MaxAlgorithm = 60

// Check returns nil if a player's own algorithm solves the case, after some turn
// of the top. It may leave the cube held another way. Otherwise the error says
// what the algorithm does instead.
func (c Case) Check(algorithm cube.Moves) error {
	if len(algorithm) > MaxAlgorithm {
		return fmt.Errorf("an algorithm may have %d moves, and this has %d", MaxAlgorithm, len(algorithm))
	}
	if _, ok := c.Fit(c.Position(cube.New(layers.Size)), algorithm); ok {
		return nil
	}
	for _, other := range c.Set.Cases() {
		if _, ok := other.Fit(other.Position(cube.New(layers.Size)), algorithm); ok {
			return fmt.Errorf("that solves %s, not %s", other.Name(), c.Name())
		}
	}
	if c.Set != F2L && !F2L.Done(uprightAfter(cube.New(layers.Size), algorithm)) {
		return errors.New("that breaks the first two layers")
	}
	return fmt.Errorf("that does not solve %s", c.Name())
}

// Fit returns the algorithm with the turn of the top that it needs first, and for
// PLL the last turn too, to solve the case as it lies on the cube.
func (c Case) Fit(position cube.Cube, algorithm cube.Moves) (cube.Moves, bool) {
	for _, before := range layers.Amounts {
		moves := slices.Concat(layers.Turn(cube.U, before), algorithm)
		if !c.Set.Done(uprightAfter(position, moves)) {
			continue
		}
		if c.Set == PLL {
			end := position.Apply(moves...)
			top := layers.See(end).Face(layers.See(position).Colour(cube.U))
			for _, after := range layers.Amounts {
				if last := layers.Turn(top, after); end.Apply(last...).Solved() {
					moves = append(moves, last...)
				}
			}
		}
		return moves.Simplify(), true
	}
	return nil, false
}

// uprightAfter returns the cube after the moves, held again as it was before them.
func uprightAfter(c cube.Cube, moves cube.Moves) cube.Cube {
	end := c.Apply(moves...)
	return end.Apply(layers.HoldLike(end, c)...)
}
