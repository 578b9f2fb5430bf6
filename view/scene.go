package view

import (
	"cubist/cube"
	"cubist/internal/drawing"
	"cubist/internal/scheme"
)

// Mark is how a sticker stands out or steps back.
type Mark uint8

// The marks. A marked sticker carries a sign, so it shows without colour too.
const (
	Unmarked    Mark = iota
	Dimmed           // does not matter yet: grey
	Piece            // the piece in question: ●
	Place            // where that piece belongs: ○
	DimmedPlace      // likewise, where what lies there now does not matter: grey, with ○
	Wrong            // cannot be right: ✕
	Cursor           // being painted: ◆
	Blank            // not painted yet: grey
	BlankCursor      // being painted for the first time: grey, with ◆
)

func (m Mark) isGrey() bool { return m == Dimmed || m == DimmedPlace || m == Blank || m == BlankCursor }

func (m Mark) sign() drawing.Sign {
	return [...]drawing.Sign{
		Piece: drawing.Dot, Place: drawing.Ring, DimmedPlace: drawing.Ring, Wrong: drawing.Cross, Cursor: drawing.Diamond, BlankCursor: drawing.Diamond,
	}[m]
}

// Marks holds a mark for each sticker index.
type Marks [cube.MaxStickers]Mark

// Set gives the stickers a mark.
func (ms *Marks) Set(mark Mark, stickers ...int) {
	for _, sticker := range stickers {
		ms[sticker] = mark
	}
}

// Scene is a cube with all that is drawn on it. Every picture takes the same one.
type Scene struct {
	Cube  cube.Cube
	Marks Marks
	Next  cube.Move // if not zero, an arrow shows which way it will turn

	// The solid picture draws the layers of Turning short of their place by the
	// share Remaining of that move, which Cube already includes.
	Turning   cube.Move
	Remaining float64
}

// sticker returns a sticker's polygon, still without its points.
func (t *Theme) sticker(s *Scene, index int) drawing.Polygon {
	p := drawing.Polygon{Colour: t.Scheme[s.Cube.At(index)], Sign: s.Marks[index].sign(), ID: index + 1}
	if s.Marks[index].isGrey() {
		p.Colour = scheme.Grey
	}
	return p
}

func tooSmall(width int) Block { return Wrap(width, "The window is too small for this cube.") }

// bandOn returns the middles of the stickers that one layer of a move has on a
// face, in the direction in which they slide.
func bandOn(m cube.Move, layer int, normal cube.Point) []cube.Point {
	n, ahead := m.Size(), normal.Rotate(m.Axis(), max(-1, min(signedQuarters(m), 1)))
	row := make([]cube.Point, n)
	for i := range row {
		for axis := range normal {
			row[i][axis] = n*normal[axis] + (2*i+1-n)*ahead[axis]
		}
		row[i][m.Axis()] = n - 1 - 2*layer
	}
	return row
}

// signedQuarters returns a move's amount about its axis, the way that a hand
// turns it: a half turn goes clockwise as seen from its own face.
func signedQuarters(m cube.Move) int {
	face, _, _, quarters := m.FromFace()
	if face.Positive() {
		return quarters
	}
	return -quarters
}
