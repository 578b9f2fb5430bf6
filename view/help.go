package view

import "slices"

// HelpSection is a heading with rows beneath it.
type HelpSection struct {
	Title string
	Note  string // a sentence before the rows
	// Rows all have as many cells. The last is a text, which is wrapped.
	Rows [][]string
}

// Help draws the sections in as many columns as fit, as evenly as they go.
func (t *Theme) Help(sections []HelpSection, width int) Block {
	const narrowestColumn, widestColumn, gutter = 38, 58, 2
	columns := make([]Block, max(1, min((width+gutter)/(narrowestColumn+1), len(sections))))
	wide := min((width+gutter)/len(columns)-gutter, widestColumn)
	for _, section := range sections {
		shortest := slices.MinFunc(columns, func(a, b Block) int { return a.Height() - b.Height() }).Height()
		i := slices.IndexFunc(columns, func(b Block) bool { return b.Height() == shortest })
		columns[i] = Stack(columns[i], Gap(wide+gutter, min(shortest, 1)), t.helpSection(section, wide))
	}
	sheet := Beside(columns...)
	return sheet.Fit(width, sheet.Height())
}

func (t *Theme) helpSection(section HelpSection, width int) Block {
	blocks := []Block{Text(width, t.Accent(section.Title))}
	if section.Note != "" {
		blocks = append(blocks, Wrap(width, t.Dim(section.Note)))
	}
	widths := map[int]int{}
	for _, row := range section.Rows {
		for c, cell := range row[:len(row)-1] {
			widths[c] = max(widths[c], min(Width(cell), width/3))
		}
	}
	for _, row := range section.Rows {
		var line Block
		for c, cell := range row[:len(row)-1] {
			line = Beside(line, Wrap(widths[c], cell), Gap(1, 1))
		}
		blocks = append(blocks, Beside(line, Wrap(width-line.Width, row[len(row)-1])))
	}
	return Stack(blocks...)
}
