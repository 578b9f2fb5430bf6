// Package picture shows a [drawing.Drawing]: as an image where the terminal has
// pixels, as half blocks elsewhere, or as SVG.
package picture

import (
	"image"
	"strings"

	"github.com/charmbracelet/colorprofile"

	"cubist/internal/drawing"
)

// Style is how pictures are shown on one terminal.
type Style struct {
	Profile colorprofile.Profile
	// Letters puts its colour's letter on every sticker. A colour that the
	// terminal cannot tell from another always has it.
	Letters bool
	// Cell is the size of a character in pixels, or zero to draw with blocks.
	Cell image.Point
	// Light means that the background is light, so white needs setting off from it.
	Light bool
}

// Colourful reports whether the terminal shows colours.
func (s Style) Colourful() bool { return s.Profile >= colorprofile.ANSI }

// Pixels reports whether pictures are images.
func (s Style) Pixels() bool { return s.Cell.X > 0 && s.Cell.Y > 0 && s.Colourful() }

// Picture is a drawing in a rectangle of cells.
type Picture struct {
	Width int
	Lines []string
	// Image, if set, goes over the lines, which are then blank.
	Image *Image
	// At returns the ID of the polygon in a cell, or 0.
	At func(x, y int) int
}

// Draw returns the drawing as large as fits in so many cells. The picture is no
// larger than the drawing needs.
func (s Style) Draw(d drawing.Drawing, width, height int) Picture {
	if width <= 0 || height <= 0 || len(d.Polygons) == 0 {
		return Picture{At: func(int, int) int { return 0 }}
	}
	if !s.Pixels() {
		return s.fitBlocks(&d, width, height)
	}
	im := newImage(d, s, width, height)
	p := Picture{Width: im.Cells.X, Lines: make([]string, im.Cells.Y), Image: im, At: im.at}
	blank := strings.Repeat(" ", p.Width)
	for y := range p.Lines {
		p.Lines[y] = blank
	}
	return p
}

// placement takes a drawing's points to pixels.
type placement struct {
	scale  float64
	offset drawing.Point
}

func (pl placement) of(p drawing.Point) drawing.Point { return p.Mul(pl.scale).Add(pl.offset) }

func (pl placement) all(points, into []drawing.Point) []drawing.Point {
	for _, p := range points {
		into = append(into, pl.of(p))
	}
	return into
}
