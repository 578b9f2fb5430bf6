package picture

import (
	"cmp"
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

// stamp draws a sign in pixels, if the sticker is so large that a character would be lost on it.
func (b *blocks) stamp(p *drawing.Polygon, index int) bool {
	rows := [5]string{" ### ", "#####", "#####", "#####", " ### "}
	switch p.Sign {
	case drawing.Ring:
		rows = [5]string{" ### ", "#   #", "#   #", "#   #", " ### "}
	case drawing.Diamond:
		rows = [5]string{"  #  ", " ### ", "#####", " ### ", "  #  "}
	case drawing.Cross:
		rows = [5]string{"#   #", " # # ", "  #  ", " # # ", "#   #"}
	}
	middle := b.of(drawing.Middle(p.Points))
	left, top := nearest(middle.X)-2, nearest(middle.Y)-2
	if !b.shows(left-1, top+2, index) || !b.shows(left+5, top+2, index) || !b.shows(left+2, top-1, index) || !b.shows(left+2, top+5, index) {
		return false
	}
	k := b.inkOf(p.Colour.Contrast())
	for y, row := range rows {
		for x, dot := range row {
			if dot == '#' {
				b.set(left+x, top+y, k)
			}
		}
	}
	return true
}

// arrow draws a line with a head over large stickers. Over small ones it writes
// an arrow character at each point that it leaves.
func (b *blocks) arrow(arrow drawing.Arrow, d *drawing.Drawing) {
	path := b.all(arrow.Path, nil)
	last := len(path) - 1
	if last < 1 {
		return
	}
	if b.size < smallestArrowed || !b.style.Colourful() {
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
	var strokes [][2]drawing.Point
	barb := max(2, math.Round(b.size/4))
	head := func(tip, from drawing.Point) {
		back := from.Sub(tip).Unit().Mul(barb * math.Sqrt2)
		strokes = append(strokes, [2]drawing.Point{tip, tip.Add(back.Rotate(45))}, [2]drawing.Point{tip, tip.Add(back.Rotate(-45))})
	}
	for i := range last {
		strokes = append(strokes, [2]drawing.Point(path[i:]))
	}
	head(path[last], path[last-1])
	if back := path[last-1].Sub(path[last]).Unit().Mul(barb + 1); arrow.Twice {
		head(path[last].Add(back), path[last].Add(back.Mul(2)))
	}
	if arrow.BothWays {
		head(path[0], path[1])
	}
	for _, s := range strokes {
		b.line(s[0], s[1], func(x, y int) {
			for _, beside := range [...][2]int{{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}} {
				b.set(beside[0], beside[1], plasticInk)
			}
		})
	}
	white := b.inkOf(scheme.ByName("white"))
	for _, s := range strokes {
		b.line(s[0], s[1], func(x, y int) { b.set(x, y, white) })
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
