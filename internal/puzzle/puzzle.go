// Package puzzle says what cubist does with the competition puzzles that are no
// cubes. Each has a package of its own below this one, and all are pure.
package puzzle

import (
	"math/rand/v2"

	"cubist/internal/drawing"
)

// Puzzle is one kind of puzzle. Its methods may be called from any goroutine.
type Puzzle interface {
	// Apply makes the moves of a text on a solved puzzle.
	Apply(text string) (Outcome, error)
	// Scramble returns an official scramble, which depends on rng alone.
	Scramble(rng *rand.Rand) string
}

// Outcome is a sequence of moves, and the position that it leaves.
type Outcome interface {
	// Moves returns the moves written out, as a scramble sheet spells them.
	Moves() string
	// Remarks say which reading was taken where the text has two.
	Remarks() []string
	// Solved reports whether the puzzle looks solved, however it is held.
	Solved() bool
	// Order returns how often the moves repeat before the puzzle is back as it began.
	Order() (int64, error)
	// Draw shows every side of the puzzle.
	Draw() drawing.Drawing
}
