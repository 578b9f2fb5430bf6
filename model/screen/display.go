package screen

import "image"

// Display is what the terminal has told of itself and of the link to it.
type Display struct {
	Cell  image.Point // in pixels, or zero if images cannot be shown
	Light bool        // the background
	Slow  bool        // too slow for animation
}

// ShowOn makes pictures suit a display.
func (a *App) ShowOn(display Display) {
	a.Display = display
	a.showPictures()
}

// showPictures tells the theme whether to draw in pixels.
func (a *App) showPictures() {
	var cell image.Point
	if a.Settings.Pixels {
		cell = a.Display.Cell
	}
	a.Theme.ShowOn(cell, a.Display.Light)
}
