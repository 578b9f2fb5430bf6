package tiles

import (
	"strings"

	"cubist/cube"
	"cubist/view"
)

// Lettered draws rows of the scheme's letters as a command prints them, with a
// blank between each two. Every letter is on its colour, and the rows are centred.
func Lettered(t *view.Theme, text string) view.Block {
	var pairs []string
	for _, face := range cube.Faces {
		pairs = append(pairs, " "+string(t.Scheme[face].Letter), t.Swatch(face))
	}
	swatches, width := strings.NewReplacer(pairs...), 0
	var rows []view.Block
	for line := range strings.Lines(strings.TrimSpace(text)) {
		rows = append(rows, view.Tight(swatches.Replace(" "+strings.TrimSpace(line))))
		width = max(width, rows[len(rows)-1].Width)
	}
	for i, row := range rows {
		rows[i] = row.Centre(width, 1)
	}
	return view.Stack(rows...)
}
