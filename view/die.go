package view

import (
	"image"
	"strconv"

	"cubist/cube"
)

// DieBoard is a die on a board of numbers. It has just rolled towards one of its
// sides, and is short of its cell by the share Remaining.
type DieBoard struct {
	Rows, Cols int
	Cells      []int32 // row by row
	Digits     int     // of the longest number
	Row, Col   int
	Faces      [6]Tile // by [cube.Face]; the back looks north
	Rolled     cube.Face
	Remaining  float64
}

// DieBoard draws the board, or as much of it round the die as fits, beside the
// die's six faces.
func (t *Theme) DieBoard(d DieBoard, width, height int) Block {
	faces := t.dieFaces(&d, width*2/5, height)
	width -= faces.Width + 1
	tl, _ := tilingFor(d.Cols, d.Rows, d.Digits, width, height)
	columns, rows := tl.holds(width, height)
	columns, rows = min(columns, d.Cols), min(rows, d.Rows)
	left, top := max(0, min(d.Col-columns/2, d.Cols-columns)), max(0, min(d.Row-rows/2, d.Rows-rows))
	tr := newTray(tl, columns, rows)
	for i := range columns * rows {
		x, y := i%columns, i/columns
		number, shade := d.Cells[(top+y)*d.Cols+left+x], uint8(lit)
		if number == 0 {
			shade = lit / 2
		}
		tr.lay(tl.at(x, y), stickerPaint(grey, shade), strconv.Itoa(int(number)), 0)
	}
	t.layDie(tr, tl, &d, tl.at(d.Col-left, d.Row-top))
	board := t.serve(tr)
	height = max(board.Height(), faces.Height())
	return Beside(board.Centre(board.Width, height), Gap(min(1+(width-board.Width)/2, 6), 1), faces.Centre(faces.Width, height))
}

// layDie shows the die from above. While it tips, the face that was on top is
// still in sight ahead of the new one.
func (t *Theme) layDie(tr *tray, tl tiling, d *DieBoard, cell image.Rectangle) {
	step := d.Rolled.Normal()
	way := image.Pt(step[cube.X], step[cube.Z])
	die := cell.Sub(tl.behind(way, d.Remaining))
	tr.fill(die, stickerPaint(d.Faces[d.Rolled].Colour, lit))
	top := die.Intersect(die.Sub(tiling{pitch: tl.tile}.behind(way, d.Remaining)))
	tr.lay(top, stickerPaint(d.Faces[cube.U].Colour, lit), d.Faces[cube.U].Text, strong|reversed)
}

// dieFaces unfolds the die as the original problem draws it, or else lists its faces.
func (t *Theme) dieFaces(d *DieBoard, width, height int) Block {
	tl, fits := tilingFor(3, 4, d.Digits, width, min(height, 17))
	if !fits || !t.Colourful() {
		var lines []string
		for _, face := range []cube.Face{cube.U, cube.B, cube.R, cube.F, cube.L, cube.D} {
			name := [...]string{cube.U: "top", cube.B: "north", cube.R: "east", cube.F: "south", cube.L: "west", cube.D: "bottom"}[face]
			number := " " + fitLine(d.Faces[face].Text, d.Digits+1)
			lines = append(lines, t.Dim(fitLine(name, len("bottom ")))+t.OnColour(d.Faces[face].Colour, number))
		}
		return Tight(lines...)
	}
	tr := newTray(tl, 3, 4)
	for face, at := range [...]image.Point{cube.B: {1, 0}, cube.L: {0, 1}, cube.U: {1, 1}, cube.R: {2, 1}, cube.F: {1, 2}, cube.D: {1, 3}} {
		tr.lay(tl.at(at.X, at.Y), stickerPaint(d.Faces[face].Colour, lit), d.Faces[face].Text, strong)
	}
	for row, name := range []string{"north", "", "south", "bottom"} {
		if name != "" {
			tr.lay(tl.at(0, row), black, name, 0)
		}
	}
	return t.serve(tr)
}
