package big

import (
	"slices"
	"sync"

	"cubist/cube"
)

// edgeSlots describes the slots of an orbit of row 0, where each of the 12 edges has
// a slot on either of its faces.
type edgeSlots struct {
	across orbit       // the other slot of the same edge
	facing [6][6]uint8 // by its own face and that across the edge: the slot, plus 1
	// high holds the slots on U and D, and those of the E slice that are on R and L.
	// Only quarter turns of R and L, and wide quarter turns, mix them with the low ones.
	high    uint32
	edge    orbit      // the number of the edge, in the S, M and E slices in turn
	highLow [2][12]int // each edge's high and low slot
}

var edges = sync.OnceValue(func() *edgeSlots {
	e := &edgeSlots{}
	next := [...]int{axisFB: 0, axisRL: 4, axisUD: 8}
	for slot := range slots {
		piece := cube.Piece(5, midges.sticker(5, slot))
		for other := range slots {
			if other != slot && slices.Contains(piece, midges.sticker(5, other)) {
				e.across[slot] = uint8(other)
			}
		}
		other := int(e.across[slot])
		e.facing[slot/4][other/4] = uint8(slot + 1)
		if slot/8 == axisUD || slot/8 == axisRL && other/8 == axisFB {
			edge := &next[3-slot/8-other/8] // by the axis that the edge lies along
			e.high |= 1 << slot
			e.edge[slot], e.edge[other] = uint8(*edge), uint8(*edge)
			e.highLow[0][*edge], e.highLow[1][*edge] = slot, other
			*edge++
		}
	}
	return e
})
