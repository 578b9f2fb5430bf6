package screen

import "image"

// Display is what the terminal has told of itself and of the link to it.
type Display struct {
	Cell  image.Point // in pixels, or zero if images cannot be shown
	Light bool        // the background
	Slow  bool        // too slow for animation
}
