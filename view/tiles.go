package view

import (
	"image"
	"math"
	"slices"

	"github.com/charmbracelet/x/ansi"

	"cubist/cube"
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
func tilingFor(columns, rows, textWidth, width, height int) (tiling, bool) {
	for side := 10; side >= 4; side -= 2 {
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
	size   image.Point
	inside image.Rectangle
	pixels []paint
	texts  [][]trayText // by line
}

type trayText struct {
	x    int
	text string
	back paint
	look inkLook
}

func newTray(tl tiling, columns, rows int) *tray {
	size := tl.size(columns, rows)
	return &tray{size, image.Rectangle{tl.rim, size.Sub(tl.rim)}, slices.Repeat([]paint{black}, size.X*size.Y), make([][]trayText, size.Y/2)}
}

// fill paints a rectangle, over any text that was there.
func (tr *tray) fill(area image.Rectangle, p paint) {
	area = area.Intersect(tr.inside)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			tr.pixels[y*tr.size.X+x] = p
		}
		tr.texts[y/2] = slices.DeleteFunc(tr.texts[y/2], func(text trayText) bool {
			return text.x < area.Max.X && area.Min.X < text.x+Width(text.text)
		})
	}
}

// lay puts down a tile. A reversed look is only for a terminal without colour.
func (tr *tray) lay(area image.Rectangle, p paint, text string, look inkLook) {
	tr.fill(area, p)
	x, line := area.Min.X+(area.Dx()-Width(text))/2, (area.Min.Y+area.Max.Y)/4
	if place := image.Rect(x, 2*line, x+Width(text), 2*line+2); !place.Empty() && place.In(area.Intersect(tr.inside)) {
		tr.texts[line] = append(tr.texts[line], trayText{x, text, p, look})
	}
}

// serve draws a tray. Without colour, only the texts are left.
func (t *Theme) serve(tr *tray) Block {
	b, cells := Block{Width: tr.size.X}, make([]cell, tr.size.X)
	run := func(from, to int) string {
		if from == to || !t.Colourful() {
			return blanks(to - from)
		}
		return t.print(cells[from:to], to-from).Lines[0]
	}
	for y, texts := range tr.texts {
		for x := range cells {
			cells[x] = pixelPair(tr.pixels[2*y*b.Width+x], tr.pixels[(2*y+1)*b.Width+x])
		}
		slices.SortFunc(texts, func(a, b trayText) int { return a.x - b.x })
		line, x := "", 0
		for _, text := range texts {
			k := ink{look: text.look}
			if t.Colourful() {
				k = ink{t.contrast(text.back), text.back, text.look &^ reversed}
			}
			line += run(x, text.x) + t.open(k) + text.text + ansi.ResetStyle
			x = text.x + Width(text.text)
		}
		b.Lines = append(b.Lines, line+run(x, b.Width))
	}
	return b
}
