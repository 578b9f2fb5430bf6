// Package cubeview draws a cube, flat or in 3D, with its marks and arrows. Each view takes a
// [Scene] and a size, and returns a block that is no larger than the picture.
package cubeview

import (
	"cubist/cube"
	"cubist/internal/drawing"
	"cubist/internal/scheme"
	"cubist/view"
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

// Scene is a cube with all that is drawn on it. Every view takes the same one.
type Scene struct {
	Cube  cube.Cube
	Marks Marks
	Next  cube.Move // if not zero, an arrow shows which way it will turn

	// A view in 3D draws the layers of Turning short of their place by the
	// share Remaining of that move, which Cube already includes.
	Turning   cube.Move
	Remaining float64
}

// sticker returns a sticker's polygon, still without its points.
func (s *Scene) sticker(t *view.Theme, index int) drawing.Polygon {
	p := drawing.Polygon{Colour: t.Scheme[s.Cube.At(index)], Sign: s.Marks[index].sign(), ID: index + 1}
	if s.Marks[index].isGrey() {
		p.Colour = scheme.Grey
	}
	return p
}

func tooSmall(width int) view.Block {
	return view.Wrap(width, "The window is too small for this cube.")
}
