package picture

import (
	"image"
	"image/color"
	"slices"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"cubist/internal/scheme"
)

// Canvas is a picture in half blocks: each cell is two pixels, one above the
// other, or else a character.
type Canvas struct {
	style       Style
	width, rows int
	colours     []scheme.Colour
	pixels      []ink
	ids         []int32
	characters  []character // by cell
}

// ink is a place among a canvas's colours.
type ink uint8

const (
	noInk ink = iota // the terminal's own background
	plasticInk
)

type character struct {
	glyph      string // empty for none
	width      int
	fore, back ink
	look       Look
}

// Look is how a character stands out.
type Look uint8

// The looks.
const (
	Regular Look = iota
	Bold
	Marked // bold, or reversed where there is no colour
	Faint
	reversed
)

// NewCanvas returns an empty canvas of so many cells.
func (s Style) NewCanvas(width, rows int) *Canvas {
	return &Canvas{
		style: s, width: width, rows: rows, colours: []scheme.Colour{noInk: {}, plasticInk: scheme.Plastic},
		pixels: make([]ink, 2*width*rows), ids: make([]int32, 2*width*rows), characters: make([]character, width*rows),
	}
}

func (c *Canvas) inkOf(colour scheme.Colour) ink {
	i := slices.Index(c.colours, colour)
	if i < 0 {
		i, c.colours = len(c.colours), append(c.colours, colour)
	}
	return ink(i)
}

func (c *Canvas) holds(x, y int) bool { return 0 <= x && x < c.width && 0 <= y && y < 2*c.rows }

func (c *Canvas) set(x, y int, k ink) {
	if c.holds(x, y) {
		c.pixels[y*c.width+x] = k
	}
}

// Fill paints a rectangle of pixels, over any characters there.
func (c *Canvas) Fill(area image.Rectangle, colour scheme.Colour) {
	k := c.inkOf(colour)
	area = area.Intersect(image.Rect(0, 0, c.width, 2*c.rows))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			c.pixels[y*c.width+x], c.characters[y/2*c.width+x] = k, character{}
		}
	}
}

// Write puts a plain text in a row, on a colour or on the zero colour.
func (c *Canvas) Write(x, row int, text string, on scheme.Colour, look Look) {
	fore, back := noInk, c.inkOf(on)
	if back != noInk {
		fore = c.inkOf(on.Contrast())
	}
	for text != "" {
		glyph, width := ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth)
		if width > 0 && c.holds(x, 2*row) && c.holds(x+width-1, 2*row) {
			c.characters[row*c.width+x] = character{glyph, width, fore, back, look}
		}
		x, text = x+width, text[len(glyph):]
	}
}

// Picture returns what has been drawn.
func (c *Canvas) Picture() Picture {
	p := Picture{Width: c.width, Lines: make([]string, c.rows), At: c.idAt}
	fores, backs := make([]string, len(c.colours)), make([]string, len(c.colours))
	for k, colour := range c.colours {
		fores[k], backs[k] = ansi.Style{}.ForegroundColor(c.style.shown(colour)).String(), ansi.Style{}.BackgroundColor(c.style.shown(colour)).String()
	}
	looks := [...]string{
		Bold: ansi.Style{}.Bold().String(), Marked: ansi.Style{}.Bold().String(),
		Faint: ansi.Style{}.Faint().String(), reversed: ansi.Style{}.Reverse(true).String(),
	}
	switch {
	case !c.style.Colourful():
		looks[Bold], looks[Marked] = "", looks[reversed]
	case c.style.Profile == colorprofile.ANSI: // of 16 colours, bold black is grey
		looks[Bold], looks[Marked] = "", ""
	}
	var line []byte
	for row := range c.rows {
		line = line[:0]
		var pen character
		for x := 0; x < c.width; x += max(c.characters[row*c.width+x].width, 1) {
			ch := c.cell(x, row)
			if ch.glyph == " " && ch.look == Regular {
				ch.fore = pen.fore // a blank shows only its background
			}
			if looks[ch.look] != looks[pen.look] {
				if looks[pen.look] != "" {
					line, pen = append(line, ansi.ResetStyle...), character{}
				}
				line = append(line, looks[ch.look]...)
			}
			if ch.fore != pen.fore {
				line = append(line, fores[ch.fore]...)
			}
			if ch.back != pen.back {
				line = append(line, backs[ch.back]...)
			}
			line, pen = append(line, ch.glyph...), ch
		}
		if pen.fore != noInk || pen.back != noInk || looks[pen.look] != "" {
			line = append(line, ansi.ResetStyle...)
		}
		p.Lines[row] = string(line)
	}
	return p
}

// cell returns the character that shows a cell. Without colour, the plastic
// alone is drawn.
func (c *Canvas) cell(x, row int) character {
	written, top, bottom := c.characters[row*c.width+x], c.pixels[2*row*c.width+x], c.pixels[(2*row+1)*c.width+x]
	switch {
	case !c.style.Colourful() && written.glyph != "":
		return character{glyph: written.glyph, look: written.look}
	case !c.style.Colourful():
		return character{glyph: string(HalfBlock(top == plasticInk, bottom == plasticInk))}
	case written.glyph != "":
		return written
	case top == bottom: // a blank leaves no seam between lines, and is the fewest bytes
		return character{glyph: " ", back: top}
	case bottom == noInk: // in many fonts the upper half block stops short of the line above
		return character{glyph: "▄", fore: top, look: reversed}
	}
	return character{glyph: "▄", fore: bottom, back: top}
}

// HalfBlock returns the character that fills those halves of a cell.
func HalfBlock(top, bottom bool) rune {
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

// idAt returns the ID in the half of a cell that has one, and rather in a half that is no line.
func (c *Canvas) idAt(x, row int) int {
	top, bottom := 2*row*c.width+x, (2*row+1)*c.width+x
	if c.ids[top] == 0 || c.ids[bottom] != 0 && c.pixels[top] == plasticInk {
		return int(c.ids[bottom])
	}
	return int(c.ids[top])
}

// shown returns the form of a colour that the terminal has, or nil for none.
func (s Style) shown(colour scheme.Colour) color.Color {
	switch {
	case colour == scheme.Colour{} || !s.Colourful():
		return nil
	case s.Profile == colorprofile.ANSI:
		return colour.Of16
	case s.Profile == colorprofile.ANSI256 || colour == scheme.Plastic: // most of a picture's bytes are for plastic
		return colour.Of256
	}
	return colour.RGB
}

// On returns a text in black or white on a colour.
func (s Style) On(colour scheme.Colour, text string) string {
	if !s.Colourful() {
		return text
	}
	return ansi.Style{}.ForegroundColor(s.shown(colour.Contrast())).BackgroundColor(s.shown(colour)).Styled(text)
}

// NeedsLetter reports whether stickers of a colour show its letter, beside other colours.
func (s Style) NeedsLetter(colour scheme.Colour, others []scheme.Colour) bool {
	if s.Letters || !s.Colourful() || s.Profile == colorprofile.ANSI && colour.Borrowed {
		return true
	}
	return slices.ContainsFunc(others, func(other scheme.Colour) bool {
		return other.Letter != 0 && other != colour && s.shown(other) == s.shown(colour)
	})
}
