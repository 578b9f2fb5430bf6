package cubeview

import (
	"image"
	"math"
	"slices"
	"strings"

	"cubist/cube"
	"cubist/internal/drawing"
	"cubist/view"
)

// cross unfolds all six faces, with their names.
func cross(n int) unfolding {
	u := unfolding{columns: slices.Repeat([]int{n}, 4), rows: slices.Repeat([]int{n}, 3)}
	for face, at := range [...]image.Point{cube.U: {1, 0}, cube.L: {0, 1}, cube.F: {1, 1}, cube.R: {2, 1}, cube.B: {3, 1}, cube.D: {1, 2}} {
		p, name := facePatch(n, cube.Face(face), at.X, at.Y), cube.Face(face).Name()
		p.name = strings.ToUpper(name[:1]) + name[1:]
		u.patches = append(u.patches, p)
	}
	return u
}

// twoRows is the cross for a low window: the down face has moved up, beside the up face.
func twoRows(n int) unfolding {
	u := cross(n)
	u.rows, u.patches[cube.D].column, u.patches[cube.D].row = u.rows[:2], 3, 0
	return u
}

// Net draws all six faces with their names, as large as fits.
func Net(t *view.Theme, s Scene, width, height int) view.Block {
	n := s.Cube.Size()
	if t.PictureStyle().Pixels() {
		cell := t.PictureStyle().Cell
		face := min(float64(width*cell.X)/4.4, float64((height-3)*cell.Y)/3) // in pixels
		return t.Draw(netDrawing(t, &s, min(1.3*float64(cell.Y)/max(face, 1), 0.6)*float64(n)), width, height)
	}
	var layouts []layout
	usual, low := cross(n), twoRows(n)
	for _, sp := range blockSpacings(t) {
		side := sp.starts([]int{n}, 0, sp.sticker.Y, 0)[1]
		halfRow := math.Mod(side, 2) // left over below a face
		least := 2.0                 // between faces
		if !t.Colourful() {
			least += 2 * sp.line // only distance sets letters apart
		}
		above, beside := sp, sp
		above.top, above.nameAbove, above.apart = 2, 1, drawing.Pt(max(least, sp.line+2, math.Round(sp.sticker.X/2)), 2+halfRow)
		beside.top, beside.nameAbove, beside.apart, beside.nameBeside = halfRow, 1, drawing.Pt(least, 2), true
		narrow := above
		narrow.apart.X = least
		layouts = append(layouts, layout{usual, above}, layout{usual, narrow}, layout{usual, beside})
		if sp.line == 0 {
			narrow.apart.X, beside.apart.X = 1, 1
			layouts = append(layouts, layout{usual, beside}, layout{low, above}, layout{low, narrow})
		}
	}
	return firstThatFits(t, &s, layouts, nil, width, height)
}

// netDrawing returns the net with so much room for names, in stickers.
func netDrawing(t *view.Theme, s *Scene, names float64) drawing.Drawing {
	n := s.Cube.Size()
	sp := spacing{sticker: drawing.Pt(1, 1), apart: drawing.Pt(0.12*float64(n), 1.15*names), top: names, nameAbove: 0.55 * names}
	return flatDrawing(t, s, layout{cross(n), sp}, nil)
}
