package big

import (
	"slices"

	"cubist/cube"
)

// slots is the size of every orbit. Turns carry a sticker among its orbit's slots, of which
// each face has four. Slot 4f+k is on faceOrder[f], k quarter turns clockwise from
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

// changed returns the slots whose stickers are not their own.
func (o *orbit) changed() (found uint32) {
	for slot, home := range o {
		if int(home) != slot {
			found |= 1 << slot
		}
	}
	return found
}

// Sets of slots.
const (
	allSlots   = 1<<slots - 1
	firstFaces = 0x0f0f0f // U, F and R
)

func axisSlots(axis int) uint32 { return 0xff << (8 * axis) }

// orbitKind names an orbit by its sticker in the top left quarter of a face. On an odd
// size, that quarter takes in the middle column.
type orbitKind struct{ row, col int }

// The orbits of the 5x5. The 4x4 lacks the last two.
var (
	corners  = orbitKind{0, 0}
	wings    = orbitKind{0, 1}
	xCentres = orbitKind{1, 1}
	midges   = orbitKind{0, 2}
	tCentres = orbitKind{1, 2}
)

// sticker returns the [cube.Index] of a slot.
func (kind orbitKind) sticker(size, slot int) int {
	row, col := kind.row, kind.col
	for range slot % 4 {
		row, col = col, size-1-row
	}
	return cube.Index(size, faceOrder[slot/4], row, col)
}

// sources returns the slot from which some moves bring a sticker to each slot.
func (kind orbitKind) sources(size int, permutation []int) (from orbit) {
	var stickers [slots]int
	for slot := range stickers {
		stickers[slot] = kind.sticker(size, slot)
	}
	for slot, sticker := range stickers {
		from[slot] = uint8(slices.Index(stickers[:], permutation[sticker]))
	}
	return from
}
