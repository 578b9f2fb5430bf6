package solves

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/model/widget"
	"cubist/view"
)

// confirmation is an overlay that says what is about to happen, and waits for a yes.
type confirmation struct {
	app         *screen.App
	title, verb string
	lines       []string
	do          func() tea.Cmd
	further     []screen.Binding
	pager       widget.Pager
}

func (l *SessionList) confirm(title string, lines []string, verb string, do func() tea.Cmd, further ...screen.Binding) {
	const longestLine = 100
	c := &confirmation{app: l.app, title: Excerpt(title, longestLine), verb: verb, do: do, further: further}
	for _, line := range lines {
		c.lines = append(c.lines, Excerpt(line, longestLine))
	}
	c.Update(screen.Resized{})
	l.app.Overlay(c)
}

func (c *confirmation) Title() string { return c.title }

func (c *confirmation) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case screen.Resized:
		c.pager.Set(view.Wrap(c.app.Width-view.TextMargin, c.lines...), c.app.Height-view.BorderSize)
	case screen.Pointer:
		c.pager.Point(msg)
	}
	return nil
}

func (c *confirmation) Controls() screen.Controls {
	accept := func() tea.Cmd {
		c.app.CloseOverlay()
		return c.do()
	}
	return screen.Controls{
		Bindings: slices.Concat([]screen.Binding{{Action: keymap.Accept, Do: accept, Label: c.verb}, screen.Bind(keymap.Back, "cancel", c.app.CloseOverlay)}, c.further, c.pager.Bindings()),
		Status:   c.app.Theme.Dim("Nothing has changed yet."),
	}
}

func (c *confirmation) View(width, height int) view.Block {
	return c.app.Theme.FocusPane(c.title, "", c.pager.View(), width, height)
}
