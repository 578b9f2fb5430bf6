package view

import "slices"

// HelpSection is a heading with its keys. Those of the grid are short, and go
// several to a line.
type HelpSection struct {
	Title      string
	Grid, Keys []KeyHelp
}

// Help draws the sections in as many columns as fit, as evenly as they go.
func (t *Theme) Help(sections []HelpSection, width int) Block {
	const narrowestColumn, gutter = 38, 1
	columns := make([]Block, max(1, min(width/narrowestColumn, len(sections))))
	wide := min(width/len(columns), 50) - gutter
	for _, section := range sections {
		shortest := slices.MinFunc(columns, func(a, b Block) int { return a.Height() - b.Height() }).Height()
		i := slices.IndexFunc(columns, func(b Block) bool { return b.Height() == shortest })
		columns[i] = Stack(columns[i], Gap(wide+gutter, min(shortest, 1)), t.helpSection(section, wide))
	}
	return Beside(columns...)
}

func (t *Theme) helpSection(section HelpSection, width int) Block {
	const gridColumns = 4
	lines := []string{t.Accent(section.Title)}
	for row := range slices.Chunk(section.Grid, gridColumns) {
		line := ""
		for _, k := range row {
			line += fitLine(t.Bold(k.Key)+" "+t.Dim(k.Does), width/gridColumns)
		}
		lines = append(lines, line)
	}
	keyWidth := 0
	for _, k := range section.Keys {
		keyWidth = max(keyWidth, min(Width(k.Key), width/2))
	}
	block := Text(width, lines...)
	for _, k := range section.Keys {
		block = Stack(block, Beside(Text(keyWidth, t.Bold(k.Key)), Gap(1, 1), Wrap(width-keyWidth-1, k.Does)))
	}
	return block
}
