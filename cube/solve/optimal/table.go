package optimal

import (
	"sync"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// The views of a cube are 0 to 2 for the cube stood on the axis of U, R and F,
// and 3 to 5 for its inverse stood likewise.
const (
	axes  = 3
	views = 2 * axes
	faces = 2 * axes
)

// Table is a table that is ready to search with. Searches only read it.
type Table struct {
	*index
	words          []uint64
	underBase      underBase
	axisSymmetries [axes]cubie.Symmetry

	faceMoves
	moves    moveTables
	turnSeen [4][32]cubie.Turn // by each of the cube's own views

	searches sync.Pool
}

// Open returns the table that [Size.Build] left in the data, which stays in use.
func (size Size) Open(data []byte) *Table {
	t := &Table{index: newIndex(size)}
	t.words, t.underBase = size.split(data)
	for axis := range t.axisSymmetries {
		t.axisSymmetries[axis] = coord.AxisSymmetry(axis)
	}
	for _, face := range cube.Faces {
		t.deriveFace(size, face)
	}
	for turn := range cubie.Turn(cubie.TurnCount) {
		t.moves.derive(size, turn)
		for axis, s := range t.axisSymmetries {
			t.turnSeen[axis][turn] = s.Turn(turn)
		}
	}
	return t
}

// Size returns the size of the table.
func (t *Table) Size() Size { return t.size }

// coords returns the pruning coordinate of each view.
func (t *Table) coords(c cubie.Cube) (coords [views]pruningCoord) {
	inverse := c.Inverse()
	for axis, axisSymmetry := range t.axisSymmetries {
		coords[axis], coords[axes+axis] = t.size.pruningCoord(axisSymmetry.Cube(c)), t.size.pruningCoord(axisSymmetry.Cube(inverse))
	}
	return coords
}
