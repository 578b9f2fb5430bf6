package widget

import (
	"strings"

	"cubist/cube"
	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/view"
)

// Keycaps draws the keys that make a move, in the key map in use.
func Keycaps(app *screen.App, m cube.Move) string {
	caps := ""
	for key := range strings.FieldsSeq(app.Keys.KeysFor(m)) {
		caps += app.Theme.Key(keymap.ShowMoveKey(key))
	}
	return caps
}

// MoveKeys draws moves, each over the keys that make it, in as many pairs of lines
// as the width needs. So many of the moves are drawn as made already.
func MoveKeys(app *screen.App, moves cube.Moves, made, width int) view.Block {
	var rows []view.Block
	for i, m := range moves {
		pen := app.Theme.Accent
		if i < made {
			pen = app.Theme.Dim
		}
		column := view.Tight(" "+pen(m.String()), Keycaps(app, m))
		if last := len(rows) - 1; last >= 0 && rows[last].Width+1+column.Width <= width {
			rows[last] = view.Beside(rows[last], view.Gap(1, 1), column)
		} else {
			rows = append(rows, column)
		}
	}
	return view.Stack(rows...)
}
