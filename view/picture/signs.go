package picture

import (
	"cmp"

	"cubist/internal/drawing"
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
