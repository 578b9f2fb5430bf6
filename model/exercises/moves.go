package exercises

import (
	"fmt"

	"cubist/internal/attempt"
	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/view"
	"cubist/view/moveview"
)

// moves is a list of moves to step through, by keys or with the mouse.
type moves struct {
	*attempt.History
	// sought, if set, is told of each change of place.
	sought func(from, to int)
}

func (m *moves) seek(made int) {
	from := m.Made()
	m.Seek(made)
	if m.sought != nil && m.Made() != from {
		m.sought(from, m.Made())
	}
}

func (m *moves) stepBindings() []screen.Binding {
	_, more := m.Next()
	return []screen.Binding{
		screen.Bind(nextKey, screen.LabelIf(more, "next"), func() { m.seek(m.Made() + 1) }),
		screen.Bind(previousKey, "back", func() { m.seek(m.Made() - 1) }),
		screen.Bind(keymap.First, "", func() { m.seek(0) }),
		screen.Bind(keymap.Last, "", func() { m.seek(len(m.Script().Moves)) }),
	}
}

func (m *moves) point(p screen.Pointer) {
	if p.Clicked(moveview.MoveZone) {
		m.seek(p.Index)
	}
}

func (m *moves) pane(t *view.Theme, width, height int) view.Block {
	script, note := m.Script(), ""
	body := view.Wrap(width-view.TextMargin, t.Dim("Your moves will be listed here."))
	if len(script.Moves) > 0 {
		note = fmt.Sprintf("%d of %d", m.Made()-script.Setup, len(script.Moves)-script.Setup)
		body = moveview.DrawHistory(t, moveview.History{Script: script, Made: m.Made()}, width-view.TextMargin, height-view.BorderSize)
	}
	return t.TextPane("Moves", note, body, width, height)
}
