package view

import (
	"image"

	"cubist/cube"
)

// LastLayer is [Theme.Top] as algorithm sheets print it: the stickers round the
// top are thin bars, and left out where they are dimmed. A 3x3 needs 12x5 cells.
func (t *Theme) LastLayer(s Scene, width, height int) Block {
	if t.lettered != [6]bool{} || !t.Colourful() { // a bar has no room for a letter
		return t.Top(s, width, height)
	}
	n, room := s.Cube.Size(), min(width, 2*height)
	side, gap, bar, rim := 2, 0, 1, 0
	whole := func() int { return 2*(rim+bar+1) + n*(side+gap) - gap }
	for larger := 3; 2*(2+larger/3)+n*(larger+1)-1 <= room; larger++ {
		side, gap, bar, rim = larger, 1, larger/3, 1
	}
	span := func(at, patch int) (from, length int) {
		if patch == 1 {
			return rim + bar + 1 + (at-1)*(side+gap), side
		}
		return rim + patch/2*(whole()-2*rim-bar), bar
	}
	r := newRaster(whole(), (whole()+1)/2)
	r.fill(0, 0, whole(), whole(), pixel{sticker: plastic})
	for _, p := range topSheet(n).patches {
		for i := range p.width * p.height {
			sticker := p.sticker(i%p.width, i/p.width)
			x, wide := span(p.at.X+i%p.width, p.column)
			y, high := span(p.at.Y+i/p.width, p.row)
			if wide == high || !s.Marks[sticker].isGrey() {
				r.fill(x, y, wide, high, pixel{int16(sticker), lit})
			}
		}
	}
	return t.develop(r, &s)
}

// Slot draws the part of the net that shows a pair for the front right slot: the
// top, the front and the right. On a 3x3 it needs 13x6 cells.
func (t *Theme) Slot(s Scene, width, height int) Block {
	var sh sheet
	n := s.Cube.Size()
	sh.add(facePatch(n, cube.U, 0, 0, image.Pt(0, 0)))
	sh.add(facePatch(n, cube.F, 0, 1, image.Pt(0, n)))
	sh.add(facePatch(n, cube.R, 1, 1, image.Pt(n, n)))
	return t.flat(sh, &s, width, height)
}
