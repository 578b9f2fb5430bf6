package attempt

import (
	"strings"

	"cubist/cube"
	"cubist/cube/notation"
)

// From returns the same history as it goes from an earlier origin, which the setup
// takes to its own.
func (h *History) From(origin cube.Cube, setup cube.Moves) *History {
	scramble, rest := h.script.Split()
	earlier := NewHistory(origin, notation.Script{Moves: setup})
	earlier.script.Setup += len(scramble.Moves)
	earlier.extend(scramble)
	earlier.extend(rest)
	earlier.Seek(len(setup) + h.made)
	return earlier
}

// Text returns every move as it was spelt, with each comment at the end of a line.
// Two presses of a key are written as the half turn. [notation.Read] reads it back.
func (h *History) Text() string {
	var lines, words []string
	endLine := func(comment string) {
		lines, words = append(lines, strings.Join(append(words, "//", comment), " ")), nil
	}
	s, comments := h.script, h.script.Comments
	for place := 0; place <= len(s.Moves); place++ {
		if place == s.Setup && place > 0 {
			endLine("scramble")
		}
		for ; place >= s.Setup && len(comments) > 0 && comments[0].After <= place; comments = comments[1:] {
			endLine(comments[0].Text)
		}
		switch {
		case place == len(s.Moves):
		case h.SecondHalf(place) && len(words) > 0:
			words[len(words)-1] = s.Moves[place].Times(2).String()
		default:
			words = append(words, s.Written[place])
		}
	}
	return strings.TrimSpace(strings.Join(append(lines, strings.Join(words, " ")), "\n"))
}
