package cubeview

import (
	"cubist/cube"
	"cubist/internal/drawing"
	"cubist/view"
)

// Compact draws the top above the front, with the stickers of the left and right that border them.
func Compact(t *view.Theme, s Scene, width, height int) view.Block {
	n := s.Cube.Size()
	u := unfolding{columns: []int{1, n, 1}, rows: []int{n, n}}
	for row, face := range []cube.Face{cube.U, cube.F} {
		u.patches = append(u.patches, facePatch(n, face, 1, row),
			patch{column: 0, row: row, sticker: func(_, y int) int { return across(n, cube.Index(n, face, y, 0), cube.L) }},
			patch{column: 2, row: row, sticker: func(_, y int) int { return across(n, cube.Index(n, face, y, n-1), cube.R) }})
	}
	if t.PictureStyle().Pixels() {
		return t.Draw(flatDrawing(t, &s, layout{u, spacing{sticker: drawing.Pt(1, 1), apart: drawing.Pt(0.25, 0.25)}}, nil), width, height)
	}
	var layouts []layout
	for _, sp := range blockSpacings(t) {
		for _, apart := range []drawing.Point{drawing.Pt(2, 2).Mul(1 - sp.rim), drawing.Pt(1, sp.line).Mul(1 - sp.rim)} {
			sp.apart = apart
			layouts = append(layouts, layout{u, sp})
		}
	}
	return firstThatFits(t, &s, layouts, nil, width, height)
}
