package hint

import (
	"fmt"
	"slices"

	"cubist/cube"
	"cubist/cube/method"
	"cubist/model/screen"
	"cubist/model/widget"
	"cubist/view"
)

// written returns an action as it is learnt, such as (R' D' R D) ×4.
func written(action method.Action) string {
	if action.Times > 1 {
		return fmt.Sprintf("(%s) ×%d", action.Moves, action.Times)
	}
	return action.Moves.String()
}

// Underway draws an action of which so many turns are made: its repeats, counted
// off, and below them the moves of the present one. Next is what is left of the next turn.
func Underway(app *screen.App, action method.Action, made int, next cube.Move, width int, noKeys bool) view.Block {
	moves := slices.Clone(action.Moves)
	moves[made%len(moves)] = next
	t, once := app.Theme, Moves(app, moves, made%len(moves), width, noKeys)
	if action.Times < 2 {
		return once
	}
	count := t.Accent(fmt.Sprintf("repeat\u00a0%d\u00a0of\u00a0%d", made/len(moves)+1, action.Times))
	return view.Stack(view.Wrap(width, t.Bold(written(action))+"  "+count), once)
}

// Moves draws moves of which so many are made, over their keys unless those are not wanted.
func Moves(app *screen.App, moves cube.Moves, made, width int, noKeys bool) view.Block {
	if !noKeys {
		return evenRows(app, moves, made, width)
	}
	text := app.Theme.Accent(moves[made:].String())
	if made > 0 {
		text = app.Theme.Dim(moves[:made].String()) + " " + text
	}
	return view.Wrap(width, text)
}

// evenRows draws moves over their keys in rows of one length where it can, since
// a last move alone in its row is easily missed.
func evenRows(app *screen.App, moves cube.Moves, made, width int) view.Block {
	const rowHeight = 2
	filled := widget.MoveKeys(app, moves, made, width)
	count := filled.Height() / rowHeight
	if count < 2 {
		return filled
	}
	var rows []view.Block
	for row := range slices.Chunk(moves, (len(moves)+count-1)/count) {
		rows = append(rows, widget.MoveKeys(app, row, made, width))
		made -= len(row)
	}
	if even := view.Stack(rows...); even.Height() == filled.Height() {
		return even
	}
	return filled
}
