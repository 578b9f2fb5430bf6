package square1

import (
	"math/bits"

	"cubist/internal/puzzle"
)

// slots is how many steps of 30° go round a layer. An edge fills one, and a corner two.
const slots = 12

// position holds, for each slot, the slot in which its content starts. The top's
// slots come first and then the bottom's, each clockwise as seen from outside and
// from the front end of the slash's cut. So the right half is the slots 6 to 17.
type position struct {
	from [2 * slots]uint8
	// kinked means that the right half of the middle layer is upside down.
	kinked bool
}

func solved() (p position) {
	for slot := range p.from {
		p.from[slot] = uint8(slot)
	}
	return p
}

// part is what fills a slot.
type part uint8

const (
	cornerStart part = iota
	cornerEnd
	edge
)

// partOf returns what starts in a slot: the top begins with a corner, the bottom with an edge.
func partOf(home uint8) part { return part((home + 2*(home/slots)) % 3) }

// canSlash reports whether no corner lies across the cut.
func (p *position) canSlash() bool {
	for slot := 0; slot < len(p.from); slot += slots / 2 {
		if partOf(p.from[slot]) == cornerEnd {
			return false
		}
	}
	return true
}

// apply makes a move, whether or not a corner blocks it.
func (p position) apply(m move) position {
	after := p
	if m.slash {
		copy(after.from[slots/2:slots], p.from[slots:])
		copy(after.from[slots:], p.from[slots/2:slots])
		after.kinked = !p.kinked
		return after
	}
	for layer, steps := range [2]int{m.top, m.bottom} {
		from, to, turn := p.from[layer*slots:][:slots], after.from[layer*slots:][:slots], clockwise(steps)
		copy(to[turn:], from)
		copy(to, from[slots-turn:])
	}
	return after
}

func clockwise(steps int) int { return puzzle.Clockwise(steps, slots) }

func (p position) applyAll(moves []move) position {
	for _, m := range moves {
		p = p.apply(m)
	}
	return p
}

// shape returns a bit for each slot that holds an edge, and one more for the
// parity of the pieces' order.
func (p position) shape() (shape uint32) {
	var seen uint32
	swaps := 0
	for slot, home := range p.from {
		if partOf(home) == edge {
			shape |= 1 << slot
		}
		if partOf(home) != cornerEnd {
			swaps += bits.OnesCount32(seen >> home)
			seen |= 1 << home
		}
	}
	return shape<<1 | uint32(swaps&1)
}

// brokenBonds counts the slots that are not followed by their neighbour from home.
func (p *position) brokenBonds() (count int) {
	next := func(slot uint8) uint8 { return slot/slots*slots + (slot+1)%slots }
	for slot, home := range p.from {
		if p.from[next(uint8(slot))] != next(home) {
			count++
		}
	}
	return count
}
