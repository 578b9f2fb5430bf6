package widget

import (
	"cubist/model/keymap"
	"cubist/model/screen"
)

// MoveLabel is what the help line calls the arrows of a list.
const MoveLabel = "move"

// Cursor is the chosen row of a list that [view.Theme.List] draws.
type Cursor struct{ At int }

// Move moves the cursor within a list of so many rows.
func (c *Cursor) Move(by, count int) { c.At = max(0, min(c.At+by, count-1)) }

// Bindings returns the keys that move the cursor.
func (c *Cursor) Bindings(count int) []screen.Binding {
	const page = 15
	by := func(action *keymap.Action, label string, rows int) screen.Binding {
		return screen.Bind(action, label, func() { c.Move(rows, count) })
	}
	return []screen.Binding{
		by(keymap.Up, MoveLabel, -1), by(keymap.Down, MoveLabel, 1), by(keymap.PageUp, "", -page), by(keymap.PageDown, "", page),
		by(keymap.First, "", -count), by(keymap.Last, "", count),
	}
}

// Point follows the wheel and clicks in the list's zone. It reports a click on
// the row that was chosen already, which counts as [Accept].
func (c *Cursor) Point(p screen.Pointer, zone string, count int) (accepted bool) {
	if p.Event == screen.Wheel {
		c.Move(p.Rows, count)
	} else if p.Clicked(zone) && p.Index < count {
		accepted, c.At = c.At == p.Index, p.Index
	}
	return accepted
}
