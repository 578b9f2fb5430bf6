package picture

import (
	"image"
	"math"

	"cubist/internal/drawing"
)

// largestSide is the most pixels that xterm shows of an image, either way.
const largestSide = 996

// Image is a drawing fitted to cells. Its pixels are made only when asked for,
// which the terminal does apart from the screens, and only if they have changed.
type Image struct {
	Cells   image.Point // columns and rows
	drawing drawing.Drawing
	style   Style
	placement
}

func newImage(d drawing.Drawing, style Style, width, height int) *Image {
	// A sixel image is a whole number of bands of six pixels high.
	const band = 6
	cell, bounds := style.Cell, d.Bounds()
	rim := 2 * drawing.Rim(d.StickerSize())
	size := bounds.Size().Add(drawing.Pt(rim, rim))
	most := largestSide
	if cell.Y > 24 { // a dense display, which xterm does not have with its usual fonts
		most = largestSide * cell.Y / 24
	}
	width, height = max(1, min(width, most/cell.X)), max(1, min(height, most/cell.Y))
	scale := min(float64(width*cell.X)/size.X, float64(height*cell.Y/band*band)/size.Y)
	cells := image.Pt(min(width, int(math.Ceil(size.X*scale/float64(cell.X)))), min(height, int(math.Ceil((size.Y*scale+band)/float64(cell.Y)))))
	middle := drawing.Pt(float64(cells.X*cell.X), float64(cells.Y*cell.Y/band*band)).Mul(0.5)
	return &Image{cells, d, style, placement{scale, middle.Sub(bounds.Middle().Mul(scale))}}
}

// labelHeight returns, in the drawing's unit, the height of the terminal's text, or less among small stickers.
func (im *Image) labelHeight() float64 {
	const smallest = 14 // pixels
	return min(0.8*float64(im.style.Cell.Y), 0.9*max(im.drawing.StickerSize()*im.scale, smallest)) / im.scale
}

func (im *Image) at(x, y int) int {
	cell := im.style.Cell
	pixel := drawing.Pt((float64(x)+0.5)*float64(cell.X), (float64(y)+0.5)*float64(cell.Y))
	if p := im.drawing.At(pixel.Sub(im.offset).Mul(1 / im.scale)); p != nil {
		return p.ID
	}
	return 0
}
