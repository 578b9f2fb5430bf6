package steps

import (
	"slices"
	"strings"

	"cubist/cube"
)

// Way is one answer of a [Finder].
type Way struct {
	Moves           cube.Moves
	Inverse         cube.Moves // made on the inverse scramble, with [Options.NISS]
	PreAUF, PostAUF cube.Moves // with [Options.AUF]
}

// Len returns the number of moves, of which an AUF is none.
func (w Way) Len() int { return len(w.Moves) + len(w.Inverse) }

// Turns returns all that is turned on the cube itself, AUFs included.
func (w Way) Turns() cube.Moves { return slices.Concat(w.PreAUF, w.Moves, w.PostAUF) }

// String puts AUFs and the moves on the inverse in brackets, as cubers do.
func (w Way) String() string {
	var parts []string
	for i, moves := range []cube.Moves{w.PreAUF, w.Moves, w.PostAUF, w.Inverse} {
		switch {
		case len(moves) == 0:
		case i == 1:
			parts = append(parts, moves.String())
		default:
			parts = append(parts, "("+moves.String()+")")
		}
	}
	return strings.Join(parts, " ")
}

func movesOf(path []*turn) cube.Moves {
	moves := make(cube.Moves, len(path))
	for i, t := range path {
		moves[i] = t.move
	}
	return moves
}
