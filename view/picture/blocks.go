package picture

import (
	"image"
	"math"
	"slices"

	"cubist/internal/drawing"
	"cubist/internal/scheme"
)

// Sizes of a sticker in pixels, from one line to the next.
const (
	smallestLined   = 2.4 // below it, lines would leave too little colour
	smallestSlanted = 4.2 // below it, a coarse drawing is clearer
	smallestArrowed = 5.5 // below it, arrows are characters
)

// blocks draws on a canvas with flat colours and lines one pixel wide. The middle
// of each pixel lies on whole numbers.
type blocks struct {
	*Canvas
	placement
	size   float64 // of a sticker, in pixels
	owners []int32 // the polygon that each pixel shows, plus one
	shades [256]ink
}

func (s Style) fitBlocks(d *drawing.Drawing, width, height int) Picture {
	bounds := d.Bounds()
	extent := bounds.Size()
	scale := min(float64(width-1)/extent.X, float64(2*height-1)/extent.Y)
	if d.Coarse != nil && d.StickerSize()*scale < smallestSlanted {
		size := d.Coarse.Bounds().Size()
		if side := min(width/int(size.X), 2*height/int(size.Y), 2); side > 0 {
			return s.blocks(d.Coarse, placement{scale: float64(side)}, side*int(size.X), (side*int(size.Y)+1)/2)
		}
	}
	if whole := math.Floor(scale + 1e-9); whole >= 0.75*scale && onWholeNumbers(d) {
		scale = whole
	}
	extent = extent.Mul(scale)
	return s.blocks(d, placement{scale, bounds.Min.Mul(-scale)}, min(width, nearest(extent.X)+1), min(height, nearest(extent.Y)/2+1))
}

func onWholeNumbers(d *drawing.Drawing) bool {
	return slices.ContainsFunc(d.Polygons, func(p drawing.Polygon) bool {
		return !slices.ContainsFunc(p.Points, func(at drawing.Point) bool { return at.X != math.Round(at.X) || at.Y != math.Round(at.Y) })
	})
}

// Blocks draws in half blocks, with one unit of the drawing to a pixel. It is for
// drawings that are laid out for their cells.
func (s Style) Blocks(d drawing.Drawing, width, height int) Picture {
	return s.blocks(&d, placement{scale: 1}, width, height)
}

func (s Style) blocks(d *drawing.Drawing, pl placement, width, height int) Picture {
	b := &blocks{Canvas: s.NewCanvas(width, height), placement: pl, size: d.StickerSize() * pl.scale, owners: make([]int32, 2*width*height)}
	var points []drawing.Point
	for i := range d.Polygons {
		p := &d.Polygons[i]
		points = b.all(p.Points, points[:0])
		b.fillPolygon(points, b.inkOf(p.Colour), i, p.ID)
		if !p.Plain && b.size >= smallestLined {
			for corner, from := range points {
				b.line(from, points[(corner+1)%len(points)], func(x, y int) { b.set(x, y, plasticInk) })
			}
		}
	}
	if b.size < smallestLined && s.Colourful() {
		b.hairlines(d)
	}
	for i := range d.Polygons {
		b.annotate(&d.Polygons[i], i)
	}
	for _, arrow := range d.Arrows {
		b.arrow(arrow, d)
	}
	for _, label := range d.Labels {
		at, on, look := b.of(label.At), scheme.Colour{}, Faint
		if under := d.At(label.At); under != nil {
			on, look = under.Colour, Bold
		}
		x := max(0, min(nearest(at.X-float64(len(label.Text)-1)/2), width-len(label.Text)))
		b.Write(x, nearest(at.Y)/2, label.Text, on, look)
	}
	return b.Picture()
}

// nearest rounds a half down, and is not swayed by rounding errors there.
func nearest(v float64) int { return int(math.Floor(v + 0.499)) }

func (b *blocks) fillPolygon(points []drawing.Point, k ink, index, id int) {
	const nudge = 1e-6 // settles which neighbour has a pixel on their edge
	bounds := drawing.BoundsOf(points)
	crossings := make([]float64, 0, 8)
	for y := max(0, int(bounds.Min.Y)); y <= min(2*b.rows-1, int(bounds.Max.Y)); y++ {
		crossings = crossings[:0]
		for i, p := range points {
			if x, crosses := drawing.Crossing(p, points[(i+1)%len(points)], float64(y)+nudge); crosses {
				crossings = append(crossings, math.Ceil(x-3*nudge))
			}
		}
		slices.Sort(crossings)
		for span := range slices.Chunk(crossings, 2) {
			for at := y*b.width + max(0, int(span[0])); at < y*b.width+min(b.width, int(span[1])); at++ {
				b.pixels[at], b.owners[at], b.ids[at] = k, int32(index+1), int32(id)
			}
		}
	}
}

// line visits one pixel for each step along a line's longer direction. It keeps to
// the exact line, so that the edges of neighbours join without a kink.
func (b *blocks) line(from, to drawing.Point, visit func(x, y int)) {
	way := to.Sub(from)
	if math.Abs(way.Y) > math.Abs(way.X)+1e-6 {
		b.line(drawing.Pt(from.Y, from.X), drawing.Pt(to.Y, to.X), func(y, x int) { visit(x, y) })
		return
	}
	slope := 0.0
	if way.X != 0 {
		slope = way.Y / way.X
	}
	for x := nearest(min(from.X, to.X)); x <= nearest(max(from.X, to.X)); x++ {
		visit(x, nearest(from.Y+(float64(x)-from.X)*slope))
	}
}

// hairlines sets small stickers of one colour apart with the thinnest block characters,
// in the cells that one sticker fills. A cell holds only one line, so the grid has
// gaps; in a darker shade of the sticker they hardly show.
func (b *blocks) hairlines(d *drawing.Drawing) {
	for i := range b.characters {
		x, y := i%b.width, i/b.width*2
		own, k := b.owners[y*b.width+x], b.pixels[y*b.width+x]
		if own == 0 || own != b.owners[(y+1)*b.width+x] || d.Polygons[own-1].Plain {
			continue
		}
		merges := func(x, y int) bool {
			return b.holds(x, y) && b.pixels[y*b.width+x] == k && b.owners[y*b.width+x] != own
		}
		switch {
		case merges(x+1, y):
			b.characters[i] = character{glyph: "▕", fore: b.shadeOf(k), back: k}
		case merges(x, y+2):
			b.characters[i] = character{glyph: "▁", fore: b.shadeOf(k), back: k}
		}
	}
}

// shadeOf returns an ink at five eighths of another's brightness, or black among 16 colours.
func (b *blocks) shadeOf(k ink) ink {
	if b.shades[k] == noInk {
		c := b.colours[k].RGB
		b.shades[k] = b.inkOf(scheme.New("", 0, (uint32(c.R)/8<<16|uint32(c.G)/8<<8|uint32(c.B)/8)*5, scheme.Plastic.Of16))
	}
	return b.shades[k]
}

// shows reports whether a pixel has a polygon's colour.
func (b *blocks) shows(x, y, index int) bool {
	return b.holds(x, y) && b.owners[y*b.width+x] == int32(index+1) && b.pixels[y*b.width+x] != plasticInk
}

// cellOf returns the cell near a polygon's middle that lies most within it.
func (b *blocks) cellOf(p *drawing.Polygon, index int) (best image.Point, ok bool) {
	middle, least := b.of(drawing.Middle(p.Points)), math.Inf(1)
	for i := range 9 {
		x, row := nearest(middle.X)+i%3-1, nearest(middle.Y)/2+i/3-1
		top, bottom := b.shows(x, 2*row, index), b.shows(x, 2*row+1, index)
		cost := drawing.Pt(float64(x), float64(2*row)+0.5).Sub(middle).Length()
		if top != bottom {
			cost += 10
		}
		if (top || bottom) && cost < least {
			best, least, ok = image.Pt(x, row), cost, true
		}
	}
	return best, ok
}
