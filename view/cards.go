package view

// Cards is a sheet of blocks of one size, such as pictures with captions.
type Cards struct {
	Zone          string // of each card, with its index
	Count, Cursor int
	Width, Height int // of a card
	Card          func(i int) Block
}

const cardGap = 2 // at least, so that a card's parts are nearer to each other than to its neighbours

// Columns returns how many cards lie side by side in a width.
func (c Cards) Columns(width int) int { return max(1, min(c.Count, (width+cardGap)/(c.Width+cardGap))) }

// Rows returns how many rows are in sight in a height, with an empty line between them.
func (c Cards) Rows(height int) int { return max(1, (height+1)/(c.Height+1)) }

// Draw lays out the page that holds the cursor, and asks for no other cards.
func (c Cards) Draw(width, height int) Block {
	if c.Count == 0 {
		return Gap(width, height)
	}
	columns := c.Columns(width)
	rows, inSight := (c.Count+columns-1)/columns, c.Rows(height)
	top := c.Cursor / columns / inSight * inSight // by pages, so that no card moves from under a click
	cellWidth := min((width+cardGap)/columns, c.Width+3*cardGap)
	var lines []Block
	for row := top; row < min(rows, top+inSight); row++ {
		var cells []Block
		for i := row * columns; i < min(c.Count, (row+1)*columns); i++ {
			card := c.Card(i).WithoutMouse() // a click anywhere on it is for the card
			cells = append(cells, card.Fit(c.Width, c.Height).Zone(c.Zone, i), Gap(cellWidth-c.Width, 0))
		}
		lines = append(lines, Beside(cells[:len(cells)-1]...), Gap(0, 1))
	}
	sheet := Stack(lines[:len(lines)-1]...).Place((width-columns*cellWidth+cellWidth-c.Width)/2, 0, width, height)
	if rows <= inSight {
		return sheet
	}
	return sheet.Scrolled(top/inSight*height, (rows+inSight-1)/inSight*height)
}
