package model

import "cubist/view"

// body draws the screen that has the focus. An overlay that leaves some of its
// room free is a popup over the tab.
func (r *Root) body() view.Block {
	width, height := r.app.Width, r.app.Height
	top := r.focus().View(width, height)
	if len(r.overlays) == 0 || top.Width >= width && top.Height() >= height {
		return top
	}
	return r.app.Theme.Popup(top, r.screens[r.current].View(width, height).Fit(width, height))
}
