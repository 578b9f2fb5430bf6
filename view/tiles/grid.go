package tiles

import (
	"image"
	"slices"

	"cubist/view"
	"cubist/view/picture"
)

// Grid is three rows of three tiles. Those in Moved have just slid, each
// to the place of the next, and are short of it by the share Remaining.
type Grid struct {
	Tiles       [9]Tile
	Moved       [3]int
	Remaining   float64
	Left, Right [3]string // what stands beside each row
}

// Draw draws the flat cube.
func (g Grid) Draw(t *view.Theme, width, height int) view.Block {
	const side = 3
	beside := view.Tight(g.Left[:]...).Width + view.Tight(g.Right[:]...).Width
	tl, _ := tilingFor(t, side, side, 1, width-beside, height)
	tr := newTray(t, tl, side, side)
	place := func(i int) image.Point { return image.Pt(i%side, i/side) }
	way := place(g.Moved[1]).Sub(place(g.Moved[0]))
	lay := func(i int, at, behind image.Point) {
		tr.lay(tl.at(at.X, at.Y).Sub(behind), t.Scheme[g.Tiles[i].Colour], g.Tiles[i].Text, picture.Marked)
	}
	for i := range g.Tiles {
		if g.Remaining == 0 || !slices.Contains(g.Moved[:], i) {
			lay(i, place(i), image.Point{})
			continue
		}
		behind := tl.behind(way, g.Remaining)
		lay(i, place(i), behind)
		lay(i, place(i).Add(way.Mul(side)), behind) // what is still leaving at the far end
	}
	return view.Beside(tl.captions(g.Left[:]...), tr.block(), tl.captions(g.Right[:]...))
}

// captions returns a column of texts, each level with a row's middle.
func (tl tiling) captions(texts ...string) view.Block {
	lines := make([]string, tl.size(1, len(texts)).Y/2)
	for row, text := range texts {
		area := tl.at(0, row)
		lines[(area.Min.Y+area.Max.Y)/4] = text
	}
	return view.Tight(lines...)
}
