package exercise

import (
	"math/rand/v2"
	"slices"

	"cubist/cube"
)

// Walk is a problem of the rolling die that a person steps through. They may go
// back, and may roll the die themselves between the commands.
type Walk struct {
	Board
	Faces    [6]cube.Face // where each face of the die was at the start
	Commands []Direction
	Done     int // of the commands
	Steps    []Step
}

// Step is one roll of a [Walk].
type Step struct {
	Direction     Direction
	Moved, ByHand bool
	Top           int32 // after it
	Cell, Bottom  int32 // before they were exchanged
}

// NewWalk returns a walk at its start. It takes the board's cells over.
func NewWalk(board Board, commands []Direction) *Walk {
	return &Walk{Board: board, Faces: cube.Faces, Commands: commands}
}

// RandomWalk returns a small problem.
func RandomWalk(rng *rand.Rand) *Walk {
	board := Board{Rows: 4, Cols: 5, Row: 1, Col: 2}
	for range board.Rows * board.Cols {
		board.Cells = append(board.Cells, max(0, rng.Int32N(13)-3))
	}
	*board.under() = 0
	commands := make([]Direction, 20)
	for i := range commands {
		commands[i] = East + Direction(rng.IntN(4))
	}
	return NewWalk(board, commands)
}

// Next follows the next command, and reports whether there was one.
func (w *Walk) Next() bool {
	if w.Done == len(w.Commands) {
		return false
	}
	w.take(Step{Direction: w.Commands[w.Done]})
	w.Done++
	return true
}

// Finish follows all the commands that are left.
func (w *Walk) Finish() {
	w.Steps = slices.Grow(w.Steps, len(w.Commands)-w.Done)
	for w.Next() {
	}
}

// Rewind goes back to the start.
func (w *Walk) Rewind() {
	for w.Back() {
	}
}

// RollByHand makes a roll that is none of the commands.
func (w *Walk) RollByHand(d Direction) { w.take(Step{Direction: d, ByHand: true}) }

func (w *Walk) take(s Step) {
	s.Moved = w.tip(s.Direction)
	if s.Moved {
		s.Cell, s.Bottom = *w.under(), w.Die[cube.D]
		w.exchange()
		turnFaces(&w.Faces, &rolls()[s.Direction].ring)
	}
	s.Top = w.Die[cube.U]
	w.Steps = append(w.Steps, s)
}

// Back undoes the last step, and reports whether there was one.
func (w *Walk) Back() bool {
	if len(w.Steps) == 0 {
		return false
	}
	s := w.Steps[len(w.Steps)-1]
	w.Steps = w.Steps[:len(w.Steps)-1]
	if !s.ByHand {
		w.Done--
	}
	if s.Moved {
		*w.under(), w.Die[cube.D] = s.Cell, s.Bottom
		w.tip(s.Direction.Opposite())
		turnFaces(&w.Faces, &rolls()[s.Direction.Opposite()].ring)
	}
	return true
}
