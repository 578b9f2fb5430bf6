package view

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// List draws the rows round the cursor, and asks for no others, so its length
// costs nothing. Each row is a zone of the given name, with the row's index.
func (t *Theme) List(zone string, count, cursor int, row func(i int) string, width, height int) Block {
	top := max(0, min(cursor-height/2, count-height))
	list := Block{Width: max(width, 0)}
	for i := top; i < min(count, top+height); i++ {
		line := fitLine(row(i), list.Width)
		if i == cursor {
			line = t.Selected(ansi.Strip(line))
		}
		list.Lines = append(list.Lines, line)
	}
	list.Zones = []Zone{{Name: zone, Width: width, Height: list.Height(), At: func(_, y int) int { return top + y }}}
	return list.Fit(width, height)
}

// Progress draws a bar that is filled to a share between 0 and 1.
func (t *Theme) Progress(share float64, width int) string {
	width = max(width, 0)
	filled := max(0, min(int(share*float64(width)), width))
	return t.Accent(strings.Repeat("━", filled)) + t.Dim(strings.Repeat("─", width-filled))
}
