package solves

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/internal/event"
	"cubist/internal/records/timing"
	"cubist/model/screen"
	"cubist/model/widget"
	"cubist/view"
	"cubist/view/cubeview"
)

// PickEvent opens the list of events, with the cursor on one.
func PickEvent(app *screen.App, title string, current event.Event, choose func(event.Event) tea.Cmd) {
	events := event.All()
	items := make([]widget.Item, len(events))
	for i, e := range events {
		kind := "training"
		if e.Official() {
			kind = timing.Round{Event: e}.Name()
		}
		items[i] = widget.Item{Title: e.Name(), Note: e.ID(), Alias: e.ID(), Right: app.Theme.Dim(kind), Choose: func() tea.Cmd { return choose(e) }}
	}
	app.Overlay(widget.NewPicker(app, title, items, slices.Index(events, current.Canonical())))
}

// maxScramble is the most bytes of a scramble that are read for a picture.
const maxScramble = 1 << 13

// ScrambledCube returns the cube that a scramble gives, if it is one for a cube of that size.
func ScrambledCube(size int, scramble string) (cube.Cube, bool) {
	if size == 0 || len(scramble) > maxScramble {
		return cube.Cube{}, false
	}
	moves, err := notation.Parse(size, scramble)
	return cube.New(size).Apply(moves...), err == nil
}

// Picture draws an event's puzzle after a scramble, in at most the size, if that can be read.
func Picture(t *view.Theme, e event.Event, scramble string, width, height int) (view.Block, bool) {
	if scrambled, ok := ScrambledCube(e.Size(), scramble); ok {
		return cubeview.Net(t, cubeview.Scene{Cube: scrambled}, width, height).WithoutMouse(), true
	}
	if e.Puzzle() == nil || len(scramble) > maxScramble {
		return view.Block{}, false
	}
	drawn, err := e.Draw(scramble, t.Scheme)
	if err != nil {
		return view.Block{}, false
	}
	return t.Draw(drawn, width, height).WithoutMouse(), true
}
