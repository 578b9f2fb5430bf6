package widget

import (
	"strings"

	"charm.land/bubbles/v2/table"

	"cubist/view"
)

// Column is one column of a [Table].
type Column struct {
	Title string
	Width int  // 0 takes the room that the others leave
	Right bool // for figures
}

// Table is a list with a heading over each column.
type Table struct {
	Zone    string // of the rows, for [Cursor.Point]
	Columns []Column
	Count   int
	Cursor  int // -1 for none
	// Row returns a row's cells, which may be styled. Only rows in sight are asked for.
	Row func(i int) []string
}

// View draws the heading, and below it the rows round the cursor.
func (tb Table) View(t *view.Theme, width, height int) view.Block {
	shown := min(tb.Count, height-1)
	top := view.ListTop(tb.Count, tb.Cursor, shown)
	columns := tb.sized(t, width)
	rows := make([]table.Row, max(shown, 0))
	for i := range rows {
		rows[i] = tb.Row(top + i)
		for c, cell := range rows[i] {
			rows[i][c] = tb.aligned(c, cell, columns[c].Width)
		}
	}
	drawn := table.New(table.WithStyles(table.Styles{}), table.WithColumns(columns), table.WithRows(rows), table.WithWidth(width), table.WithHeight(len(rows)+1))
	lines := strings.Split(drawn.View(), "\n")
	return view.Stack(view.Text(width, lines[0]),
		t.List(tb.Zone, tb.Count, tb.Cursor, func(i int) string { return lines[1+i-top] }, width, height-1))
}

// sized gives each column but the first one cell more, for the gap before it.
func (tb Table) sized(t *view.Theme, width int) []table.Column {
	spare := width - len(tb.Columns) + 1
	for _, column := range tb.Columns {
		spare -= column.Width
	}
	columns := make([]table.Column, len(tb.Columns))
	for c, column := range tb.Columns {
		if column.Width == 0 {
			column.Width = max(spare, 1)
		}
		column.Width += min(c, 1)
		columns[c] = table.Column{Title: tb.aligned(c, t.Dim(column.Title), column.Width), Width: column.Width}
	}
	return columns
}

func (tb Table) aligned(column int, cell string, width int) string {
	gap := min(column, 1)
	if tb.Columns[column].Right {
		gap = max(gap, width-view.Width(cell))
	}
	return strings.Repeat(" ", gap) + cell
}
