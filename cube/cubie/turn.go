package cubie

import (
	"sync"

	"cubist/cube"
)

// Turn is one of the 18 face turns, numbered U, U2, U', R, R2, R' and so on.
type Turn uint8

// TurnCount is the number of face turns.
const TurnCount = 18

// NewTurn returns a turn of the face by clockwise quarter turns; -1 is a prime.
// The amount must not be a multiple of 4.
func NewTurn(face cube.Face, quarters int) Turn { return Turn(int(face)*3 + quarters&3 - 1) }

// Face returns the face that turns.
func (t Turn) Face() cube.Face { return cube.Face(t / 3) }

// Quarters returns the clockwise amount, 1 to 3.
func (t Turn) Quarters() int { return int(t%3) + 1 }

// Inverse returns the turn that undoes t.
func (t Turn) Inverse() Turn { return t + 2 - t%3*2 }

// Move returns the turn as a move for a cube of the given size.
func (t Turn) Move(size int) cube.Move { return cube.Turn(size, t.Face(), t.Quarters()) }

// String returns the turn in plain notation.
func (t Turn) String() string { return t.Move(3).String() }

// Cube returns what the turn makes of a solved cube.
func (t Turn) Cube() Cube { return turned()[t] }

var turned = sync.OnceValue(func() *[TurnCount]Cube {
	var cubes [TurnCount]Cube
	for t := range Turn(TurnCount) {
		stickers := cube.New(3).Apply(t.Move(3))
		cubes[t] = readPieces(&stickers, Standard()).cube
	}
	return &cubes
})

// Apply returns the cube after the turns.
func (c Cube) Apply(turns ...Turn) Cube {
	cubes := turned()
	for _, t := range turns {
		c = c.Then(cubes[t])
	}
	return c
}

// Moves returns the turns as moves for a cube of the given size.
func Moves(size int, turns []Turn) cube.Moves {
	moves := make(cube.Moves, len(turns))
	for i, t := range turns {
		moves[i] = t.Move(size)
	}
	return moves
}
