package cubeview

import (
	"math"

	"cubist/cube"
	"cubist/internal/drawing"
	"cubist/view"
)

// LastLayer draws the top as algorithm sheets print it: the stickers round it are
// thin bars, and left out where they are dimmed. Each arrow leads from one sticker
// of the top to another. A 3x3 needs 12x5 cells.
func LastLayer(t *view.Theme, s Scene, width, height int, arrows ...[2]int) view.Block {
	n := s.Cube.Size()
	side := func(y, x int, face cube.Face) int { return across(n, cube.Index(n, cube.U, y, x), face) }
	u := unfolding{columns: []int{1, n, 1}, rows: []int{1, n, 1}, patches: []patch{
		facePatch(n, cube.U, 1, 1),
		{column: 1, row: 0, sticker: func(x, _ int) int { return side(0, x, cube.B) }},
		{column: 1, row: 2, sticker: func(x, _ int) int { return side(n-1, x, cube.F) }},
		{column: 0, row: 1, sticker: func(_, y int) int { return side(y, 0, cube.L) }},
		{column: 2, row: 1, sticker: func(_, y int) int { return side(y, n-1, cube.R) }},
	}}
	if t.PictureStyle().Pixels() {
		return t.Draw(flatDrawing(t, &s, layout{u, spacing{sticker: drawing.Pt(1, 1), strip: 0.42}}, arrows), width, height)
	}
	var layouts []layout
	for _, sp := range blockSpacings(t) {
		sp.apart = drawing.Pt(1, 0)
		if !needsLetters(t) { // a bar has no room for one
			sp.strip, sp.apart = max(1, math.Floor(sp.sticker.X/3)), drawing.Pt(1, 1).Mul(1-2*sp.rim)
		}
		layouts = append(layouts, layout{u, sp})
	}
	return firstThatFits(t, &s, layouts, arrows, width, height)
}

// Slot draws the top, the front and the right, which show a pair for the front
// right slot: in 3D if there is room, and else unfolded. A 3x3 needs 13x6 cells.
func Slot(t *view.Theme, s Scene, width, height int) view.Block {
	const blocksPerLayer = 7
	n := s.Cube.Size()
	if t.PictureStyle().Pixels() || !needsLetters(t) && min(width, 2*height) > blocksPerLayer*n {
		return solid(t, &s, UsualCamera, restingReach, width, height)
	}
	u := unfolding{columns: []int{n, n}, rows: []int{n, n}, patches: []patch{facePatch(n, cube.U, 0, 0), facePatch(n, cube.F, 0, 1), facePatch(n, cube.R, 1, 1)}}
	var layouts []layout
	for _, sp := range blockSpacings(t) {
		sp.apart = drawing.Pt(1, min(sp.line, 1))
		if !t.Colourful() {
			sp.apart.Y = sp.line
		}
		layouts = append(layouts, layout{u, sp})
	}
	return firstThatFits(t, &s, layouts, nil, width, height)
}
