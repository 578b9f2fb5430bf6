package notation

import (
	"strings"

	"cubist/cube"
)

// UnmarkedScramble returns how many of a text's moves are a scramble that has no label:
// those of its first line, if the lines after that solve the cube again. Otherwise it returns 0.
func UnmarkedScramble(size int, text string, moves cube.Moves) int {
	for line := range strings.Lines(text) {
		first, _ := Parse(size, line)
		if len(first) == 0 {
			continue
		}
		if len(first) < len(moves) && cube.New(size).Apply(moves...).Solved() {
			return len(first)
		}
		break
	}
	return 0
}
