package view

import "slices"

// HelpSection is a heading with rows beneath it.
type HelpSection struct {
	Title string
	Note  string // a sentence before the rows
	// Rows have some keys, what they do, and perhaps more keys for the right edge.
	Rows [][3]string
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
	left, words, right := 0, 0, 0
	for _, row := range section.Rows {
		left, words, right = max(left, min(Width(row[0]), width/3)), max(words, Width(row[1])), max(right, Width(row[2]))
	}
	words = min(words, width-left-1-right-min(right, 1))
	for _, row := range section.Rows {
		blocks = append(blocks, Beside(Wrap(left, row[0]), Gap(1, 1), Wrap(words, row[1]), Gap(min(right, 1), 1), Text(right, row[2])))
	}
	return Stack(blocks...)
}
