package cases

import (
	"fmt"
	"slices"
	"strings"

	"cubist/cube"
	"cubist/cube/notation"
)

// MaxAlgorithm is the most moves that a player's own algorithm may have.
const MaxAlgorithm = 60

// Check returns nil if a player's own algorithm solves the case, after some AUF.
// It may leave the cube held another way. Otherwise the error says what the
// algorithm does instead.
func (c Case) Check(algorithm cube.Moves) error {
	if len(algorithm) > MaxAlgorithm {
		return tooLong(algorithm)
	}
	solved := cube.New(c.Set.size)
	if _, ok := c.Fit(c.Position(solved), algorithm); ok {
		return nil
	}
	position := c.Set.undo(solved, algorithm)
	if !c.Set.from.Reached(c.Set.see(position)) {
		return fmt.Errorf("that breaks %s", c.Set.kept)
	}
	if other, _ := c.Set.Recognise(position); other.Case != (Case{}) {
		return fmt.Errorf("that solves %s, not %s", other.Case.Name(), c.Name())
	}
	return fmt.Errorf("that does not solve %s", c.Name())
}

func tooLong(algorithm cube.Moves) error {
	return fmt.Errorf("an algorithm may have %d moves, and this has %d", MaxAlgorithm, len(algorithm))
}

// With returns the case with a player's own algorithm in place of the usual one, if
// it passes [Case.Check]. The spelling stays; groups and comments do not.
func (c Case) With(text string) (Case, error) {
	script, err := notation.Read(c.Set.size, text)
	if err == nil {
		err = c.Check(script.Moves)
	}
	if err == nil {
		c.Algorithm = strings.Join(script.Written, " ")
	}
	return c, err
}

// Fit returns the algorithm with the AUFs that it needs to solve the case as it lies on the cube.
func (c Case) Fit(position cube.Cube, algorithm cube.Moves) (cube.Moves, bool) {
	pre, ok := c.Set.preAUF(position, algorithm)
	if !ok {
		return nil, false
	}
	moves := slices.Concat(pre, algorithm)
	if end := position.Apply(moves...); c.Set.finishes() && !end.Solved() {
		moves = append(moves, lastTurn(end))
	}
	return moves.Simplify(), true
}

// Aligned returns another algorithm for the case, with the AUF that it needs to
// start from the same picture as the case's own.
func (c Case) Aligned(algorithm string) string {
	moves, words := notation.MustParse(c.Set.size, algorithm), strings.Fields(algorithm)
	pre, _ := c.Set.preAUF(c.Position(cube.New(c.Set.size)), moves)
	if merged := slices.Concat(pre, moves[:1]).Simplify(); len(merged) <= len(pre) {
		pre, words = merged, words[1:]
	}
	return strings.TrimSpace(pre.String() + " " + strings.Join(words, " "))
}

func (s Set) preAUF(position cube.Cube, algorithm cube.Moves) (cube.Moves, bool) {
	for _, pre := range s.preAUFs() {
		if s.Done(s.heldLike(position.Apply(pre...).Apply(algorithm...), position)) {
			return pre, true
		}
	}
	return nil, false
}

// lastTurn returns the turn that solves a cube. After a rotation, it is not of U.
func lastTurn(c cube.Cube) cube.Move {
	for _, face := range cube.Faces {
		for quarters := 1; quarters < 4; quarters++ {
			if turn := cube.Turn(c.Size(), face, quarters); c.Apply(turn).Solved() {
				return turn
			}
		}
	}
	panic("cases: the cube is more than a turn from solved")
}
