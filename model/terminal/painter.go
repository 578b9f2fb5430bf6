package terminal

import (
	"github.com/charmbracelet/x/ansi"

	"cubist/view"
)

// painter turns a frame into the bytes that change the last one into it.
type painter struct {
	cells  cells
	images images
}

// paint appends those bytes, and reports whether an image is among them.
func (p *painter) paint(out []byte, frame view.Block, cleared bool, terminal painting) (_ []byte, hadImages bool) {
	before, start := len(out), ansi.ResetModeAutoWrap
	if terminal.synchronized {
		start = ansi.SetModeSynchronizedOutput + start
	}
	out = append(out, start...)
	if cleared || !p.cells.fits(frame) || !p.images.madeFor(terminal) {
		out = append(p.images.deleteAll(out), ansi.ResetStyle+ansi.EraseEntireScreen...)
		p.cells.clear(frame.Width, frame.Height())
	}
	added, gone := p.images.keepUnchanged(frame, terminal)
	for _, area := range p.images.toErase(added, gone) {
		p.cells.forget(area)
	}
	out = p.cells.update(out, frame.Lines)
	out = p.images.replace(out, added, gone)
	if len(out) == before+len(start) {
		return out[:before], false
	}
	out = append(out, ansi.SetModeAutoWrap...)
	if terminal.synchronized {
		out = append(out, ansi.ResetModeSynchronizedOutput...)
	}
	return out, len(added) > 0
}
