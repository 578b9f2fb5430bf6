package optimal

import (
	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// The views of a cube are 0 to 2 for the cube stood on the axis of U, R and F,
// and 3 to 5 for its inverse stood likewise.
const (
	axes  = 3
	views = 2 * axes
)

// Table is a table that is ready to search with. Searches only read it.
type Table struct {
	*index
	data           []byte
	underBase      underBase
	axisSymmetries [axes]cubie.Symmetry

	// The slots of each face, and what a turn adds to the pruning coordinate of each view for
	// the piece in each of them: four corners, then four edges.
	faceSlots [6]struct{ corners, edges [4]uint8 }
	changes   [views][cubie.TurnCount][8][32]pruningCoord
}

// Open returns the table that [Size.Build] left in the data, which stays in use.
func (size Size) Open(data []byte) *Table {
	t := &Table{index: newIndex(size), data: data}
	_, t.underBase = size.split(data)
	for axis := range t.axisSymmetries {
		t.axisSymmetries[axis] = coord.AxisSymmetry(axis)
	}
	for _, face := range cube.Faces {
		turned, slots := cubie.NewTurn(face, 1).Cube(), &t.faceSlots[face]
		slots.corners, slots.edges = moved(turned.Corners[:]), moved(turned.Edges[:])
	}
	for view := range views {
		for turn := range cubie.Turn(cubie.TurnCount) {
			t.deriveChanges(view, turn)
		}
	}
	return t
}

// Size returns the size of the table.
func (t *Table) Size() Size { return t.size }

func moved(pieces []cubie.Piece) [4]uint8 {
	var slots []uint8
	for slot, p := range pieces {
		if p.Home() != slot {
			slots = append(slots, uint8(slot))
		}
	}
	return [4]uint8(slots)
}

// packCorner fits a corner into five bits, as an edge does already.
func packCorner(p cubie.Piece) cubie.Piece { return p&7 | p>>4<<3 }

func (t *Table) deriveChanges(view int, turn cubie.Turn) {
	axisSymmetry, slots, changes := t.axisSymmetries[view%axes], &t.faceSlots[turn.Face()], &t.changes[view][turn]
	corner := func(slot int, p cubie.Piece) pruningCoord {
		if view >= axes {
			slot, p = p.Home(), cubie.NewPiece(slot, (3-p.Twist())%3)
		}
		return cornerShare(axisSymmetry.Corner(slot, p))
	}
	edge := func(slot int, p cubie.Piece) pruningCoord {
		if view >= axes {
			slot, p = p.Home(), cubie.NewPiece(slot, p.Twist())
		}
		return t.size.edgeShare(axisSymmetry.Edge(slot, p))
	}
	for i := range 4 {
		for state := range 24 {
			slot, p := int(slots.corners[i]), cubie.NewPiece(state/3, state%3)
			changes[i][packCorner(p)] = corner(turnCorner(turn, slot, p)) - corner(slot, p)
			slot, p = int(slots.edges[i]), cubie.NewPiece(state/2, state%2)
			changes[4+i][p] = edge(turnEdge(turn, slot, p)) - edge(slot, p)
		}
	}
}

// excess returns how far beyond the base an entry's distance is, given its byte:
// 0 to 2, or 3 for more.
func excess(entry uint64, holder byte) uint8 { return holder >> (entry % 4 * 2) & 3 }

// distance returns a number of turns that a pruning coordinate needs at least.
func (t *Table) distance(pc pruningCoord) uint8 {
	entry := t.entry(pc)
	if beyond := excess(entry, t.data[entry/4]); beyond > 0 {
		return uint8(t.size.base) + beyond
	}
	return uint8(t.size.base) - t.underBase.below(entry)
}

// coords returns the pruning coordinate of each view.
func (t *Table) coords(c cubie.Cube) (coords [views]pruningCoord) {
	inverse := c.Inverse()
	for axis, axisSymmetry := range t.axisSymmetries {
		coords[axis], coords[axes+axis] = t.size.pruningCoord(axisSymmetry.Cube(c)), t.size.pruningCoord(axisSymmetry.Cube(inverse))
	}
	return coords
}
