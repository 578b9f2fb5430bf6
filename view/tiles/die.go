package tiles

import (
	"image"
	"strconv"

	"cubist/cube"
	"cubist/internal/scheme"
	"cubist/view"
	"cubist/view/picture"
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

// Draw draws the board, or as much of it round the die as fits, beside the
// die's six faces.
func (d DieBoard) Draw(t *view.Theme, width, height int) view.Block {
	faces := dieFaces(t, &d, width*2/5, height)
	width -= faces.Width + 1
	tl, _ := tilingFor(t, d.Cols, d.Rows, d.Digits, width, height)
	columns, rows := tl.holds(width, height)
	columns, rows = min(columns, d.Cols), min(rows, d.Rows)
	left, top := max(0, min(d.Col-columns/2, d.Cols-columns)), max(0, min(d.Row-rows/2, d.Rows-rows))
	tr := newTray(t, tl, columns, rows)
	for i := range columns * rows {
		x, y := i%columns, i/columns
		number, colour := d.Cells[(top+y)*d.Cols+left+x], scheme.Grey
		if number == 0 {
			colour = scheme.New("dark grey", 0, 0x303030, scheme.Grey.Of16)
		}
		tr.lay(tl.at(x, y), colour, strconv.Itoa(int(number)), picture.Regular)
	}
	layDie(t, tr, tl, &d, tl.at(d.Col-left, d.Row-top))
	board := tr.block()
	height = max(board.Height(), faces.Height())
	return view.Beside(board.Centre(board.Width, height), view.Gap(min(1+(width-board.Width)/2, 6), 1), faces.Centre(faces.Width, height))
}

// layDie shows the die from above. While it tips, the face that was on top is
// still in sight ahead of the new one.
func layDie(t *view.Theme, tr tray, tl tiling, d *DieBoard, cell image.Rectangle) {
	step := d.Rolled.Normal()
	way := image.Pt(step[cube.X], step[cube.Z])
	die := cell.Sub(tl.behind(way, d.Remaining))
	tr.lay(die, t.Scheme[d.Faces[d.Rolled].Colour], "", picture.Regular)
	top := die.Intersect(die.Sub(tiling{pitch: tl.tile}.behind(way, d.Remaining)))
	tr.lay(top, t.Scheme[d.Faces[cube.U].Colour], d.Faces[cube.U].Text, picture.Marked)
}

// dieFaces unfolds the die as the original problem draws it, or else lists its faces.
func dieFaces(t *view.Theme, d *DieBoard, width, height int) view.Block {
	tl, fits := tilingFor(t, 3, 4, d.Digits, width, min(height, 17))
	if !fits || !t.Colourful() {
		var lines []string
		for _, face := range []cube.Face{cube.U, cube.B, cube.R, cube.F, cube.L, cube.D} {
			name := [...]string{cube.U: "top", cube.B: "north", cube.R: "east", cube.F: "south", cube.L: "west", cube.D: "bottom"}[face]
			number := " " + view.Text(d.Digits+1, d.Faces[face].Text).String()
			lines = append(lines, t.Dim(view.Text(len("bottom "), name).String())+t.OnColour(d.Faces[face].Colour, number))
		}
		return view.Tight(lines...)
	}
	tr := newTray(t, tl, 3, 4)
	for face, at := range [...]image.Point{cube.B: {1, 0}, cube.L: {0, 1}, cube.U: {1, 1}, cube.R: {2, 1}, cube.F: {1, 2}, cube.D: {1, 3}} {
		tr.lay(tl.at(at.X, at.Y), t.Scheme[d.Faces[face].Colour], d.Faces[face].Text, picture.Bold)
	}
	bottom := "bottom"
	if tl.tile.X < len(bottom) {
		bottom = "under"
	}
	for row, name := range []string{"north", "", "south", bottom} {
		if name != "" {
			tr.lay(tl.at(0, row), scheme.Plastic, name, picture.Regular)
		}
	}
	return tr.block()
}
