// Package square1 is the Square-1, held with yellow up, red in front and the short
// piece of the middle layer at the front left.
package square1

import (
	"fmt"
	"math/rand/v2"

	"cubist/cube/notation"
	"cubist/internal/puzzle"
)

// Puzzle is the Square-1.
type Puzzle struct{}

type outcome struct {
	position
	written notation.Sequence[move]
}

// Apply makes the moves of a text on a solved Square-1. It refuses a blocked slash.
func (Puzzle) Apply(text string) (puzzle.Outcome, error) {
	written, err := notation.Dialect[move]{Hint: "a Square-1 has / and pairs such as (1,-3)", Move: readMove}.Read(text)
	if err != nil {
		return nil, err
	}
	p, blocked := solved().applyChecked(written.Moves)
	if blocked >= 0 {
		return nil, written.Refuse(blocked, "a corner blocks this slash")
	}
	return outcome{p, written}, nil
}

// applyChecked stops at the first slash that is blocked, and returns its index or -1.
func (p position) applyChecked(moves []move) (after position, blocked int) {
	for i, m := range moves {
		if m.slash && !p.canSlash() {
			return p, i
		}
		p = p.apply(m)
	}
	return p, -1
}

func (o outcome) Moves() string { return puzzle.Write(o.written.Moves) }

func (o outcome) Remarks() []string { return o.written.Remarks }

// Solved asks for every piece to be exactly home.
func (o outcome) Solved() bool { return o.position == solved() }

func (o outcome) Order() (int64, error) {
	order, blocked := int64(1), 0
	for p := o.position; p != solved(); {
		order++
		p, blocked = p.applyChecked(o.written.Moves)
		if blocked >= 0 {
			return 0, o.written.Refuse(blocked, fmt.Sprintf("these moves have no order: a corner blocks this slash in repetition %d", order))
		}
	}
	return order, nil
}

// Scramble reaches a uniformly random state that is ready for a slash, and needs
// at least 11 moves.
func (Puzzle) Scramble(rng *rand.Rand) string {
	const fewest = 11
	s := sharedSolver()
	p := s.random(rng)
	for s.solvableIn(p, fewest-1) {
		p = s.random(rng)
	}
	return puzzle.Write(puzzle.Inverse(s.solve(p)))
}
