package puzzle

import (
	"fmt"
	"strings"
)

// Inverse returns the moves that undo some.
func Inverse[M interface{ Inverse() M }](moves []M) []M {
	inverse := make([]M, len(moves))
	for i, m := range moves {
		inverse[len(moves)-1-i] = m.Inverse()
	}
	return inverse
}

// Write returns moves with a blank between each.
func Write[M fmt.Stringer](moves []M) string {
	words := make([]string, len(moves))
	for i, m := range moves {
		words[i] = m.String()
	}
	return strings.Join(words, " ")
}

// Clockwise returns a turn by some steps as one from 0 to less than a full turn.
func Clockwise(steps, full int) int { return (steps%full + full) % full }

// Shorter returns a turn by some steps as the shorter way round, and half a turn as clockwise.
func Shorter(steps, full int) int {
	back := (full - 1) / 2
	return Clockwise(steps+back, full) - back
}
