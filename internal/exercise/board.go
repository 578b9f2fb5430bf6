package exercise

import (
	"sync"

	"cubist/cube"
)

// Direction is a command for the die, numbered as in the judge's input.
type Direction uint8

// North is towards the first row, and is where the die's back face looks.
const (
	East Direction = iota + 1
	West
	North
	South
)

func (d Direction) String() string { return [...]string{"east", "west", "north", "south"}[d-East] }

// Side returns the face of the die that looks this way.
func (d Direction) Side() cube.Face { return [...]cube.Face{cube.R, cube.L, cube.B, cube.F}[d-East] }

// Opposite returns the direction that leads back.
func (d Direction) Opposite() Direction { return [...]Direction{West, East, South, North}[d-East] }

// roll is what a direction does to the die's place and faces.
type roll struct {
	rows, cols int
	ring       [4]cube.Face // each takes the place of the next
}

// rolls derives each roll from the rotation that tips the top face that way.
var rolls = sync.OnceValue(func() *[South + 1]roll {
	var table [South + 1]roll
	for d := East; d <= South; d++ {
		step := d.Side().Normal()
		table[d].rows, table[d].cols = step[cube.Z], step[cube.X]
		for i := range table[d].ring {
			tipped := cube.U.Normal().Rotate(cube.Z, i*step[cube.X]).Rotate(cube.X, -i*step[cube.Z])
			table[d].ring[i] = cube.Face(cube.IndexAt(1, tipped)) // on a cube of one piece, stickers are faces
		}
	}
	return &table
})

// Board is a die on a board of numbers.
type Board struct {
	Rows, Cols int
	Cells      []int32  // row by row
	Row, Col   int      // of the die, from 0
	Die        [6]int32 // by [cube.Face]
}

// Roll tips the die onto the next cell, and reports whether there was one. An
// empty cell copies the bottom face; any other gives up its number to it.
func (b *Board) Roll(d Direction) bool {
	moved := b.tip(d)
	if moved {
		b.exchange()
	}
	return moved
}

func (b *Board) tip(d Direction) bool {
	roll := &rolls()[d]
	row, col := b.Row+roll.rows, b.Col+roll.cols
	if row < 0 || row >= b.Rows || col < 0 || col >= b.Cols {
		return false
	}
	b.Row, b.Col = row, col
	turnFaces(&b.Die, &roll.ring)
	return true
}

func turnFaces[T int32 | cube.Face](die *[6]T, ring *[4]cube.Face) {
	die[ring[1]], die[ring[2]], die[ring[3]], die[ring[0]] = die[ring[0]], die[ring[1]], die[ring[2]], die[ring[3]]
}

// exchange is put so that it needs no branch, which would often be mispredicted.
func (b *Board) exchange() {
	cell, bottom := b.under(), b.Die[cube.D]
	if *cell != 0 {
		bottom = *cell
	}
	b.Die[cube.D], *cell = bottom, bottom-*cell
}

func (b *Board) under() *int32 { return &b.Cells[b.Row*b.Cols+b.Col] }
