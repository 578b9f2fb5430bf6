package view

import "strings"

// glyphs are five pixels high; # is a pixel.
var glyphs = map[rune][5]string{
	'0': {"###", "# #", "# #", "# #", "###"},
	'1': {"## ", " # ", " # ", " # ", "###"},
	'2': {"###", "  #", "###", "#  ", "###"},
	'3': {"###", "  #", "###", "  #", "###"},
	'4': {"# #", "# #", "###", "  #", "  #"},
	'5': {"###", "#  ", "###", "  #", "###"},
	'6': {"###", "#  ", "###", "# #", "###"},
	'7': {"###", "  #", "  #", "  #", "  #"},
	'8': {"###", "# #", "###", "# #", "###"},
	'9': {"###", "# #", "###", "  #", "###"},
	'.': {" ", " ", " ", " ", "#"},
	':': {" ", "#", " ", "#", " "},
	'+': {"   ", " # ", "###", " # ", "   "},
	'D': {"## ", "# #", "# #", "# #", "## "},
	'N': {"#  #", "## #", "# ##", "#  #", "#  #"},
	'F': {"###", "#  ", "## ", "#  ", "#  "},
}

// Digits draws a time, or DNF, as large as fits, in the middle of the given size.
// Where large digits do not fit, it is plain text.
func Digits(text string, pen Pen, width, height int) Block {
	var rows [5]string
	for _, r := range text {
		for y, row := range glyphs[r] {
			rows[y] += row + " "
		}
	}
	wide := len(rows[0]) - 1
	scale := min(width/max(wide, 1), 2*height/len(rows))
	if scale < 1 || wide < 1 {
		return Tight(pen(text)).Centre(width, height)
	}
	on := func(x, y int) bool { return y/scale < len(rows) && rows[y/scale][x/scale] == '#' }
	b := Block{Width: wide * scale}
	for y := 0; y < len(rows)*scale; y += 2 {
		var line strings.Builder
		for x := range b.Width {
			line.WriteRune(halfBlock(on(x, y), on(x, y+1)))
		}
		b.Lines = append(b.Lines, pen(line.String()))
	}
	return b.Centre(width, height)
}
