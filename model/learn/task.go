package learn

import (
	"fmt"
	"slices"

	"cubist/cube"
	"cubist/cube/method/course"
	"cubist/model/hint"
	"cubist/model/screen"
	"cubist/view"
)

// task is a few turns to be made exactly as they are written.
type task struct {
	course.Task
	app    *screen.App
	lesson course.Lesson
	cube   cube.Cube
	left   cube.Moves
	stray  cube.Moves // made by mistake, and to be taken back first
}

func newTask(app *screen.App, lesson course.Lesson, k course.Task) task {
	return task{Task: k, app: app, lesson: lesson, cube: k.Start(hint.TutorFor(app.Theme)), left: k.Moves()}
}

func (k task) after(m cube.Move) exercise {
	if k.cube = k.cube.Apply(m); k.done() {
		return k
	}
	rest := cube.Moves{m.Inverse(), k.left[0]}.Simplify()
	if halfWay := len(rest) == 1 && k.left[0].Quarters() == 2; len(k.stray) == 0 && (len(rest) == 0 || halfWay) {
		k.left = slices.Concat(rest, k.left[1:])
	} else {
		k.stray = slices.Concat(k.stray, cube.Moves{m}).Simplify()
	}
	return k
}

// next returns the way back from a mistake, or else what is left to do.
func (k task) next() cube.Moves {
	if len(k.stray) > 0 {
		return k.stray.Inverse()
	}
	return k.left
}

func (k task) hinted() (exercise, cube.Moves) { return k, k.next() }
func (k task) done() bool                     { return len(k.left) == 0 }
func (k task) taughtIn() course.Lesson        { return k.lesson }

func (k task) hintLabel() string {
	if len(k.stray) > 0 {
		return "go back"
	}
	return "show me"
}

func (k task) scene() view.Scene {
	scene := hint.Marked(k.cube, k.Marks(hint.TutorFor(k.app.Theme), k.cube))
	if !k.done() {
		scene.Next = k.next()[0]
	}
	return scene
}

func (k task) text(width, _ int) view.Block {
	say := course.Words(hint.TutorFor(k.app.Theme), k.Say)
	switch {
	case k.done():
		return view.Wrap(width, say)
	case len(k.stray) > 0:
		say = k.app.Theme.Warn(fmt.Sprintf("That was %s, not %s.", k.stray[0], k.left[0])) + " Take it back:"
	}
	return view.Wrap(width, say, "", hint.WithKeys(k.app, k.next(), width))
}

func (k task) status() string { return hint.NextMove(k.app, k.next()[0]) }
