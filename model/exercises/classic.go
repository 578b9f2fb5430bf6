package exercises

import (
	"math/rand/v2"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/internal/attempt"
	"cubist/internal/exercise"
	"cubist/model/screen"
	"cubist/view"
	"cubist/view/cubeview"
	"cubist/view/tiles"
)

// classic is the line-mode cube. Its lines play on the main cube; here they can be
// stepped through on the net that the command prints.
type classic struct {
	palette
	moves
}

func newClassic(app *screen.App) *classic {
	c := &classic{palette: palette{app: app, letters: string(exercise.ClassicScheme)}}
	c.begin(notation.Script{Moves: notation.MustParse(3, "F R R' U2 R")})
	c.seek(0)
	return c
}

func (c *classic) begin(script notation.Script) {
	setup, rest := script.Split()
	c.History = attempt.NewHistory(cube.New(3), setup)
	c.Queue(rest)
	c.seek(len(script.Moves))
}

func (c *classic) bindings() []screen.Binding {
	scramble := func() {
		take, _ := c.read("scramble")
		take()
	}
	bindings := append(c.stepBindings(),
		screen.Bind(watchKey, "watch", func() { c.watch(c.Script()) }),
		screen.Bind(scrambleKey, "scramble", scramble))
	for _, face := range cube.Faces {
		for i, quarters := range []int{1, -1} {
			bindings = append(bindings, screen.Bind(turnKeys[face][i], "", func() { c.Turn(cube.Turn(3, face, quarters)) }))
		}
	}
	return bindings
}

func (c *classic) read(text string) (func(), error) {
	var lines []cube.Moves // nil for a scramble
	count := 0
	err := exercise.EachLine(text, func(line string) (_ bool, err error) {
		var moves cube.Moves
		if exercise.IsScramble(line) {
			count += exercise.ScrambleLength
		} else {
			moves, err = exercise.ParseClassic(line)
		}
		lines, count = append(lines, moves), count+len(moves)
		if count > notation.MaxMoves {
			err = errTooManyMoves
		}
		return false, err
	})
	if err == nil && lines == nil {
		err = errEmpty
	}
	return func() {
		script := join(lines, c.app.Rand())
		c.begin(script)
		c.watch(script)
	}, err
}

// join makes the scrambles among the lines. All up to the last one is the setup.
func join(lines []cube.Moves, rng *rand.Rand) (script notation.Script) {
	for _, moves := range lines {
		script.Moves = append(script.Moves, moves...)
		if moves == nil {
			script.Moves = append(script.Moves, exercise.ClassicScramble(rng)...)
			script.Setup = len(script.Moves)
		}
	}
	return script
}

func (c *classic) stage(title string, width, height int) view.Block {
	const roomForSolid = 12
	t, scene := c.theme(), cubeview.Scene{Cube: c.Cube()}
	wide, high := width-view.BorderSize, height-view.BorderSize
	net := tiles.Lettered(t, exercise.ClassicNet(scene.Cube))
	switch spare := high - net.Height() - 1; {
	case net.Width > wide || net.Height() > high:
		return t.Pane(title, "usual net", cubeview.Net(t, scene, wide, high).Centre(wide, high), width, height)
	case spare >= roomForSolid:
		net = view.Stack(cubeview.Solid(t, scene, c.app.Camera, wide, spare).Centre(wide, spare), net.Centre(wide, net.Height()))
	}
	return t.Pane(title, "", net.Centre(wide, high), width, height)
}

func (c *classic) log(width, height int) view.Block { return c.pane(c.app.Theme, width, height) }

func (c *classic) status() string {
	keys := ""
	for _, face := range []cube.Face{cube.F, cube.R, cube.U, cube.B, cube.L, cube.D} {
		keys += c.app.Key(turnKeys[face][0]) + " "
	}
	return keys + c.app.Theme.Dim("turn a face; with Shift, back. Or paste a line.")
}
