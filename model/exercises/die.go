package exercises

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"cubist/cube"
	"cubist/internal/exercise"
	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/view"
	"cubist/view/tiles"
)

// die is the rolling die. Its faces have a cube's colours, to show how it tips.
type die struct {
	app    *screen.App
	walk   *exercise.Walk
	digits int
	rolled exercise.Direction
	motion screen.Motion
}

func newDie(app *screen.App) *die {
	d := &die{app: app}
	d.makeUp()
	return d
}

func (d *die) makeUp() { d.begin(exercise.RandomWalk(d.app.Rand())) }

func (d *die) begin(walk *exercise.Walk) {
	*d = die{app: d.app, walk: walk, digits: len(strconv.Itoa(int(slices.Max(walk.Cells)))), rolled: exercise.East}
}

func (d *die) last() (step exercise.Step) {
	if steps := d.walk.Steps; len(steps) > 0 {
		step = steps[len(steps)-1]
	}
	return step
}

func (d *die) show(step exercise.Step) {
	d.motion = screen.Motion{}
	if step.Moved {
		d.rolled, d.motion = step.Direction, startMotion(d.app)
	}
}

func (d *die) next() {
	if d.walk.Next() {
		d.show(d.last())
	}
}

func (d *die) back() {
	if step := d.last(); d.walk.Back() {
		step.Direction = step.Direction.Opposite()
		d.show(step)
	}
}

func (d *die) bindings() (bindings []screen.Binding) {
	for i, key := range rollKeys {
		bindings = append(bindings, screen.Bind(key, "roll", func() {
			d.walk.RollByHand(exercise.East + exercise.Direction(i))
			d.show(d.last())
		}))
	}
	return append(bindings,
		screen.Bind(commandKey, "next", d.next),
		screen.Bind(unrollKey, "back", d.back),
		screen.Bind(keymap.First, "", func() { d.motion = screen.Motion{}; d.walk.Rewind() }),
		screen.Bind(keymap.Last, "", func() { d.motion = screen.Motion{}; d.walk.Finish() }),
		screen.Bind(scrambleKey, "new board", d.makeUp))
}

func (d *die) read(text string) (func(), error) {
	board, commands, err := exercise.ReadDice(strings.NewReader(text))
	return func() { d.begin(exercise.NewWalk(board, commands)) }, err
}

func (d *die) stage(title string, width, height int) view.Block {
	t, w := d.app.Theme, d.walk
	picture := tiles.DieBoard{
		Rows: w.Rows, Cols: w.Cols, Cells: w.Cells, Digits: d.digits, Row: w.Row, Col: w.Col,
		Rolled: d.rolled.Side(), Remaining: d.motion.Remaining(d.app.Now()),
	}
	for _, face := range cube.Faces {
		picture.Faces[face] = tiles.Tile{Text: strconv.Itoa(int(w.Die[face])), Colour: w.Faces[face]}
	}
	note := fmt.Sprintf("row %d, column %d of %dx%d", w.Row, w.Col, w.Rows, w.Cols)
	return centred(t, title, note, width, height, func(width, height int) view.Block { return picture.Draw(t, width, height) })
}

// log lists the rolls made, and then the next command.
func (d *die) log(width, height int) view.Block {
	t, w := d.app.Theme, d.walk
	line := func(i int) string {
		if i == len(w.Steps) {
			return t.Dim(fmt.Sprintf("%d %-6s next", w.Commands[w.Done], w.Commands[w.Done]))
		}
		step := w.Steps[i]
		command, result := strconv.Itoa(int(step.Direction)), t.Dim("off the board")
		if step.ByHand {
			command = " "
		}
		if step.Moved {
			result = t.Dim("top ") + t.Bold(strconv.Itoa(int(step.Top)))
		}
		return fmt.Sprintf("%s %-6s %s", command, step.Direction, result)
	}
	note := fmt.Sprintf("%d of %d", w.Done, len(w.Commands))
	count := len(w.Steps)
	if w.Done < len(w.Commands) && (count == 0 || height-view.BorderSize > 1) {
		count++
	}
	return lastLines(t, "Rolls", note, count, line, width, height)
}

func (d *die) status() string {
	t, step, bottom := d.app.Theme, d.last(), d.walk.Die[cube.D]
	switch {
	case len(d.walk.Steps) == 0:
		return t.Dim("The arrows roll the die, and " + d.app.Key(commandKey) + " follows the commands.")
	case !step.Moved:
		return fmt.Sprintf("A roll %s would leave the board, so it is ignored.", step.Direction)
	case step.Cell == 0:
		return fmt.Sprintf("The cell held 0, so it took the bottom face's %d.", bottom)
	}
	return fmt.Sprintf("The cell gave its %d to the bottom face, and became 0.", bottom)
}
