// Package layers reads the stickers of a 3x3 as a person does: a piece is known
// by its colours, and it is home when it lies between the centres that have them.
// Nothing here depends on how the cube is held.
package layers

import (
	"math/bits"
	"sync"

	"cubist/cube"
)

// Size is the size of cube that a [View] shows.
const Size = 3

// Stickers is the number of stickers on that cube.
const Stickers = 6 * Size * Size

// Piece is a set of one to three faces. Read as colours it names a piece, and
// read as sides of the cube it names a place.
type Piece uint8

// PieceOf returns the piece with the given colours, or the place on the given sides.
func PieceOf(faces ...cube.Face) (p Piece) {
	for _, face := range faces {
		p |= 1 << face
	}
	return p
}

// Has reports whether the face is in the set.
func (p Piece) Has(face cube.Face) bool { return p&(1<<face) != 0 }

// Len is 1 for a centre, 2 for an edge and 3 for a corner.
func (p Piece) Len() int { return bits.OnesCount8(uint8(p)) }

// Faces lists the set with the top or bottom first, then front or back.
func (p Piece) Faces() []cube.Face {
	faces := make([]cube.Face, 0, 3)
	for _, face := range [...]cube.Face{cube.U, cube.D, cube.F, cube.B, cube.R, cube.L} {
		if p.Has(face) {
			faces = append(faces, face)
		}
	}
	return faces
}

// Sides lists the faces round the top, in the order that y brings them to the front.
var Sides = [4]cube.Face{cube.F, cube.R, cube.B, cube.L}

// FaceAt returns the face that a sticker lies on.
func FaceAt(sticker int) cube.Face { return cube.Face(sticker / (Size * Size)) }

// PlaceAt returns the place that a sticker belongs to.
func PlaceAt(sticker int) Piece { return geometry().places[sticker] }

// StickersOf returns the stickers of a place. The caller must not change them.
func StickersOf(place Piece) []int { return geometry().stickers[place] }

// Sticker returns the sticker that a place has on one of its faces.
func Sticker(place Piece, face cube.Face) int {
	for _, sticker := range StickersOf(place) {
		if FaceAt(sticker) == face {
			return sticker
		}
	}
	panic("layers: the place does not touch that face")
}

// Carry returns, for each sticker, where the moves take it.
func Carry(moves ...cube.Move) []int { return cube.Moves(moves).Inverse().Permutation(Size) }

// Turn returns a turn of one face by clockwise quarters, or no move for none.
func Turn(face cube.Face, quarters int) cube.Moves {
	if quarters&3 == 0 {
		return nil
	}
	return cube.Moves{cube.Turn(Size, face, quarters)}
}

// Spin returns the rotation y by clockwise quarters, or no move for none.
func Spin(quarters int) cube.Moves {
	if quarters&3 == 0 {
		return nil
	}
	return cube.Moves{cube.Rotation(Size, cube.Y, quarters)}
}

// Amounts lists the quarters that a layer can turn by, the least effort first.
var Amounts = [4]int{0, 1, -1, 2}

type shape struct {
	places   [Stickers]Piece
	spoilt   [Stickers][8]Places // the sticker's place, unless it belongs on that face
	stickers [1 << 6][]int
	on       [6]Places // the edges and corners that touch each face
}

var geometry = sync.OnceValue(func() *shape {
	var s shape
	for sticker := range Stickers {
		together := cube.Piece(Size, sticker)
		var place Piece
		for _, other := range together {
			place |= PieceOf(FaceAt(other))
		}
		s.places[sticker], s.stickers[place] = place, together
		for _, face := range cube.Faces {
			if face != FaceAt(sticker) {
				s.spoilt[sticker][face] = place.Alone()
			}
		}
		if place.Len() > 1 {
			s.on[FaceAt(sticker)] |= place.Alone()
		}
	}
	return &s
})
