package picture

import (
	"cmp"
	"image"
	"math"

	"cubist/internal/drawing"
	"cubist/internal/scheme"
)

// annotate gives a sticker its sign, or its letter if it needs one.
func (b *blocks) annotate(p *drawing.Polygon, index int) {
	lettered := p.IsSticker() && b.size > 1 && b.style.NeedsLetter(p.Colour, b.colours) && (p.Colour.Letter != 0 || !b.style.Colourful())
	if p.Sign == 0 && !lettered || p.Sign != 0 && !lettered && b.stamp(p, index) {
		return
	}
	at, visible := b.cellOf(p, index)
	letter := string(cmp.Or(p.Colour.Letter, '·'))
	switch {
	case !visible:
	case p.Sign == 0:
		b.Write(at.X, at.Y, letter, p.Colour, Bold)
	case lettered && (b.shows(at.X+1, 2*at.Y, index) || b.shows(at.X+1, 2*at.Y+1, index)):
		b.Write(at.X, at.Y, letter+string(p.Sign), p.Colour, Marked)
	default:
		b.Write(at.X, at.Y, string(p.Sign), p.Colour, Marked)
	}
}

// stampsOf returns a sign in pixels, the larger first.
func stampsOf(sign drawing.Sign) [][]string {
	switch sign {
	case drawing.Ring:
		return [][]string{{" ### ", "#   #", "#   #", "#   #", " ### "}, {" ## ", "#  #", "#  #", " ## "}}
	case drawing.Diamond:
		return [][]string{{"  #  ", " ### ", "#####", " ### ", "  #  "}}
	case drawing.Cross:
		return [][]string{{"#   #", " # # ", "  #  ", " # # ", "#   #"}, {"#  #", " ## ", " ## ", "#  #"}}
	}
	return [][]string{{" ### ", "#####", "#####", "#####", " ### "}, {" ## ", "####", "####", " ## "}}
}

// stamp draws a sign in pixels, if the sticker is so large that a character would be lost on it.
func (b *blocks) stamp(p *drawing.Polygon, index int) bool {
	middle := b.of(drawing.Middle(p.Points))
	for _, rows := range stampsOf(p.Sign) {
		side := len(rows)
		left, top := nearest(middle.X-float64(side-1)/2), nearest(middle.Y-float64(side-1)/2)
		if !b.shows(left-1, top+2, index) || !b.shows(left+side, top+2, index) || !b.shows(left+2, top-1, index) || !b.shows(left+2, top+side, index) {
			continue
		}
		for i := range side * side {
			if rows[i/side][i%side] == '#' {
				b.set(left+i%side, top+i/side, b.inkOf(p.Colour.Contrast()))
			}
		}
		return true
	}
	return false
}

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
	if size < smallestArrowed || !b.style.Colourful() {
		for i := range last {
			b.arrowCharacter(d, path[i], path[i+1].Sub(path[i]), arrow.Twice)
		}
		if back := path[last-1].Sub(path[last]); arrow.BothWays {
			b.arrowCharacter(d, path[last], back, false)
		} else if last > 1 {
			b.arrowCharacter(d, path[last], back.Mul(-1), arrow.Twice)
		}
		return
	}
	var dots []image.Point
	stroke := func(from, to drawing.Point) {
		b.line(from, to, func(x, y int) { dots = append(dots, image.Pt(x, y)) })
	}
	length := max(2, math.Round(size/3))
	head := func(tip, ahead drawing.Point) {
		for behind := 0.0; behind <= length; behind += 0.5 {
			middle, aside := tip.Sub(ahead.Mul(behind)), ahead.Rotate(90).Mul(math.Floor(behind))
			stroke(middle.Add(aside), middle.Sub(aside))
		}
	}
	for i := range path {
		path[i] = drawing.Pt(float64(nearest(path[i].X)), float64(nearest(path[i].Y)))
	}
	for i := range last {
		stroke(path[i], path[i+1])
	}
	ahead := path[last].Sub(path[last-1]).Unit()
	head(path[last], ahead)
	if arrow.Twice {
		head(path[last].Sub(ahead.Mul(length+2)), ahead)
	}
	if arrow.BothWays {
		head(path[0], path[0].Sub(path[1]).Unit())
	}
	colour := plasticInk
	if !arrow.Dark {
		for _, dot := range dots {
			b.Fill(image.Rect(-1, -1, 2, 2).Add(dot), scheme.Plastic)
		}
		colour = b.inkOf(scheme.ByName("white"))
	}
	for _, dot := range dots {
		b.set(dot.X, dot.Y, colour)
	}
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
