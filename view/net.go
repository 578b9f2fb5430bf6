package view

import (
	"image"
	"math"
	"slices"
	"strings"

	"cubist/cube"
	"cubist/internal/drawing"
	"cubist/internal/scheme"
	"cubist/view/picture"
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

// Net draws all six faces with their names, as large as fits. The block is no
// larger than the picture.
func (t *Theme) Net(s Scene, width, height int) Block {
	n := s.Cube.Size()
	if t.pictures.Pixels() {
		cell := t.pictures.Cell
		face := min(float64(width*cell.X)/4.4, float64((height-3)*cell.Y)/3) // in pixels
		return t.Draw(t.netDrawing(&s, min(1.3*float64(cell.Y)/max(face, 1), 0.6)*float64(n)), width, height)
	}
	var layouts []layout
	usual, low := cross(n), twoRows(n)
	for _, sp := range t.blockSpacings() {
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
	return t.firstThatFits(&s, layouts, nil, width, height)
}

// netDrawing returns the net with so much room for names, in stickers.
func (t *Theme) netDrawing(s *Scene, names float64) drawing.Drawing {
	n := s.Cube.Size()
	sp := spacing{sticker: drawing.Pt(1, 1), apart: drawing.Pt(0.12*float64(n), 1.15*names), top: names, nameAbove: 0.55 * names}
	return t.flatDrawing(s, layout{cross(n), sp}, nil, false)
}

// SVG returns the net as an image.
func SVG(c cube.Cube, colours scheme.Scheme) string {
	return picture.SVG((&Theme{Scheme: colours}).netDrawing(&Scene{Cube: c}, 0.8))
}

// Print returns the net for a command's output, without names and in at most 80 columns.
func (t *Theme) Print(c cube.Cube) string {
	u, sp := cross(c.Size()), spacing{sticker: drawing.Pt(2, 2), apart: drawing.Pt(2, 2)}
	if t.Colourful() && c.Size() <= 3 {
		sp = spacing{sticker: drawing.Pt(3, 3), line: 1, rim: 1, apart: drawing.Pt(1, 1)}
	}
	for i := range u.patches {
		u.patches[i].name = ""
	}
	lines := t.firstThatFits(&Scene{Cube: c}, []layout{{u, sp}}, nil, 80, math.MaxInt).Lines
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return strings.Join(lines, "\n")
}

// Compact draws the top above the front, with the stickers of the left and right that border them.
func (t *Theme) Compact(s Scene, width, height int) Block {
	n := s.Cube.Size()
	u := unfolding{columns: []int{1, n, 1}, rows: []int{n, n}}
	for row, face := range []cube.Face{cube.U, cube.F} {
		u.patches = append(u.patches, facePatch(n, face, 1, row),
			patch{column: 0, row: row, sticker: func(_, y int) int { return across(n, cube.Index(n, face, y, 0), cube.L) }},
			patch{column: 2, row: row, sticker: func(_, y int) int { return across(n, cube.Index(n, face, y, n-1), cube.R) }})
	}
	if t.pictures.Pixels() {
		return t.Draw(t.flatDrawing(&s, layout{u, spacing{sticker: drawing.Pt(1, 1), apart: drawing.Pt(0.25, 0.25)}}, nil, false), width, height)
	}
	var layouts []layout
	for _, sp := range t.blockSpacings() {
		for _, apart := range []drawing.Point{drawing.Pt(2, 2).Mul(1 - sp.rim), drawing.Pt(1, sp.line).Mul(1 - sp.rim)} {
			sp.apart = apart
			layouts = append(layouts, layout{u, sp})
		}
	}
	return t.firstThatFits(&s, layouts, nil, width, height)
}
