package view

import (
	"math"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"cubist/cube"
)

// pixel is half a cell, which makes it about square.
type pixel struct {
	sticker int16 // its index, or one of the two below
	shade   uint8
}

const (
	plastic = -1
	nothing = -2
)

// raster is a cube picture before it has colours: which sticker each pixel
// shows. The net, the compact view and the solid each fill one in.
type raster struct {
	width, rows int
	pixels      []pixel
	labels      []label
	// tiled means that a sticker is two cells with no room for a gap, so thin
	// lines are drawn on it instead.
	tiled bool
}

// label is the cell in which a sticker shows its letter, mark or arrow.
type label struct {
	sticker, x, row int
	right, down     float64 // where the next move takes it, on the screen
}

func newRaster(width, rows int) *raster {
	r := &raster{width: width, rows: rows, pixels: make([]pixel, width*rows*2)}
	for i := range r.pixels {
		r.pixels[i].sticker = nothing
	}
	return r
}

func (r *raster) fill(x0, y0, width, height int, p pixel) {
	for y := max(y0, 0); y < min(y0+height, 2*r.rows); y++ {
		for x := max(x0, 0); x < min(x0+width, r.width); x++ {
			r.pixels[y*r.width+x] = p
		}
	}
}

// outline puts plastic beside every sticker at the picture's edge, which sets
// white off from a light background.
func (r *raster) outline() {
	for i, p := range r.pixels {
		if p.sticker != nothing {
			continue
		}
		for _, beside := range [...]int{i - r.width, i - 1, i + 1, i + r.width} {
			if 0 <= beside && beside < len(r.pixels) && r.pixels[beside].sticker >= 0 {
				r.pixels[i].sticker = plastic
			}
		}
	}
}

func (r *raster) halves(x, row int) (top, bottom pixel) {
	return r.pixels[2*row*r.width+x], r.pixels[(2*row+1)*r.width+x]
}

// main returns the half of a cell that shows a sticker, if one does.
func (r *raster) main(x, row int) pixel {
	top, bottom := r.halves(x, row)
	if top.sticker < 0 || bottom.sticker >= 0 && bottom.shade > top.shade {
		return bottom
	}
	return top
}

type cell struct {
	glyph rune
	ink   ink
}

// develop gives the raster the scene's colours and signs.
func (t *Theme) develop(r *raster, s *Scene) Block {
	var colours [cube.MaxStickers]cube.Face
	for i := range s.Cube.Len() {
		if colours[i] = s.Cube.At(i); s.Marks[i].isGrey() {
			colours[i] = grey
		}
	}
	paintOf := func(p pixel) paint {
		switch p.sticker {
		case nothing:
			return noPaint
		case plastic:
			return black
		}
		return stickerPaint(colours[p.sticker], p.shade)
	}
	cells := make([]cell, r.width*r.rows)
	for row := range r.rows {
		for x := range r.width {
			top, bottom := r.halves(x, row)
			c := cell{glyph: ' '}
			switch {
			case t.Colourful() && r.tiled && top.sticker >= 0:
				c.ink = ink{fore: black, back: paintOf(top), look: underlined}
				if x+1 == r.width || r.main(x+1, row).sticker != top.sticker {
					c.glyph = '▕'
				}
			case t.Colourful():
				c = pixelPair(paintOf(top), paintOf(bottom))
			default: // a line drawing
				c.glyph = halfBlock(top.sticker == plastic, bottom.sticker == plastic)
			}
			cells[row*r.width+x] = c
		}
	}
	for _, l := range r.labels {
		t.write(&cells[l.row*r.width+l.x], l, colours[l.sticker], s.Marks[l.sticker], paintOf(r.main(l.x, l.row)))
		if sign := l.sign(s.Marks[l.sticker]); sign != 0 && !t.Colourful() && l.x+1 < r.width {
			cells[l.row*r.width+l.x+1].glyph = sign
		}
	}
	picture := t.print(cells, r.width)
	picture.Zones = []Zone{{Name: StickerZone, Width: r.width, Height: r.rows, At: func(x, row int) int {
		return int(r.main(x, row).sticker)
	}}}
	return picture
}

func halfBlock(top, bottom bool) rune {
	switch {
	case top && bottom:
		return '█'
	case top:
		return '▀'
	case bottom:
		return '▄'
	}
	return ' '
}

func pixelPair(top, bottom paint) cell {
	switch top {
	case bottom: // a blank leaves no seam between lines, and costs the renderer least
		return cell{' ', ink{back: top}}
	case noPaint:
		return cell{'▄', ink{fore: bottom}}
	}
	return cell{'▀', ink{fore: top, back: bottom}}
}

// write puts a sticker's sign or letter in its cell.
func (t *Theme) write(c *cell, l label, colour cube.Face, mark Mark, back paint) {
	sign := l.sign(mark)
	switch {
	case !t.Colourful():
		if c.glyph = t.letter(colour); sign != 0 {
			c.ink.look = reversed
		}
		return
	case sign != 0:
		c.glyph = sign
	case colour != grey && t.lettered[colour]:
		c.glyph = t.letter(colour)
	default:
		return
	}
	c.ink = ink{fore: t.contrast(back), back: back, look: strong}
}

func (t *Theme) letter(colour cube.Face) rune {
	if colour == grey {
		return '·'
	}
	return t.Scheme[colour].Letter
}

// sign returns the sticker's mark, or else its arrow, or else 0.
func (l label) sign(mark Mark) rune {
	if mark.sign() != 0 || l.right == 0 && l.down == 0 {
		return mark.sign()
	}
	eighths := int(math.Round(math.Atan2(l.down, l.right) / (math.Pi / 4)))
	return []rune("→↘↓↙←↖↑↗")[eighths&7]
}

// print writes cells as lines, with one escape for each run of the same ink.
func (t *Theme) print(cells []cell, width int) Block {
	b := Block{Width: width}
	var line []byte
	for ; len(cells) > 0; cells = cells[width:] {
		line = line[:0]
		var current ink
		for _, c := range cells[:width] {
			if c.glyph == ' ' && c.ink.look == 0 && c.ink.back == current.back && current.look == 0 {
				c.ink = current // a blank shows only its background
			}
			if c.ink != current {
				if current.look != 0 || current.back != noPaint && c.ink.back == noPaint || c.ink == (ink{}) {
					line = append(line, ansi.ResetStyle...)
				}
				current = c.ink
				line = append(line, t.open(current)...)
			}
			line = utf8.AppendRune(line, c.glyph)
		}
		if current != (ink{}) {
			line = append(line, ansi.ResetStyle...)
		}
		b.Lines = append(b.Lines, string(line))
	}
	return b
}
