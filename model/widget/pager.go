package widget

import (
	"strings"

	"charm.land/bubbles/v2/viewport"

	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/view"
)

// Pager is a text that scrolls. The zero value is empty.
type Pager struct{ port viewport.Model }

// Set puts in a text, wrapped already, and the height to show it in. Call it from
// Update when either changes, as on [screen.Resized]. The place in the text is kept.
func (p *Pager) Set(text view.Block, height int) {
	top := p.port.YOffset()
	p.port = viewport.New(viewport.WithWidth(text.Width), viewport.WithHeight(height))
	p.port.SetContent(text.String())
	p.port.SetYOffset(top)
}

// Scroll moves down by so many lines.
func (p *Pager) Scroll(lines int) { p.port.SetYOffset(p.port.YOffset() + lines) }

// More reports whether there is text below what is shown.
func (p *Pager) More() bool { return !p.port.AtBottom() }

// Bindings returns the keys that scroll, or none if the whole text is in sight.
func (p *Pager) Bindings() []screen.Binding {
	lines, page := p.port.TotalLineCount(), p.port.Height()
	if lines <= page {
		return nil
	}
	by := func(action *keymap.Action, label string, lines int) screen.Binding {
		return screen.Bind(action, label, func() { p.Scroll(lines) })
	}
	return []screen.Binding{
		by(keymap.Down, screen.LabelIf(p.More(), "more"), 1), by(keymap.Up, "", -1),
		by(keymap.PageUp, "", -page), by(keymap.PageDown, "", page), by(keymap.First, "", -lines), by(keymap.Last, "", lines),
	}
}

// Point follows the wheel.
func (p *Pager) Point(pointer screen.Pointer) { p.Scroll(3 * pointer.Rows) }

// View draws the lines in sight. A pane round them shows a scrollbar.
func (p *Pager) View() view.Block {
	return view.Text(p.port.Width(), strings.Split(p.port.View(), "\n")...).Scrolled(p.port.YOffset(), p.port.TotalLineCount())
}
