package exercises

import (
	"fmt"
	"slices"
	"strings"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/internal/exercise"
	"cubist/model/cubepane"
	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/view"
	"cubist/view/cubeview"
)

// sampleCases are those of the original problem.
const sampleCases = "4  2 F+ B+  1 L-  4 U- D- L+ R+  10 L- U- L+ U- L- U- U- L+ U+ U+"

// cubing is the cubing judge: a problem's cases, one in sight with its answer.
type cubing struct {
	palette
	picture *cubepane.Pane
	cases   []cube.Moves
	at      int
	end     cube.Cube // of the case in sight
	answer  string
}

func newCubing(app *screen.App) *cubing {
	c := &cubing{palette: palette{app: app, letters: string(exercise.CubingScheme)}, picture: cubepane.New(app)}
	c.cases, _ = exercise.ParseCubingCases(sampleCases)
	c.choose(0)
	return c
}

func (c *cubing) choose(at int) {
	c.at = max(0, min(at, len(c.cases)-1))
	c.end = cube.New(3).Apply(c.cases[c.at]...)
	c.answer = string(exercise.AppendTop(nil, c.cases[c.at]))
}

func written(moves cube.Moves) []string {
	texts := make([]string, len(moves))
	for i, m := range moves {
		texts[i] = exercise.CubingMove(m)
	}
	return texts
}

func (c *cubing) watchCase() {
	c.watch(notation.Script{Moves: c.cases[c.at], Written: written(c.cases[c.at])})
}

func (c *cubing) bindings() []screen.Binding {
	return append([]screen.Binding{
		screen.Bind(nextKey, "next case", func() { c.choose(c.at + 1) }),
		screen.Bind(previousKey, "", func() { c.choose(c.at - 1) }),
		screen.Bind(keymap.First, "", func() { c.choose(0) }),
		screen.Bind(keymap.Last, "", func() { c.choose(len(c.cases)) }),
		screen.Bind(watchKey, "watch", c.watchCase),
	}, c.picture.Bindings()...)
}

// point follows the camera, but makes no turn: the cube is the case's answer.
func (c *cubing) point(p screen.Pointer) { c.picture.Point(p) }

func (c *cubing) read(text string) (func(), error) {
	cases, err := exercise.ParseCubingCases(text)
	switch {
	case err != nil:
	case len(cases) == 0:
		err = errEmpty
	case slices.ContainsFunc(cases, func(moves cube.Moves) bool { return len(moves) > notation.MaxMoves }):
		err = errTooManyMoves
	}
	return func() {
		c.cases = cases
		c.choose(0)
		if len(cases) == 1 {
			c.watchCase()
		}
	}, err
}

func (c *cubing) stage(title string, width, height int) view.Block {
	return c.picture.ViewIn(c.theme(), title, "", cubeview.Scene{Cube: c.end}, width, height)
}

func (c *cubing) log(width, height int) view.Block {
	t, moves, wide := c.app.Theme, c.cases[c.at], width-view.TextMargin
	answer := view.Tight(strings.Fields(c.answer)...)
	if answer.Height() > height-view.BorderSize {
		answer = view.Tight(strings.Join(answer.Lines, " "))
	}
	const cellsPerMove = len("U+ ")
	room := max(0, height-view.BorderSize-answer.Height()-1) * ((wide + 1) / cellsPerMove)
	texts := written(moves[:min(len(moves), room)])
	if 0 < room && room < len(moves) {
		texts[room-1] = "…"
	}
	body := view.Beside(view.Tight(t.Dim("Answer  ")), answer)
	if len(texts) > 0 {
		body = view.Stack(view.Wrap(wide, strings.Join(texts, " ")), view.Gap(1, 1), body)
	}
	return t.TextPane("Case", fmt.Sprintf("%d of %d", c.at+1, len(c.cases)), body, width, height)
}

func (c *cubing) status() string {
	return c.app.Theme.Dim("Paste a case to see it on the main cube, or press " + c.app.Key(typeKey) + " to type one.")
}
