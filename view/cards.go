package view

// Cards is a sheet of blocks of one size, such as pictures with captions.
type Cards struct {
	Zone          string // of each card, with its index
	Count, Cursor int
	Width, Height int // of a card
	Card          func(i int) Block
}

const cardGap = 3 // at least, so that neighbouring pictures do not run together

// Columns returns how many cards lie side by side in a width.
func (c Cards) Columns(width int) int { return max(1, min(c.Count, (width+cardGap)/(c.Width+cardGap))) }

// Draw lays out the rows round the cursor, and asks for no other cards.
func (c Cards) Draw(width, height int) Block {
	columns := c.Columns(width)
	rows, inSight := (c.Count+columns-1)/columns, max(1, height/c.Height)
	top := max(0, min(c.Cursor/columns-inSight/2, rows-inSight))
	cellWidth := min((width+cardGap)/columns, c.Width+2*cardGap)
	cellHeight := min(height/min(rows, inSight), c.Height+1)
	var lines []Block
	for row := top; row < min(rows, top+inSight); row++ {
		var cells []Block
		for i := row * columns; i < min(c.Count, (row+1)*columns); i++ {
			card := c.Card(i)
			card = card.WithoutMouse() // a click anywhere on it is for the card
			cells = append(cells, card.Fit(c.Width, cellHeight).Zone(c.Zone, i), Gap(cellWidth-c.Width, 0))
		}
		lines = append(lines, Beside(cells[:len(cells)-1]...))
	}
	return Stack(lines...).Centre(width, height)
}
