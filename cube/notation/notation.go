// Package notation reads moves as people write and paste them: with groups,
// commutators, comments, editors' prime marks and links to other sites.
//
// The whole text is checked, and whatever is not understood is refused with its
// line and column, never skipped. To write moves, use [cube.Moves.String].
package notation

import (
	"errors"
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

// ErrDescribesCube is the refusal of stickers or pieces where moves are wanted.
var ErrDescribesCube = errors.New("this describes a cube's stickers or pieces, not moves")

// Parse returns the plain moves of a text or a link, for a cube of the given
// size. A refusal that has a place in the text is an [*Error].
func Parse(size int, text string) (cube.Moves, error) {
	script, err := read(size, text, options{})
	return script.Moves, err
}

// Read is [Parse] for a caller that also shows the text: it keeps the spellings
// and the comments, and has the remarks.
func Read(size int, text string) (Script, error) {
	return read(size, text, options{annotate: true, spellings: true})
}

// ReadUnspelt is [Read] without [Script.Written], which takes most of the time and
// memory of a long text.
func ReadUnspelt(size int, text string) (Script, error) {
	return read(size, text, options{annotate: true})
}

// ReadFewestMoves is [Read] for a 3x3 in the fewest-moves event, where plain
// round brackets, like ^( ), hold moves on the inverse.
func ReadFewestMoves(text string) (Script, error) {
	return read(usualSize, text, options{annotate: true, spellings: true, fewestMoves: true})
}

// MustParse is [Parse] for texts fixed in a program. It panics on an error.
func MustParse(size int, text string) cube.Moves {
	moves, err := Parse(size, text)
	if err != nil {
		panic(err)
	}
	return moves
}

// Input is a text that may be moves or the description of a cube.
type Input struct {
	Script // a description has only Remarks

	Cube          cube.Cube // the one described, or a solved one after the moves
	Described     bool
	ColourLetters bool // the description names colours (WRGYOB), not faces
}

// ReadInput reads moves for a cube of the given size, or the description of a
// cube of any size: stickers, a net, or pieces in Reid's notation. A described
// cube has every colour complete, but turning may not be able to reach it.
// Described is set on a refusal too, and so is Cube if only its colours are miscounted.
func ReadInput(size int, text string) (Input, error) {
	if isFaceletString(text) {
		if input, err := readFacelets(text); err == nil {
			return input, nil
		}
	}
	if d, ok := asDescription(text); ok {
		return d.read()
	}
	script, err := Read(size, text)
	if err != nil {
		return Input{}, err
	}
	if resemblesStickers(text) {
		script.Remarks = append(script.Remarks, "these letters were read as moves, since they are too few for a cube's stickers")
	}
	return Input{Script: script, Cube: cube.New(size).Apply(script.Moves...)}, nil
}

// ReadCube is [ReadInput] for a text that can only be a description.
func ReadCube(text string) (Input, error) {
	if len(text) > maxDescription {
		return Input{Described: true}, errors.New("this is too long to describe a cube")
	}
	return scanDescription(text).read()
}

func read(size int, text string, how options) (Script, error) {
	if err := cube.CheckSize(size); err != nil {
		return Script{}, err
	}
	if len(text) > MaxText {
		return Script{}, ErrTooLong
	}
	if DescribesCube(text) {
		return Script{}, ErrDescribesCube
	}
	source := fold(text)
	if link, ok := source.link(); ok {
		return readLink(size, link, how)
	}
	return readMoves(size, source, how)
}
