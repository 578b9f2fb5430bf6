// Package drawing describes a picture as coloured polygons, with arrows and labels
// over them. It is pure, and knows nothing of puzzles or terminals: package
// view/picture turns a drawing into pixels, blocks or SVG.
package drawing

import (
	"math"
	"slices"

	"cubist/internal/scheme"
)

// Drawing is a picture in any unit, with y growing downwards. Later parts cover
// earlier ones. In blocks a unit becomes a whole number of pixels, so a grid on
// whole numbers comes out even.
type Drawing struct {
	Polygons []Polygon
	Arrows   []Arrow
	Labels   []Label
	// Frame is the part that is shown. If it is zero, everything is.
	Frame Rectangle
	// Coarse, if set, shows the same in unit squares. Blocks use it when slanted
	// stickers would be too small to tell apart.
	Coarse *Drawing
}

// Polygon is a sticker, unless it is Plain. Stickers are given edge to edge: the
// plastic between them and their round corners are added when they are drawn.
type Polygon struct {
	Points []Point
	Colour scheme.Colour
	// Plain fills just the points, with no plastic round them and no letter.
	Plain bool
	// Inner, if set, is the coloured part of a sticker seen in perspective.
	Inner []Point
	Sign  Sign
	// ID, if not zero, is what the mouse finds here.
	ID int
}

// Sign is a symbol on a sticker. Its value is the character that stands for it.
type Sign rune

// The signs.
const (
	Dot     Sign = '●'
	Ring    Sign = '○'
	Cross   Sign = '✕'
	Diamond Sign = '◆'
)

// Arrow runs along two or more points, and has its head at the last.
type Arrow struct {
	Path     []Point
	BothWays bool // a head at each end, for a swap
	Twice    bool // two heads in a row, for a half turn
	// Dark is for an arrow over one light colour. Otherwise it is white with a dark edge, and reads on any.
	Dark bool
}

// Label is a short text of ASCII characters, centred on a point. It has the size
// of the terminal's text, so leave it about the height of a sticker.
type Label struct {
	At   Point
	Text string
}

// Add appends a sticker.
func (d *Drawing) Add(colour scheme.Colour, points ...Point) {
	d.Polygons = append(d.Polygons, Polygon{Points: points, Colour: colour})
}

// AddPlain appends a polygon that is no sticker.
func (d *Drawing) AddPlain(colour scheme.Colour, points ...Point) {
	d.Polygons = append(d.Polygons, Polygon{Points: points, Colour: colour, Plain: true})
}

// Bounds returns the frame, or else the least rectangle that holds everything.
func (d *Drawing) Bounds() Rectangle {
	if d.Frame != (Rectangle{}) {
		return d.Frame
	}
	var points []Point
	for i := range d.Polygons {
		points = append(points, d.Polygons[i].Points...)
	}
	for _, arrow := range d.Arrows {
		points = append(points, arrow.Path...)
	}
	half := Point{0, d.StickerSize() / 2}
	for _, label := range d.Labels {
		points = append(points, label.At.Sub(half), label.At.Add(half))
	}
	return BoundsOf(points)
}

// StickerSize returns the side of a square as large as a typical sticker, or
// polygon if all are plain: a little above the median, since the many thin ones
// at a side should not count. Lines and arrows are measured by it.
func (d *Drawing) StickerSize() float64 {
	var stickers, others []float64
	for i := range d.Polygons {
		p := &d.Polygons[i]
		if area := math.Abs(Area(p.Points)); p.IsSticker() {
			stickers = append(stickers, area)
		} else {
			others = append(others, area)
		}
	}
	if len(stickers) == 0 {
		stickers = others
	}
	if len(stickers) == 0 {
		return 1
	}
	slices.Sort(stickers)
	return math.Sqrt(stickers[len(stickers)*3/5])
}

// IsSticker reports whether the polygon shows a colour of the puzzle.
func (p *Polygon) IsSticker() bool { return p.ID != 0 || !p.Plain && p.Colour != scheme.Plastic }

// At returns the topmost polygon that holds a point, or nil.
func (d *Drawing) At(point Point) *Polygon {
	for i := len(d.Polygons) - 1; i >= 0; i-- {
		if Contains(d.Polygons[i].Points, point) {
			return &d.Polygons[i]
		}
	}
	return nil
}
