package learn

import (
	"cubist/cube"
	"cubist/cube/method/course"
	"cubist/view"
)

// exercise is a task or a practice position at one moment. Its methods leave it
// as it is, and return the changed one.
type exercise interface {
	after(m cube.Move) exercise
	// hinted gives more away, or else returns the moves to be played.
	hinted() (exercise, cube.Moves)
	hintLabel() string
	done() bool
	// taughtIn returns the lesson whose text helps with it now.
	taughtIn() course.Lesson

	scene() view.Scene
	text(width, height int) view.Block
	status() string
}
