package tiles

import (
	"image"
	"math"

	"cubist/view"
	"cubist/view/picture"
)

// Word is a word of tiles that has just been pushed some places to the
// right, and is short of its place by the share Remaining.
type Word struct {
	Tiles     []Tile
	Pushed    int
	Remaining float64
}

// Draw draws the word, on several rows if it is long.
func (w Word) Draw(t *view.Theme, width, height int) view.Block {
	count, textWidth := len(w.Tiles), 1
	for _, tile := range w.Tiles {
		textWidth = max(textWidth, view.Width(tile.Text))
	}
	tl, fits := tilingFor(t, count, 1, textWidth, width, height)
	for rows := 2; !fits && tl.size(count, 1).X > width && rows <= height/3; rows++ {
		tl, fits = tilingFor(t, (count+rows-1)/rows, rows, textWidth, width, height)
	}
	columns, rows := tl.holds(width, height)
	places := float64(w.Pushed) * w.Remaining
	whole := int(math.Floor(places))
	behind := tl.behind(image.Pt(1, 0), places-float64(whole))
	var word view.Block
	for first := 0; first < min(count, columns*rows); first += columns {
		shown := min(columns, count-first)
		tr := newTray(t, tl, shown, 1)
		for i := range shown + 1 {
			tile := w.Tiles[((first+i+whole)%count+count)%count]
			tr.lay(tl.at(i, 0).Sub(behind), t.Scheme[tile.Colour], tile.Text, picture.Marked)
		}
		word = view.Stack(word, tr.block())
	}
	return word
}
