package picture

import (
	"image"
	"math"

	"github.com/charmbracelet/x/ansi"

	"cubist/internal/drawing"
	"cubist/internal/scheme"
)

// arrow draws a line with a head over large stickers. Over small ones it writes
// an arrow character at each point that it leaves.
func (b *blocks) arrow(arrow drawing.Arrow, d *drawing.Drawing) {
	path := b.all(arrow.Path, nil)
	last := len(path) - 1
	if last < 1 {
		return
	}
	size := b.size
	if under := d.At(arrow.Path[0]); under != nil {
		size = b.scale * math.Sqrt(math.Abs(drawing.Area(under.Points)))
	}
	switch {
	case size < smallestArrowed || !b.style.Colourful():
		for i := range last {
			b.arrowCharacter(d, path[i], path[i+1].Sub(path[i]), arrow.Twice)
		}
		if back := path[last-1].Sub(path[last]); arrow.BothWays {
			b.arrowCharacter(d, path[last], back, false)
		} else if last > 1 {
			b.arrowCharacter(d, path[last], back.Mul(-1), arrow.Twice)
		}
	case arrow.Dark: // black would be lost among the lines, which are as thick
		purple := b.inkOf(scheme.New("purple", 0, 0x7722cc, ansi.Magenta))
		for _, dot := range b.arrowPixels(arrow, path, size/4) {
			b.set(dot.X, dot.Y, purple)
		}
	default:
		dots := b.arrowPixels(arrow, path, size/3)
		for _, dot := range dots {
			b.Fill(image.Rect(-1, -1, 2, 2).Add(dot), scheme.Plastic)
		}
		for _, dot := range dots {
			b.set(dot.X, dot.Y, b.inkOf(scheme.ByName("white")))
		}
	}
}

// arrowPixels returns an arrow's shaft along a path, and its heads of about some length.
func (b *blocks) arrowPixels(arrow drawing.Arrow, path []drawing.Point, length float64) (dots []image.Point) {
	const slack = 0.2 // so that a diagonal head has whole rows
	length = max(2, math.Round(length))
	head := func(tip, ahead drawing.Point) {
		reach := 2 * int(length)
		for y := -reach; y <= reach; y++ {
			for x := -reach; x <= reach; x++ {
				behind, aside := -float64(x)*ahead.X-float64(y)*ahead.Y, float64(x)*ahead.Y-float64(y)*ahead.X
				if behind <= length+slack && math.Abs(aside) <= behind+slack {
					dots = append(dots, image.Pt(nearest(tip.X)+x, nearest(tip.Y)+y))
				}
			}
		}
	}
	for i := range path {
		path[i] = drawing.Pt(float64(nearest(path[i].X)), float64(nearest(path[i].Y)))
	}
	last := len(path) - 1
	ahead, back := path[last].Sub(path[last-1]).Unit(), path[0].Sub(path[1]).Unit()
	head(path[last], ahead)
	if arrow.Twice {
		head(path[last].Sub(ahead.Mul(length+2)), ahead)
	}
	if arrow.BothWays {
		head(path[0], back)
	} else if arrow.Dark { // it begins where another's head is
		path[0] = path[0].Sub(back.Mul(length + 1))
	}
	for i := range last {
		b.line(path[i], path[i+1], func(x, y int) { dots = append(dots, image.Pt(x, y)) })
	}
	return dots
}

func (b *blocks) arrowCharacter(d *drawing.Drawing, at, way drawing.Point, twice bool) {
	x, y := nearest(at.X), nearest(at.Y)
	if !b.holds(x, y) || b.owners[y*b.width+x] == 0 {
		return
	}
	index := int(b.owners[y*b.width+x] - 1)
	p := &d.Polygons[index]
	cell, visible := b.cellOf(p, index)
	if !visible || p.Sign != 0 || b.of(drawing.Middle(p.Points)).Sub(at).Length() > b.size/3 {
		return
	}
	if !b.style.Colourful() {
		cell.X++ // beside the letter
	}
	glyphs := []rune("→↘↓↙←↖↑↗")
	if twice {
		glyphs = []rune("⇒⇘⇓⇙⇐⇖⇑⇗")
	}
	eighths := int(math.Round(math.Atan2(way.Y, way.X) / (math.Pi / 4)))
	b.Write(cell.X, cell.Y, string(glyphs[eighths&7]), p.Colour, Marked)
}
