package big

import (
	"slices"
	"sync"

	"cubist/cube"
)

// slots is the size of every orbit, the places among which turns carry a sticker:
// four on each face. Slot 4f+k is on faceOrder[f], k quarter turns clockwise from
// the face's top left quarter.
const slots = 24

// faceOrder keeps opposite faces together, so a slot's axis is slot/8.
var faceOrder = [6]cube.Face{cube.U, cube.D, cube.F, cube.B, cube.R, cube.L}

func faceNumber(face cube.Face) int { return slices.Index(faceOrder[:], face) }

// The axes, as slot/8 numbers them.
const (
	axisUD = iota
	axisFB
	axisRL
)

// orbit holds, for each slot, the slot in which its sticker belongs. Centres of one
// colour look alike, so only their face, home/4, means anything.
type orbit [slots]uint8

func unmoved() (o orbit) {
	for slot := range o {
		o[slot] = uint8(slot)
	}
	return o
}

// permuted returns the orbit in which each slot has taken the sticker of from[slot].
func (o *orbit) permuted(from *orbit) (moved orbit) {
	moved.setPermuted(o, from)
	return moved
}

// setPermuted is [orbit.permuted] without the copy. The orbit must be neither of the others.
func (o *orbit) setPermuted(before, from *orbit) {
	for slot := 0; slot < slots; slot += 4 {
		o[slot], o[slot+1], o[slot+2], o[slot+3] = before[from[slot]], before[from[slot+1]], before[from[slot+2]], before[from[slot+3]]
	}
}

func (o *orbit) inverse() (inverse orbit) {
	for slot, home := range o {
		inverse[home] = uint8(slot)
	}
	return inverse
}

// parity returns 1 if an odd number of swaps would sort the stickers.
func (o *orbit) parity() uint32 {
	var seen, swaps uint32
	for start := range o {
		for slot := o[start]; seen>>slot&1 == 0 && int(slot) != start; slot = o[slot] {
			seen |= 1 << slot
			swaps++
		}
		seen |= 1 << start
	}
	return swaps & 1
}

// where returns the slots whose stickers belong in a set of slots, a bit for each.
func (o *orbit) where(homes uint32) (found uint32) {
	for slot, home := range o {
		found |= homes >> home & 1 << slot
	}
	return found
}

// Sets of slots.
const (
	allSlots   = 1<<slots - 1
	firstFaces = 0x0f0f0f // U, F and R
)

func axisSlots(axis int) uint32 { return 0xff << (8 * axis) }

// place names an orbit by its sticker in the top left quarter of a face. On an odd
// size, that quarter takes in the middle column.
type place struct{ row, col int }

// The orbits of the 5x5. The 4x4 lacks the last two.
var (
	corners  = place{0, 0}
	wings    = place{0, 1}
	xCentres = place{1, 1}
	midges   = place{0, 2}
	tCentres = place{1, 2}
)

// sticker returns the [cube.Index] of a slot.
func (p place) sticker(size, slot int) int {
	row, col := p.row, p.col
	for range slot % 4 {
		row, col = col, size-1-row
	}
	return cube.Index(size, faceOrder[slot/4], row, col)
}

// sources returns the slot from which some moves bring a sticker to each slot.
func (p place) sources(size int, permutation []int) (from orbit) {
	var stickers [slots]int
	for slot := range stickers {
		stickers[slot] = p.sticker(size, slot)
	}
	for slot, sticker := range stickers {
		from[slot] = uint8(slices.Index(stickers[:], permutation[sticker]))
	}
	return from
}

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

// rotation is one of the 24 ways to turn the whole cube. It moves all orbits alike.
type rotation struct {
	moves    cube.Moves // for the 4x4
	from, to orbit
}

var rotations = sync.OnceValue(func() (all []rotation) {
	for _, moves := range cube.Orientations(4) {
		from := corners.sources(4, moves.Permutation(4))
		all = append(all, rotation{moves, from, from.inverse()})
	}
	return all
})

// axis returns where the rotation takes an axis.
func (r *rotation) axis(axis int) int { return int(r.to[8*axis] / 8) }

// rotationsWhere returns the rotations that pass a test.
func rotationsWhere(passes func(*rotation) bool) (found []*rotation) {
	for i := range rotations() {
		if r := &rotations()[i]; passes(r) {
			found = append(found, r)
		}
	}
	return found
}

// bringing returns the shortest rotation that takes one axis to another.
func bringing(from, to int) *rotation {
	return rotationsWhere(func(r *rotation) bool { return r.axis(from) == to })[0]
}
