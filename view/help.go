package view

import (
	"slices"
	"strings"
)

// HelpSection is a heading with rows beneath it.
type HelpSection struct {
	Title string
	Note  string // a sentence before the rows
	// Rows have some keys, what they do, and perhaps more keys for the right edge.
	Rows [][3]string
}

// Help draws the sections in columns. It takes another column only if that saves a fifth of the lines.
func (t *Theme) Help(sections []HelpSection, width int) Block {
	const narrowestColumn = 39
	sheet := t.helpColumns(sections, 1, width)
	for count := 2; count <= (width+helpGutter)/narrowestColumn; count++ {
		if wider := t.helpColumns(sections, count, width); 5*wider.Height() <= 4*sheet.Height() {
			sheet = wider
		}
	}
	return sheet
}

const helpGutter = 2

// helpColumns puts each section in the column that is shortest so far.
func (t *Theme) helpColumns(sections []HelpSection, count, width int) Block {
	const widestColumn = 76
	columns, wide := make([]Block, count), min((width+helpGutter)/count-helpGutter, widestColumn)
	for _, section := range sections {
		shortest := slices.MinFunc(columns, func(a, b Block) int { return a.Height() - b.Height() }).Height()
		i := slices.IndexFunc(columns, func(b Block) bool { return b.Height() == shortest })
		columns[i] = Stack(columns[i], Gap(wide+helpGutter, min(shortest, 1)), t.helpSection(section, wide))
	}
	sheet := Beside(columns...)
	return sheet.Fit(sheet.Width-helpGutter, sheet.Height())
}

func (t *Theme) helpSection(section HelpSection, width int) Block {
	blocks := []Block{Text(width, t.Accent(section.Title))}
	if section.Note != "" {
		blocks = append(blocks, Wrap(width, t.Dim(section.Note)))
	}
	left, words, right := 0, 0, 0
	for _, row := range section.Rows {
		left, words, right = max(left, min(Width(row[0]), width/3)), max(words, Width(row[1])), max(right, Width(row[2]))
		left = max(left, Tight(strings.Fields(row[0])...).Width) // a key is never broken
	}
	words = min(words, width-left-1-right-min(right, 1))
	for _, row := range section.Rows {
		blocks = append(blocks, Beside(Wrap(left, row[0]), Gap(1, 1), Wrap(words, row[1]), Gap(min(right, 1), 1), Text(right, row[2])))
	}
	return Stack(blocks...)
}
