package layers

import (
	"math/bits"

	"cubist/cube"
)

// Places is a set of places.
type Places uint64

// Alone returns the set that holds only this place.
func (p Piece) Alone() Places { return 1 << p }

// Edges returns the four edge places of a face: its cross.
func Edges(face cube.Face) Places { return geometry().on[face] & geometry().edges }

// Corners returns the four corner places of a face.
func Corners(face cube.Face) Places { return geometry().on[face] &^ geometry().edges }

// Belt returns the four edge places between a face and its opposite.
func Belt(face cube.Face) Places {
	return geometry().edges &^ Edges(face) &^ Edges(face.Opposite())
}

// TwoLayers returns the places of the face's layer and of the one next to it.
func TwoLayers(face cube.Face) Places { return geometry().on[face] | Belt(face) }

// Holds reports whether every one of the other places is in the set.
func (ps Places) Holds(others Places) bool { return ps&others == others }

// Len returns the number of places.
func (ps Places) Len() int { return bits.OnesCount64(uint64(ps)) }

// Each yields the places in a fixed order.
func (ps Places) Each(yield func(Piece) bool) {
	for ; ps != 0 && yield(Piece(bits.TrailingZeros64(uint64(ps)))); ps &= ps - 1 {
	}
}

// Pairs returns those edges of the face's [Belt] that are in the set together
// with the corner that joins them to the face.
func (ps Places) Pairs(face cube.Face) (pairs Places) {
	for edge := range (ps & Belt(face)).Each {
		if ps.Holds((edge | PieceOf(face)).Alone()) {
			pairs |= edge.Alone()
		}
	}
	return pairs
}
