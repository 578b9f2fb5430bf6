package twophase

import (
	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// phase2 sees where the pieces of each layer are.
type phase2 struct{ *moveTables }

type position struct {
	corners [2]quad // by [coord.Layer]
	edges   [3]quad
}

func solvedPosition() position {
	const down = (coord.CornerPlaces - 1) << orderBits
	return position{[...]quad{0, down}, [...]quad{0, down, middleHome << orderBits}}
}

func (phase2) turns() coord.Turns { return dominoTurns }
func (phase2) class(n *node) int  { return int(n.key / coord.Orders / eightOrders) }

func (p phase2) goal() node {
	goal := []node{{at: solvedPosition(), turn: noTurn}}
	p.complete(goal)
	return goal[0]
}

func (p phase2) turn(to, from *position, t cubie.Turn) {
	to.corners[0], to.corners[1] = p.turnCorners(from.corners[0], t), p.turnCorners(from.corners[1], t)
	to.edges[0], to.edges[1], to.edges[2] = p.turnEdges(from.edges[0], t), p.turnEdges(from.edges[1], t), p.turnEdges(from.edges[2], t)
}

// key returns the key of the image that takes the corners to their representative.
func (p phase2) key(corners coord.SymCoord, edges *[3]quad) uint32 {
	s := corners.Symmetry()
	order := p.layerImage[coord.Up][edges[coord.Up]][s] + p.layerImage[coord.Down][edges[coord.Down]][s]
	return (uint32(corners.Class())*eightOrders+uint32(order))*coord.Orders + uint32(p.middleImage[edges[coord.Middle]&orderMask][s])
}

func (p phase2) otherKey(n *node, s cubie.Symmetry) uint32 {
	return p.key(coord.NewSymCoord(p.class(n), p.images[n.symmetry].then[s]), &n.at.edges)
}

// complete fills in what follows from each node's position and turn. Two short
// loops wait less for these larger tables than one long one would.
func (p phase2) complete(nodes []node) {
	for i := range nodes {
		n := &nodes[i]
		n.key = uint32(p.cornerClass[eightOrder(n.at.corners[coord.Up], n.at.corners[coord.Down])])
	}
	for i := range nodes {
		n := &nodes[i]
		corners := coord.SymCoord(n.key)
		n.symmetry, n.key = corners.Symmetry(), p.key(corners, &n.at.edges)
		n.turns = p.images[corners.Symmetry()].after[n.turn%32] & dominoTurns
	}
}

func (p phase2) expand(parents []node, next int, children []node) (made, left int) {
	for ; next < len(parents) && made+cubie.TurnCount <= len(children); next++ {
		parent := &parents[next]
		image := &p.images[parent.symmetry%coord.Upright]
		for turns := parent.turns; turns != 0; turns = turns.Rest() {
			child := &children[made]
			child.parent, child.turn = uint16(next), image.from[turns.First()%32]
			p.turn(&child.at, &parent.at, child.turn)
			made++
		}
	}
	p.complete(children[:made])
	return made, next
}
