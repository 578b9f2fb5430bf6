package steps

import (
	"cmp"
	"math/bits"
	"slices"
	"sort"
)

// pattern holds, for each place, the set of stickers that may lie there.
type pattern [places]uint64

const anySticker = ^uint64(0)

func anything() (p pattern) {
	for place := range p {
		p[place] = anySticker
	}
	return p
}

func (p *pattern) matches(position *permutation) bool {
	for place, sticker := range position {
		if p[place]>>(sticker%places)&1 == 0 {
			return false
		}
	}
	return true
}

func (p *pattern) and(other *pattern) (both pattern) {
	for place := range both {
		both[place] = p[place] & other[place]
	}
	return both
}

// after returns the pattern as a move leaves it.
func (p *pattern) after(move *permutation) (moved pattern) {
	for place, from := range move {
		moved[place] = p[from]
	}
	return moved
}

// placesOf returns the places that take exactly the given set.
func (p *pattern) placesOf(set uint64) (found uint64) {
	for place, wanted := range p {
		if wanted == set {
			found |= 1 << place
		}
	}
	return found
}

// fills reports whether the set has just enough stickers for the places that take it.
func (p *pattern) fills(set uint64) bool {
	return set != anySticker && bits.OnesCount64(p.placesOf(set)) == bits.OnesCount64(set)
}

// narrow takes from each set the stickers that cannot lie there after all: their
// piece does not fit the slot, or they are all needed elsewhere. Ignored slots
// stay ignored. It reports false if no cube can match.
func (g *geometry) narrow(p *pattern) bool {
	for before := (pattern{}); before != *p; {
		before = *p
		for _, slot := range g.slots {
			if slices.ContainsFunc(slot, func(place int) bool { return p[place] != anySticker }) {
				g.narrowSlot(p, slot)
			}
		}
		for _, set := range *p {
			if set != anySticker && bits.OnesCount64(p.placesOf(set)) > bits.OnesCount64(set) {
				return false
			}
			if !p.fills(set) {
				continue
			}
			for place, other := range p {
				if other != set && other != anySticker {
					p[place] &^= set
				}
			}
		}
	}
	return true
}

func (g *geometry) narrowSlot(p *pattern, slot []int) {
	var fitting [3]uint64
	for i := range g.rotations {
		rotation := &g.rotations[i]
		if slices.ContainsFunc(slot, func(place int) bool { return p[place]>>rotation[place]&1 == 0 }) {
			continue
		}
		for side, place := range slot {
			fitting[side] |= 1 << rotation[place]
		}
	}
	for side, place := range slot {
		p[place] = fitting[side]
	}
}

// classes returns sets of stickers that fill their places, with one sticker of
// each piece at most. Where these lie is all that the pruning table knows of a
// position; what else the pattern asks for is tested at the end of a way.
func (g *geometry) classes(p *pattern) (classes []uint64) {
	sets := slices.Clone(p[:])
	sort.Slice(sets, func(i, j int) bool {
		return cmp.Or(bits.OnesCount64(sets[i])-bits.OnesCount64(sets[j]), cmp.Compare(sets[i], sets[j])) < 0
	})
	var covered uint64
	for _, set := range slices.Compact(sets) {
		pieces, usable := covered, p.fills(set)
		for rest := set; rest != 0 && usable; rest &= rest - 1 {
			piece := g.pieceOf[bits.TrailingZeros64(rest)]
			usable = pieces&piece == 0
			pieces |= piece
		}
		if usable {
			classes, covered = append(classes, set), pieces
		}
	}
	return classes
}

// outline returns a pattern that takes whatever any of these does.
func outline(patterns []pattern) (union pattern) {
	for i := range patterns {
		for place, set := range patterns[i] {
			union[place] |= set
		}
	}
	return union
}

// isSubgroup reports whether the pattern only asks for stickers to be among their
// like, as on the solved cube. Then a position matches if its inverse does.
func (p *pattern) isSubgroup() bool {
	return !slices.ContainsFunc(p[:], func(set uint64) bool { return set != anySticker && p.placesOf(set) != set })
}
