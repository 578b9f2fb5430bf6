// Package notation reads moves as people write and paste them: with groups,
// commutators, comments, editors' prime marks and links to other sites.
//
// The whole text is checked, and whatever is not understood is refused with its
// line and column, never skipped. To write moves, use [cube.Moves.String].
package notation

import (
	"fmt"

	"cubist/cube"
)

// Limits on one text. Input past them is refused before anything is expanded.
const (
	MaxText  = 1 << 20   // bytes
	MaxMoves = 1_000_000 // after repeats and commutators are written out
	MaxDepth = 100       // levels of brackets
)

// ErrTooLong is the refusal of a text longer than [MaxText].
var ErrTooLong = fmt.Errorf("the text is longer than the limit of %d MiB", MaxText>>20)

// Parse returns the plain moves of a text or a link, for a cube of the given
// size. A refusal that has a place in the text is an [*Error].
func Parse(size int, text string) (cube.Moves, error) {
	script, err := read(size, text, false)
	return script.Moves, err
}

// Read is [Parse] for a caller that also shows the text: it keeps the spellings
// and the comments.
func Read(size int, text string) (Script, error) { return read(size, text, true) }

// MustParse is [Parse] for texts fixed in a program. It panics on an error.
func MustParse(size int, text string) cube.Moves {
	moves, err := Parse(size, text)
	if err != nil {
		panic(err)
	}
	return moves
}

func read(size int, text string, annotate bool) (Script, error) {
	if err := cube.CheckSize(size); err != nil {
		return Script{}, err
	}
	if len(text) > MaxText {
		return Script{}, ErrTooLong
	}
	source := fold(text)
	if link, ok := source.link(); ok {
		return readLink(size, link, annotate)
	}
	return readMoves(size, source, annotate)
}
