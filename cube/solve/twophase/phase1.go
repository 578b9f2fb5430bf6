package twophase

import (
	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// phase1 sees the twist of the corners, the flip of the edges, and the place of
// the middle layer's edges. It works on images alone, whose twist represents its class:
// then all its move tables fit in the processor's fastest cache.
type phase1 struct{ *moveTables }

// A key holds the class of the twist, the place and the flip.
const (
	flipBits  = 11
	placeBits = 9
	classAt   = flipBits + placeBits

	dominoKey = middleHome << flipBits
)

func unpack(key uint32) (class uint8, place, flip uint16) {
	return uint8(key >> classAt), uint16(key>>flipBits) % (1 << placeBits), uint16(key) % coord.Flips
}

// key returns the key of the image that takes a twist to its representative.
func (p phase1) key(twist coord.SymCoord, place, flip uint16) uint32 {
	s := twist.Symmetry()
	low, high := p.flipImage.rows(flip)
	return uint32(twist.Class())<<classAt | p.placeImage[place][s] ^ uint32(low[s]^high[s])
}

func (p phase1) keyOf(c *cubie.Cube) uint32 {
	return p.key(coord.SymCoord(p.twistClass[coord.Twist(c)]), p.placeOf[coord.Slots(c.Edges[:], coord.Middle)], uint16(coord.Flip(c)))
}

func (phase1) turns() coord.Turns { return coord.AllTurns }
func (phase1) class(n *node) int  { return int(n.key >> classAt) }

// A phase 1 that ended with a domino turn would have been over sooner.
func (phase1) goal() node { return node{key: dominoKey, turns: exitTurns} }

func (p phase1) otherKey(n *node, s cubie.Symmetry) uint32 {
	class, place, flip := unpack(n.key)
	return p.key(coord.NewSymCoord(int(class), s), place, flip)
}

func (p phase1) expand(parents []node, next int, children []node) (made, left int) {
	for ; next < len(parents) && made+cubie.TurnCount <= len(children); next++ {
		parent := &parents[next]
		class, place, flip := unpack(parent.key)
		twists, places := &p.twist[class], &p.edges[place]
		low, high := p.flip.rows(flip)
		image := &p.images[parent.symmetry%coord.Upright]
		for turns := parent.turns; turns != 0; turns = turns.Rest() {
			t := turns.First()
			twist, child := coord.SymCoord(twists[t]), &children[made]
			child.key = p.key(twist, uint16(places[t]>>orderBits), low[t]^high[t])
			turn, s := image.from[t], image.then[twist.Symmetry()]
			child.parent, child.turn, child.symmetry = uint16(next), turn, s
			child.turns = p.images[s%coord.Upright].after[turn%32]
			made++
		}
	}
	return made, next
}
