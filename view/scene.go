package view

import "cubist/cube"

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

func (m Mark) sign() rune {
	return [...]rune{Piece: '●', Place: '○', DimmedPlace: '○', Wrong: '✕', Cursor: '◆', BlankCursor: '◆'}[m]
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
	Next  cube.Move // if not zero, arrows show which way it will turn

	// The solid picture draws the layers of Turning short of their place by the
	// share Remaining of that move, which Cube already includes.
	Turning   cube.Move
	Remaining float64
}

// heading returns the direction in which a move's layers slide across a sticker,
// or zero if they do not.
func heading(m cube.Move, sticker int) cube.Point {
	if m.Quarters() == 0 || !m.Turns(cube.Position(m.Size(), sticker)) {
		return cube.Point{}
	}
	face, _, _ := cube.Locate(m.Size(), sticker)
	if face.Axis() == m.Axis() {
		return cube.Point{}
	}
	return face.Normal().Rotate(m.Axis(), max(-1, min(signedQuarters(m), 1)))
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
