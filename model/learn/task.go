package learn

import (
	"slices"

	"cubist/cube"
	"cubist/cube/method"
	"cubist/cube/method/course"
	"cubist/model/hint"
	"cubist/view"
	"cubist/view/cubeview"
)

// task is a few turns to be made exactly as they are written.
type task struct {
	course.Task
	tutor  method.Tutor
	action method.Action
	cube   cube.Cube
	left   cube.Moves
	stray  cube.Moves // made by mistake, and to be taken back first
}

func newTask(tutor method.Tutor, k course.Task, size int) task {
	action := method.Action{Moves: k.Moves(size), Times: max(1, k.Times)}
	return task{Task: k, tutor: tutor, action: action, cube: k.Start(tutor, size), left: slices.Repeat(action.Moves, action.Times)}
}

func (k task) after(m cube.Move) exercise {
	k.cube = k.cube.Apply(m)
	if k.done() {
		return k
	}
	if rest, ok := method.RestOf(k.left[0], m); ok && len(k.stray) == 0 {
		k.left = slices.Concat(rest, k.left[1:])
	} else {
		k.stray = slices.Concat(k.stray, cube.Moves{m}).Simplify()
	}
	return k
}

// rest returns the way back from a mistake, or else what is left to do.
func (k task) rest() cube.Moves {
	if len(k.stray) > 0 {
		return k.stray.Inverse()
	}
	return k.left
}

func (k task) next() cube.Moves                  { return k.rest() }
func (k task) done() bool                        { return len(k.left) == 0 }
func (k task) hint(hint.Level) (hint.Hint, bool) { return hint.Hint{}, false }

func (k task) scene(telling) cubeview.Scene {
	scene := hint.Marked(k.cube, k.Marks(k.tutor, k.cube))
	if !k.done() {
		scene.Next = k.rest()[0]
	}
	return scene
}

// sights leaves the camera alone if it can, since the words of a task name the sides as they usually show.
func (k task) sights(telling) []int {
	if k.Below {
		return fromBelow(k.cube.Size())
	}
	return nil
}

func (k task) text(how telling, width, _ int) view.Block {
	say := view.Wrap(width, course.Words(k.tutor, k.Say))
	switch {
	case k.done():
		return say
	case len(k.stray) > 0:
		slip := how.app.Theme.Warn(method.WrongTurn(k.stray, k.left[0]))
		return view.Stack(view.Wrap(width, slip, "", method.WayBack(k.rest())), hint.Moves(how.app, k.rest(), 0, width, how.noKeys))
	}
	made := len(k.action.Moves)*k.action.Times - len(k.left)
	return view.Stack(say, view.Gap(0, 1), hint.Underway(how.app, k.action, made, k.left[0], width, how.noKeys))
}

func (k task) status(how telling) string { return hint.NextMove(how.app, k.rest()[0]) }
