package picture

import (
	"image/color"
	"math"
	"slices"

	"cubist/internal/drawing"
	"cubist/internal/scheme"
)

// outline is a closed line. Outlines that are filled together merge if they go
// the same way round; one that goes the other way is a hole.
type outline = []drawing.Point

// surface is what a drawing is shown on in full detail: an image or an SVG text.
type surface interface {
	fill(colour color.RGBA, outlines ...outline)
	write(colour color.RGBA, text string, middle drawing.Point, height float64)
}

// labelGrey reads on light and dark backgrounds alike.
var labelGrey = color.RGBA{R: 0x8c, G: 0x90, B: 0x98, A: 0xff}

// paint puts every part of a drawing on a surface, with labels of some height.
func paint(on surface, d *drawing.Drawing, letters bool, labelHeight float64) {
	size := d.StickerSize()
	for i := range d.Polygons {
		paintPolygon(on, &d.Polygons[i], size, letters)
	}
	extent := d.Bounds().Size()
	thickness := max(0.15*size, 0.016*min(extent.X, extent.Y))
	for _, arrow := range d.Arrows {
		if arrow.Dark {
			on.fill(scheme.Plastic.RGB, arrowOutlines(shorten(arrow, 0.12*size), 0.65*thickness, 0)...)
			continue
		}
		on.fill(scheme.Plastic.RGB, arrowOutlines(arrow, thickness, 0.35*thickness)...)
		on.fill(scheme.ByName("white").RGB, arrowOutlines(arrow, thickness, 0)...)
	}
	for _, label := range d.Labels {
		colour := labelGrey
		if under := d.At(label.At); under != nil {
			colour = under.Colour.Contrast().RGB
		}
		on.write(colour, label.Text, label.At, labelHeight)
	}
}

func paintPolygon(on surface, p *drawing.Polygon, size float64, letters bool) {
	switch {
	case p.Plain:
		on.fill(p.Colour.RGB, p.Points)
	case p.Inner != nil:
		on.fill(p.Colour.RGB, p.Inner)
	default:
		on.fill(scheme.Plastic.RGB, drawing.Grow(p.Points, drawing.Rim(size)))
		if p.IsSticker() {
			on.fill(p.Colour.RGB, drawing.Inner(p.Points, size))
		}
	}
	middle, right, down := axesOf(p.Points, size)
	switch {
	case p.Sign != 0:
		outlines := signOutlines(p.Sign)
		for _, o := range outlines {
			for i, at := range o {
				o[i] = middle.Add(right.Mul(at.X)).Add(down.Mul(at.Y))
			}
		}
		on.fill(p.Colour.Contrast().RGB, outlines...)
	case letters && p.IsSticker() && p.Colour.Letter != 0:
		narrowest := math.Abs(right.X*down.Y-right.Y*down.X) / max(right.Length(), down.Length())
		on.write(p.Colour.Contrast().RGB, string(p.Colour.Letter), middle, min(0.6*size, 0.8*narrowest))
	}
}

// axesOf returns a sticker's middle and the steps across it, so that a sign lies
// flat on a sticker that is seen at a slant.
func axesOf(points []drawing.Point, size float64) (middle, right, down drawing.Point) {
	middle = drawing.Middle(points)
	if len(points) != 4 {
		return middle, drawing.Pt(0.8*size, 0), drawing.Pt(0, 0.8*size)
	}
	return middle, points[1].Add(points[2]).Sub(middle.Mul(2)), points[2].Add(points[3]).Sub(middle.Mul(2))
}

// signOutlines returns a sign for a sticker of size one round the origin.
func signOutlines(sign drawing.Sign) []outline {
	var origin drawing.Point
	switch sign {
	case drawing.Ring:
		hole := drawing.Circle(origin, 0.17)
		slices.Reverse(hole)
		return []outline{drawing.Circle(origin, 0.26), hole}
	case drawing.Cross:
		return []outline{drawing.Grow(outline{{X: -0.18, Y: -0.18}, {X: 0.18, Y: 0.18}}, 0.05), drawing.Grow(outline{{X: 0.18, Y: -0.18}, {X: -0.18, Y: 0.18}}, 0.05)}
	case drawing.Diamond:
		return []outline{drawing.Grow(outline{{Y: -0.22}, {X: 0.22}, {Y: 0.22}, {X: -0.22}}, 0.03)}
	}
	return []outline{drawing.Circle(origin, 0.2)}
}

// shorten keeps the head of an arrow clear of the tail of the next.
func shorten(arrow drawing.Arrow, by float64) drawing.Arrow {
	if last := len(arrow.Path) - 1; last > 0 {
		inwards := func(end, next drawing.Point) drawing.Point { return end.Add(next.Sub(end).Unit().Mul(by)) }
		arrow.Path = slices.Concat(outline{inwards(arrow.Path[0], arrow.Path[1])}, arrow.Path[1:last], outline{inwards(arrow.Path[last], arrow.Path[last-1])})
	}
	return arrow
}

// arrowOutlines returns an arrow's shaft and heads, with a margin round them.
func arrowOutlines(arrow drawing.Arrow, thickness, margin float64) (outlines []outline) {
	if len(arrow.Path) < 2 {
		return nil
	}
	path, length := slices.Clone(arrow.Path), 2.6*thickness
	head := func(tip, from drawing.Point) (base drawing.Point) {
		ahead := tip.Sub(from).Unit()
		base = tip.Sub(ahead.Mul(length))
		aside := ahead.Rotate(90).Mul(0.55 * length)
		outlines = append(outlines, drawing.Grow(outline{tip, base.Add(aside), base.Sub(aside)}, 0.1*thickness+margin))
		return base
	}
	last := len(path) - 1
	path[last] = head(arrow.Path[last], arrow.Path[last-1])
	if arrow.Twice {
		head(path[last], path[last].Add(path[last].Sub(arrow.Path[last])))
		path[last] = path[last].Towards(arrow.Path[last], -0.5)
	}
	if arrow.BothWays {
		path[0] = head(arrow.Path[0], arrow.Path[1])
	}
	for i := range last {
		outlines = append(outlines, drawing.Grow(path[i:i+2], thickness/2+margin))
	}
	return outlines
}
