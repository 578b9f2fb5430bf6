package course

import (
	"slices"

	"cubist/cube"
	"cubist/cube/method"
	"cubist/cube/method/layers"
	"cubist/cube/notation"
)

// Task asks for a few turns, to teach what they are called or what they do.
type Task struct {
	Say   string // see [Words]
	Times int    // that the moves are made, if more than once
	Below bool   // whether the cube is best seen from below
	setup string // from [Solved]
	moves string
	watch layers.Places // pieces to mark, by their homes on [Solved]
	homes bool          // mark those too
	// shown are the pieces that keep their colours besides; none means all.
	shown layers.Places
	// stage, if set, says which stickers keep their colours.
	stage *method.Stage
}

// Moves returns the turns that the task asks for, without their repeats.
func (k Task) Moves(size int) cube.Moves { return notation.MustParse(size, k.moves) }

// Start returns the cube on which they are to be made.
func (k Task) Start(t method.Tutor, size int) cube.Cube {
	return cube.New(size).Apply(layers.Resize(size, holding(t))...).Apply(notation.MustParse(size, k.setup)...)
}

// Marks picks out the pieces that the task is about.
func (k Task) Marks(t method.Tutor, c cube.Cube) (marks method.Marks) {
	solved := layers.See(Solved(t))
	stickers := func(on cube.Cube, places layers.Places) []int {
		var pieces []layers.Piece
		for place := range places.Each {
			pieces = append(pieces, solved.Colours(place))
		}
		return method.StickersOf(on, pieces...)
	}
	marks.Piece = stickers(c, k.watch)
	if k.homes {
		marks.Place = slices.DeleteFunc(stickers(Task{}.Start(t, c.Size()), k.watch), func(s int) bool { return slices.Contains(marks.Piece, s) })
	}
	if k.shown != 0 {
		marks.Dim = stickers(c, layers.Whole&^(layers.Centres|k.shown|k.watch))
	}
	if k.stage != nil {
		marks.Dim = k.stage.Dim(c, t.Base)
	}
	return marks
}

// ending returns tasks that follow one another and end on the solved cube. One
// that marks nothing goes on marking what the one before it did.
func ending(shown layers.Places, tasks ...Task) []Task {
	var later cube.Moves
	for i := len(tasks) - 1; i >= 0; i-- {
		later = slices.Concat(slices.Repeat(tasks[i].Moves(layers.Size), max(1, tasks[i].Times)), later)
		tasks[i].setup, tasks[i].shown = later.Inverse().String(), shown
	}
	for i := 1; i < len(tasks); i++ {
		if tasks[i].watch == 0 {
			tasks[i].watch = tasks[i-1].watch
		}
	}
	return tasks
}
