package twophase

import (
	"math/bits"

	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// position is a cube as one phase sees it: see [phase1] and [phase2].
type position [5]quad

// node is a position on a walk.
type node struct {
	at     position
	parent uint16 // index in the level above
	turn   cubie.Turn
	// Filters know only one image of each position, which key numbers.
	symmetry cubie.Symmetry
	key      uint32
	turns    coord.Turns // still to try, as that image sees them
}

// noTurn is the turn that led to a root.
const noTurn = cubie.TurnCount

// phase is what differs between the two halves of the search.
type phase interface {
	// expand makes the children of the parents from next on, until the room may
	// run out. It returns how many it made, and the first parent that it left.
	expand(parents []node, next int, children []node) (made, left int)
	// complete fills in what follows from a node's position and turn.
	complete(n *node)
	// goal returns where the phase ends, and the turns with which it may end.
	goal() (position, coord.Turns)
	// turns returns the turns that the phase uses.
	turns() coord.Turns
	// lead returns the coordinate that picks the symmetry of a position.
	lead(at *position) int
	// image returns the key by a symmetry that takes that coordinate to its leader.
	image(at *position, s cubie.Symmetry) uint32
}

const (
	dominoTurns coord.Turns = 0o227227 // U and D, and half turns of the others
	exitTurns               = coord.AllTurns &^ dominoTurns
)

// phase1 sees the twist of the corners, the flip of the edges, and the place of
// the middle layer's edges.
type phase1 struct{ *steps }

const (
	twist = iota
	flip
	middlePlace
)

func (phase1) turns() coord.Turns { return coord.AllTurns }

// A phase 1 that ended with a domino turn would have been over sooner.
func (phase1) goal() (position, coord.Turns) { return position{middlePlace: middleHome}, exitTurns }

// pose makes a root of the cube after a premove, without turning the cube itself.
func (p phase1) pose(root *node, premove cubie.Turn, c *cubie.Cube) {
	corners, edges := &p.cornerAfter[premove], &p.edgeAfter[premove]
	var twists, seen uint32
	for _, corner := range c.Corners[:cubie.CornerCount-1] {
		twists = twists*3 + uint32(corners[corner%64])
	}
	for _, edge := range &c.Edges {
		seen = seen*2 + edges[edge%32]
	}
	middles := bits.Reverse16(uint16(seen>>16)) >> (16 - cubie.EdgeCount)
	root.at[twist], root.at[flip], root.at[middlePlace] = quad(twists), quad(uint16(seen)/2), quad(p.placeOf[middles])
	root.turn = noTurn
	p.complete(root)
	root.turn = premove
}

func (p phase1) member(twist quad) coord.Member { return coord.Member(p.twistClass[twist]) }

func (p phase1) key(m coord.Member, flip, place quad) uint32 {
	s := m.Symmetry()
	return uint32(m.Class())<<20 | (p.placeImage[place][s] ^ uint32(p.flipImage[flip][s]))
}

func (p phase1) complete(n *node) {
	m := p.member(n.at[twist])
	n.symmetry, n.key, n.turns = m.Symmetry(), p.key(m, n.at[flip], n.at[middlePlace]), p.afterImage[m.Symmetry()][n.turn%32]
}

func (p phase1) image(at *position, s cubie.Symmetry) uint32 {
	return p.key(p.member(at[twist]).With(s), at[flip], at[middlePlace])
}

func (p phase1) lead(at *position) int { return int(at[twist]) }

func (p phase1) expand(parents []node, next int, children []node) (made, left int) {
	for ; next < len(parents) && made+cubie.TurnCount <= len(children); next++ {
		parent := &parents[next]
		twists, flips, places := &p.twist[parent.at[twist]], &p.flip[parent.at[flip]], &p.edges[parent.at[middlePlace]]
		fromImage := &p.fromImage[parent.symmetry%coord.Upright]
		for turns := parent.turns; turns != 0; turns = turns.Rest() {
			t := fromImage[turns.First()%32]
			tw, fl, pl := quad(twists[t]), quad(flips[t]), places[t]>>orderBits
			m := p.member(tw)
			child := &children[made]
			child.at[twist], child.at[flip], child.at[middlePlace] = tw, fl, pl
			child.parent, child.turn, child.symmetry = uint16(next), t, m.Symmetry()
			child.key, child.turns = p.key(m, fl, pl), p.afterImage[m.Symmetry()][t]
			made++
		}
	}
	return made, next
}

// phase2 sees where the pieces of each layer are.
type phase2 struct{ *steps }

const (
	upCorners = iota
	downCorners
	upEdges
	downEdges
	middleEdges
)

func (phase2) turns() coord.Turns { return dominoTurns }

func (phase2) goal() (position, coord.Turns) {
	const down = (coord.CornerPlaces - 1) << orderBits
	return position{downCorners: down, downEdges: down, middleEdges: middleHome << orderBits}, dominoTurns
}

func (p phase2) position(c *cubie.Cube) position {
	corners, edges := p.quads(c.Corners[:]), p.quads(c.Edges[:])
	return position{corners[coord.Up], corners[coord.Down], edges[coord.Up], edges[coord.Down], edges[coord.Middle]}
}

// turn takes any turn, not only those of a domino.
func (p phase2) turn(to, from *position, t cubie.Turn) {
	to[upCorners], to[downCorners] = p.turnCorners(from[upCorners], t), p.turnCorners(from[downCorners], t)
	to[upEdges], to[downEdges] = p.turnEdges(from[upEdges], t), p.turnEdges(from[downEdges], t)
	to[middleEdges] = p.turnEdges(from[middleEdges], t)
}

func (p phase2) member(at *position) coord.Member {
	return coord.Member(p.cornerClass[p.lead(at)])
}

func (p phase2) key(m coord.Member, at *position) uint32 {
	s := m.Symmetry()
	edges := p.layerImage[coord.Up][at[upEdges]][s] + p.layerImage[coord.Down][at[downEdges]][s]
	return (uint32(m.Class())*eightOrders+uint32(edges))*coord.Orders + uint32(p.middleImage[at[middleEdges]&orderMask][s])
}

func (p phase2) complete(n *node) {
	m := p.member(&n.at)
	n.symmetry, n.key, n.turns = m.Symmetry(), p.key(m, &n.at), p.afterImage[m.Symmetry()][n.turn%32]&dominoTurns
}

func (p phase2) image(at *position, s cubie.Symmetry) uint32 { return p.key(p.member(at).With(s), at) }

func (p phase2) lead(at *position) int { return eightOrder(at[upCorners], at[downCorners]) }

func (p phase2) expand(parents []node, next int, children []node) (made, left int) {
	for ; next < len(parents) && made+cubie.TurnCount <= len(children); next++ {
		parent := &parents[next]
		fromImage := &p.fromImage[parent.symmetry%coord.Upright]
		for turns := parent.turns; turns != 0; turns = turns.Rest() {
			child := &children[made]
			child.parent, child.turn = uint16(next), fromImage[turns.First()%32]
			p.turn(&child.at, &parent.at, child.turn)
			p.complete(child)
			made++
		}
	}
	return made, next
}
