package exchange

import (
	"regexp"
	"strings"

	"cubist/internal/event"
	"cubist/internal/records/timing"
)

// scrambleStyles tells puzzles by their competition scrambles. The first that fits counts.
var scrambleStyles = []struct {
	puzzle event.Event
	moves  int // at least
	marks  string
}{
	{"mgmp", 1, `R(\+\+|--)`},
	{"clkwca", 1, `ALL\d`},
	{"sqrs", 1, `\d\) ?/`},
	{"777wca", 90, `3[URFDLB]w`},
	{"666wca", 70, `3[URFDLB]w`},
	{"555wca", 56, `w`},
	{"444wca", 30, `w`},
	{"pyrso", 7, `^([URLB]'? )+([urlb]'? ?)+$`},
	{"skbso", 7, `^([URLB]'? ?){7,12}$`},
	{"222so", 7, `^([URF]['2]? ?){7,12}$`},
}

// guessPuzzle returns the puzzle of a file that does not name it, from its first scrambles.
func guessPuzzle(solves []timing.Solve) event.Event {
	solves = solves[:min(len(solves), 50)]
	for _, style := range scrambleStyles {
		marks, fitting := regexp.MustCompile(style.marks), 0
		for _, solve := range solves {
			moves := strings.Fields(solve.Scramble[:min(len(solve.Scramble), 1000)])
			if len(moves) >= style.moves && marks.MatchString(strings.Join(moves, " ")) {
				fitting++
			}
		}
		if fitting > len(solves)/2 {
			return style.puzzle
		}
	}
	return event.Cube(3)
}
