package view

import (
	"slices"

	"github.com/charmbracelet/x/ansi"
)

// List draws the rows round the cursor, and asks for no others, so its length
// costs nothing; the list and table of Bubbles want every row.
// Each row is a zone of the given name, with the row's index.
func (t *Theme) List(zone string, count, cursor int, row func(i int) string, width, height int) Block {
	top := ListTop(count, cursor, height)
	list := Block{Width: max(width, 0)}
	for i := top; i < min(count, top+height); i++ {
		line := fitLine(row(i), list.Width)
		if i == cursor {
			line = t.Selected(ansi.Strip(line))
		}
		list.Lines = append(list.Lines, line)
	}
	list.Zones = []Zone{{Name: zone, Width: width, Height: list.Height(), At: func(_, y int) int { return top + y }}}
	return list.Fit(width, height).Scrolled(top, count)
}

// ListTop returns the first row in sight of a list, whose cursor keeps to the middle.
func ListTop(count, cursor, height int) int { return max(0, min(cursor-height/2, count-height)) }

// thumbZone covers no cell. It marks the rows in which the pane round a block draws a scrollbar.
const thumbZone = "scrollbar thumb"

// Scrolled says that the block shows some of so many rows, from the top one on.
// The pane that it is put in then has a scrollbar.
func (b Block) Scrolled(top, count int) Block {
	height := b.Height()
	if height == 0 || count <= height {
		return b
	}
	length := max(1, height*height/count)
	y := (top*(height-length) + (count-height)/2) / (count - height)
	b.Zones = append(slices.Clip(b.Zones), Zone{Name: thumbZone, Y: y, Height: length})
	return b
}

// SubTabs draws the names of a screen's pages in a row, each a zone with its index.
func (t *Theme) SubTabs(zone string, names []string, current int) Block {
	tabs := make([]Block, len(names))
	for i, name := range names {
		pen := t.Dim
		if i == current {
			pen = t.Selected
		}
		tabs[i] = Tight(pen(" "+name+" ")).Zone(zone, i)
	}
	return Beside(tabs...)
}
