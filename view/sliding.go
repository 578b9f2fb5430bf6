package view

import (
	"image"
	"math"
	"slices"
	"strings"

	"cubist/cube"
	"cubist/view/picture"
)

// SlidingWord is a word of tiles that has just been pushed some places to the
// right, and is short of its place by the share Remaining.
type SlidingWord struct {
	Tiles     []Tile
	Pushed    int
	Remaining float64
}

// SlidingWord draws the word, on several rows if it is long.
func (t *Theme) SlidingWord(w SlidingWord, width, height int) Block {
	count, textWidth := len(w.Tiles), 1
	for _, tile := range w.Tiles {
		textWidth = max(textWidth, Width(tile.Text))
	}
	tl, fits := tilingFor(count, 1, textWidth, width, height)
	for rows := 2; !fits && tl.size(count, 1).X > width && rows <= height/3; rows++ {
		tl, fits = tilingFor((count+rows-1)/rows, rows, textWidth, width, height)
	}
	columns, rows := tl.holds(width, height)
	places := float64(w.Pushed) * w.Remaining
	whole := int(math.Floor(places))
	behind := tl.behind(image.Pt(1, 0), places-float64(whole))
	var word Block
	for first := 0; first < min(count, columns*rows); first += columns {
		shown := min(columns, count-first)
		tr := t.newTray(tl, shown, 1)
		for i := range shown + 1 {
			tile := w.Tiles[((first+i+whole)%count+count)%count]
			tr.lay(tl.at(i, 0).Sub(behind), t.Scheme[tile.Colour], tile.Text, picture.Marked)
		}
		word = Stack(word, tr.block())
	}
	return word
}

// SlidingGrid is three rows of three tiles. Those in Moved have just slid, each
// to the place of the next, and are short of it by the share Remaining.
type SlidingGrid struct {
	Tiles       [9]Tile
	Moved       [3]int
	Remaining   float64
	Left, Right [3]string // what stands beside each row
}

// SlidingGrid draws the flat cube.
func (t *Theme) SlidingGrid(g SlidingGrid, width, height int) Block {
	const side = 3
	beside := Tight(g.Left[:]...).Width + Tight(g.Right[:]...).Width
	tl, _ := tilingFor(side, side, 1, width-beside, height)
	tr := t.newTray(tl, side, side)
	place := func(i int) image.Point { return image.Pt(i%side, i/side) }
	way := place(g.Moved[1]).Sub(place(g.Moved[0]))
	lay := func(i int, at, behind image.Point) {
		tr.lay(tl.at(at.X, at.Y).Sub(behind), t.Scheme[g.Tiles[i].Colour], g.Tiles[i].Text, picture.Marked)
	}
	for i := range g.Tiles {
		if g.Remaining == 0 || !slices.Contains(g.Moved[:], i) {
			lay(i, place(i), image.Point{})
			continue
		}
		behind := tl.behind(way, g.Remaining)
		lay(i, place(i), behind)
		lay(i, place(i).Add(way.Mul(side)), behind) // what is still leaving at the far end
	}
	return Beside(tl.captions(g.Left[:]...), tr.block(), tl.captions(g.Right[:]...))
}

// captions returns a column of texts, each level with a row's middle.
func (tl tiling) captions(texts ...string) Block {
	lines := make([]string, tl.size(1, len(texts)).Y/2)
	for row, text := range texts {
		area := tl.at(0, row)
		lines[(area.Min.Y+area.Max.Y)/4] = text
	}
	return Tight(lines...)
}

// Lettered draws rows of the scheme's letters as a command prints them, with a
// blank between each two. Every letter is on its colour, and the rows are centred.
func (t *Theme) Lettered(text string) Block {
	var pairs []string
	for _, face := range cube.Faces {
		pairs = append(pairs, " "+string(t.Scheme[face].Letter), t.Swatch(face))
	}
	swatches, width := strings.NewReplacer(pairs...), 0
	var rows []Block
	for line := range strings.Lines(strings.TrimSpace(text)) {
		rows = append(rows, Tight(swatches.Replace(" "+strings.TrimSpace(line))))
		width = max(width, rows[len(rows)-1].Width)
	}
	for i, row := range rows {
		rows[i] = row.Centre(width, 1)
	}
	return Stack(rows...)
}
