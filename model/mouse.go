package model

import (
	tea "charm.land/bubbletea/v2"

	"cubist/model/screen"
	"cubist/view"
)

// point turns a mouse event into a [screen.Pointer] on the frame's zones.
func (r *Root) point(msg tea.MouseMsg) tea.Cmd {
	mouse := msg.Mouse()
	zone, _ := r.draw().ZoneAt(mouse.X, mouse.Y)
	p := screen.Pointer{Zone: zone.Name, Index: zone.Index, Size: zone.Size, X: mouse.X, Y: mouse.Y}
	_, released := msg.(tea.MouseReleaseMsg)
	_, moved := msg.(tea.MouseMotionMsg)
	switch {
	case released:
		p.Event = screen.Release
	case mouse.Button == tea.MouseWheelUp:
		p.Event, p.Rows = screen.Wheel, -1
	case mouse.Button == tea.MouseWheelDown:
		p.Event, p.Rows = screen.Wheel, 1
	case mouse.Button != tea.MouseLeft:
		return nil
	case moved:
		p.Event = screen.Drag
	default:
		p.Event, r.app.Notice = screen.Press, ""
	}
	if p.Clicked(view.TabZone) {
		r.app.Open(TabNames()[p.Index], nil)
		return nil
	}
	return r.focus().Update(p)
}
