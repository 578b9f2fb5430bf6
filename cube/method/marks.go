package method

import (
	"slices"

	"cubist/cube"
	"cubist/cube/method/layers"
)

// Marks says which stickers a picture should pick out, each by its [cube.Index].
type Marks struct {
	Piece []int // of the pieces that the step is about
	Place []int // where those are to go
	Dim   []int // that do not matter yet
}

// pieceColours returns, for each sticker, the colours of the piece that carries it.
func pieceColours(c cube.Cube) []layers.Piece {
	var stickers [layers.Stickers]cube.Face
	c.CopyStickers(stickers[:])
	size, colours := c.Size(), make([]layers.Piece, c.Len())
	var byPlace [1 << 6]layers.Piece
	for sticker := range colours {
		byPlace[layers.PlaceAt(layers.Widen(size, sticker))] |= layers.PieceOf(stickers[sticker])
	}
	for sticker := range colours {
		colours[sticker] = byPlace[layers.PlaceAt(layers.Widen(size, sticker))]
	}
	return colours
}

// StickersOf returns where the pieces with the given colours lie on a cube.
func StickersOf(c cube.Cube, pieces ...layers.Piece) (stickers []int) {
	for sticker, colours := range pieceColours(c) {
		if slices.Contains(pieces, colours) {
			stickers = append(stickers, sticker)
		}
	}
	return stickers
}

// Marks returns the marks on a cube: the step's Start, or whatever a learner has
// made of it. Homes are marked only on the Start.
func (s Step) Marks(c cube.Cube) Marks {
	marks := Marks{Piece: StickersOf(c, s.pieces...), Dim: s.Stage.dimmed(c, s.scheme)}
	if c != s.Start {
		return marks
	}
	for held, sticker := range s.Rotation.Permutation(c.Size()) {
		if slices.Contains(s.homes, layers.Widen(c.Size(), held)) && !slices.Contains(marks.Piece, sticker) {
			marks.Place = append(marks.Place, sticker)
		}
	}
	return marks
}

// Dim returns the stickers that do not matter yet at this stage, when the first
// layer has the given colour.
func (s Stage) Dim(c cube.Cube, base cube.Face) []int {
	return s.dimmed(c, layers.Poses(c, schemeOf(c), 0, base)[0].Scheme())
}

func (s Stage) dimmed(c cube.Cube, scheme [6]cube.Face) (dim []int) {
	for sticker, colours := range pieceColours(c) {
		var home layers.Piece
		for _, colour := range colours.Faces() {
			home |= layers.PieceOf(cube.Face(slices.Index(scheme[:], colour)))
		}
		if home.Len() > 1 && !s.Goal.Matters(home, cube.Face(slices.Index(scheme[:], c.At(sticker)))) {
			dim = append(dim, sticker)
		}
	}
	return dim
}
