// Package tiles draws the exercises: coloured tiles that slide or roll in a tray.
package tiles

import (
	"image"
	"math"
	"strings"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"cubist/cube"
	"cubist/internal/scheme"
	"cubist/view"
	"cubist/view/picture"
)

// Tile is a coloured square with a few characters on it.
type Tile struct {
	Text   string
	Colour cube.Face
}

// tiling is the measure of a table of tiles, in pixels. Every text must lie on a
// whole line in the middle of its tile, which decides the gaps and the rim.
type tiling struct{ tile, pitch, rim image.Point }

func (tl tiling) size(columns, rows int) image.Point {
	return image.Pt(columns*tl.pitch.X, rows*tl.pitch.Y).Add(tl.tile).Sub(tl.pitch).Add(tl.rim.Mul(2))
}

// holds returns how many columns and rows fit in so many cells, at least one of each.
func (tl tiling) holds(width, height int) (columns, rows int) {
	spare := image.Pt(width, 2*height).Sub(tl.size(0, 0))
	return max(1, spare.X/tl.pitch.X), max(1, spare.Y/tl.pitch.Y)
}

func (tl tiling) at(column, row int) image.Rectangle {
	return image.Rectangle{Max: tl.tile}.Add(tl.rim).Add(image.Pt(column*tl.pitch.X, row*tl.pitch.Y))
}

// behind returns how far a tile that slides by so many places has yet to go.
func (tl tiling) behind(places image.Point, remaining float64) image.Point {
	part := func(pixels int) int { return int(math.Round(float64(pixels) * remaining)) }
	return image.Pt(part(places.X*tl.pitch.X), part(places.Y*tl.pitch.Y))
}

// tilingFor returns the largest tiling at which a table fits the cells. Failing
// that, it returns one with a line for each row, and false.
func tilingFor(t *view.Theme, columns, rows, textWidth, width, height int) (tiling, bool) {
	for side := 24; side >= 4; side -= 2 {
		if side > 10 && (!t.Colourful() || !holdsLargeText(side, textWidth)) {
			continue // a character would be lost on it
		}
		wide, gap := max(side+textWidth%2, textWidth+2), min(2, side/2-1)
		tl := tiling{image.Pt(wide, side), image.Pt(wide+gap, side+2), image.Pt(gap, 1+side/2%2)}
		if size := tl.size(columns, rows); size.X <= width && size.Y <= 2*height {
			return tl, true
		}
	}
	return tiling{tile: image.Pt(textWidth+2, 2), pitch: image.Pt(textWidth+2, 2)}, false
}

// tray is black plastic in which tiles lie and slide. Its rim hides what sticks out.
type tray struct {
	canvas *picture.Canvas
	inside image.Rectangle
	tile   int // its height
}

func newTray(t *view.Theme, tl tiling, columns, rows int) tray {
	size := tl.size(columns, rows)
	tr := tray{t.PictureStyle().NewCanvas(size.X, size.Y/2), image.Rectangle{tl.rim, size.Sub(tl.rim)}, tl.tile.Y}
	if t.Colourful() { // without colour, only the texts are left
		tr.canvas.Fill(image.Rectangle{Max: size}, scheme.Plastic)
	}
	return tr
}

// lay puts down a tile, over whatever was there.
func (tr tray) lay(area image.Rectangle, colour scheme.Colour, text string, look picture.Look) {
	visible := area.Intersect(tr.inside)
	tr.canvas.Fill(visible, colour)
	if colour != scheme.Plastic && holdsLargeText(tr.tile, len(text)) && !strings.ContainsFunc(text, isNotASCII) {
		tr.stamp(area, text, colour.Contrast())
		return
	}
	x, line := area.Min.X+(area.Dx()-view.Width(text))/2, (area.Min.Y+area.Max.Y)/4
	if image.Rect(x, 2*line, x+view.Width(text), 2*line+2).In(visible) {
		tr.canvas.Write(x, line, text, colour, look)
	}
}

func isNotASCII(r rune) bool { return r > unicode.MaxASCII }

// largeFont is for tiles on which a character would be lost.
var largeFont = basicfont.Face7x13

func holdsLargeText(side, textWidth int) bool {
	return side > max(largeFont.Height, textWidth*largeFont.Advance)
}

// stamp draws a text in pixels, in the middle of an area.
func (tr tray) stamp(area image.Rectangle, text string, colour scheme.Colour) {
	size := image.Pt(len(text)*largeFont.Advance, largeFont.Height)
	mask := image.NewAlpha(image.Rectangle{Max: size}.Add(area.Min).Add(area.Size().Sub(size).Div(2)))
	pen := font.Drawer{Dst: mask, Src: image.Opaque, Face: largeFont, Dot: fixed.P(mask.Rect.Min.X, mask.Rect.Min.Y+largeFont.Ascent)}
	pen.DrawString(text)
	for i, alpha := range mask.Pix {
		if pixel := image.Rect(0, 0, 1, 1).Add(mask.Rect.Min).Add(image.Pt(i%size.X, i/size.X)); alpha > 0 {
			tr.canvas.Fill(pixel.Intersect(area).Intersect(tr.inside), colour)
		}
	}
}

func (tr tray) block() view.Block {
	p := tr.canvas.Picture()
	return view.Block{Width: p.Width, Lines: p.Lines}
}
