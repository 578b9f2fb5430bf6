package twophase

import (
	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// node is a position in the search.
type node struct {
	at     position // in phase 2; in phase 1 the key says it all
	parent uint16   // index in the level above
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
	// goal returns where the phase ends, with the turns by which it may get there.
	goal() node
	// turns returns the turns that the phase uses.
	turns() coord.Turns
	// otherKey returns a node's key by a further symmetry, which must be one that
	// leaves its class's representative as it is.
	otherKey(n *node, s cubie.Symmetry) uint32
	// class returns the class of the coordinate that picks a node's symmetry.
	class(n *node) int
}

const (
	dominoTurns    coord.Turns = 0o227227 // U and D, and half turns of the others
	exitTurns                  = coord.AllTurns &^ dominoTurns
	clockwiseExits             = exitTurns & 0o111111
)
