// Package view has the layout and the theme. Each function here and in the packages below
// takes plain values and a size, and returns a [Block] of text. None keeps state of the program.
package view

import (
	"image"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"cubist/view/picture"
)

// Block is a rectangle of styled text. Every line is exactly Width cells wide,
// so blocks are joined without measuring them again.
type Block struct {
	Width int
	Lines []string
	Zones []Zone
}

// Zone is a part of a block that answers to the mouse if it has a name, or shows an
// image. Zones travel with their block as it is placed, so no screen works out coordinates.
type Zone struct {
	Name                string
	Index               int
	X, Y, Width, Height int
	// At, if set, gives the index for each cell of the zone.
	At func(x, y int) int
	// Size is that of the cube which the zone shows, or 0.
	Size int
	// Image, if set, is shown over the zone's cells, from its top left corner.
	Image *picture.Image
}

// Height returns the number of lines.
func (b Block) Height() int { return len(b.Lines) }

// String returns the block as lines of text.
func (b Block) String() string { return strings.Join(b.Lines, "\n") }

// ZoneAt returns the zone that holds a cell, the one added last if several do,
// with the index for that cell.
func (b Block) ZoneAt(x, y int) (Zone, bool) {
	for _, z := range slices.Backward(b.Zones) {
		if z.Name != "" && image.Pt(x, y).In(z.Area()) {
			if z.At != nil {
				z.Index = z.At(x-z.X, y-z.Y)
			}
			return z, true
		}
	}
	return Zone{}, false
}

// Zone makes the whole block a zone, beneath those that it already has.
func (b Block) Zone(name string, index int) Block {
	b.Zones = append([]Zone{{Name: name, Index: index, Width: b.Width, Height: b.Height()}}, b.Zones...)
	return b
}

// WithoutMouse returns the block with zones that no longer answer to the mouse.
func (b Block) WithoutMouse() Block {
	b.Zones = slices.Clone(b.Zones)
	for i := range b.Zones {
		b.Zones[i].Name = ""
	}
	return b
}

// Text returns the lines padded, or cut with an ellipsis, to the width. Users'
// own text must have been through package plain.
func Text(width int, lines ...string) Block {
	b := Block{Width: max(width, 0), Lines: make([]string, len(lines))}
	for i, line := range lines {
		b.Lines[i] = fitLine(line, b.Width)
	}
	return b
}

// Tight returns the lines as a block as wide as the longest.
func Tight(lines ...string) Block {
	width := 0
	for _, line := range lines {
		width = max(width, Width(line))
	}
	return Text(width, lines...)
}

// Wrap returns the paragraphs broken between words to fit the width.
func Wrap(width int, paragraphs ...string) Block {
	var lines []string
	for _, paragraph := range paragraphs {
		lines = append(lines, strings.Split(wrap(paragraph, max(width, 1)), "\n")...)
	}
	return Text(width, lines...)
}

// wrap carries styles over the breaks, so that each line stands by itself. It
// hides hyphens from Lip Gloss, which would split R-- there or overrun the line.
func wrap(text string, width int) string {
	const unbreakable = "\u2011"
	return strings.ReplaceAll(lipgloss.Wrap(strings.ReplaceAll(text, "-", unbreakable), width, ""), unbreakable, "-")
}

// Width returns how many cells a styled line takes.
func Width(line string) int { return ansi.StringWidth(line) }

// Spread returns a line with one text at each end. The right one gives way.
func Spread(width int, left, right string) string {
	if room := width - Width(left) - Width(right); room > 0 {
		return left + blanks(room) + right
	}
	return left
}

func fitLine(line string, width int) string {
	used := Width(line)
	if used > width {
		line = ansi.Truncate(line, width, "…")
		used = Width(line)
	}
	return line + blanks(width-used)
}

func blanks(n int) string { return strings.Repeat(" ", max(n, 0)) }

// Stack puts blocks one below another, flush left.
func Stack(blocks ...Block) Block {
	var all Block
	for _, b := range blocks {
		all.Width = max(all.Width, b.Width)
	}
	for _, b := range blocks {
		all.Zones = appendZones(all.Zones, b.Zones, 0, all.Height())
		for _, line := range b.Lines {
			all.Lines = append(all.Lines, line+blanks(all.Width-b.Width))
		}
	}
	return all
}

// Beside puts blocks side by side, flush at the top.
func Beside(blocks ...Block) Block {
	var all Block
	height := 0
	for _, b := range blocks {
		all.Zones = appendZones(all.Zones, b.Zones, all.Width, 0)
		all.Width += b.Width
		height = max(height, b.Height())
	}
	all.Lines = make([]string, height)
	parts := make([]string, len(blocks))
	for y := range all.Lines {
		for i, b := range blocks {
			if y < b.Height() {
				parts[i] = b.Lines[y]
			} else {
				parts[i] = blanks(b.Width)
			}
		}
		all.Lines[y] = strings.Join(parts, "")
	}
	return all
}

// Gap returns an empty block.
func Gap(width, height int) Block { return Block{}.Fit(width, height) }

// Fit pads or cuts the block to a size, keeping its top left corner.
func (b Block) Fit(width, height int) Block { return b.Place(0, 0, width, height) }

// Centre pads or cuts the block to a size, with the block in the middle.
func (b Block) Centre(width, height int) Block {
	return b.Place(max(width-b.Width, 0)/2, max(height-b.Height(), 0)/2, width, height)
}

// Place returns a block of the given size with b at x, y. What does not fit is cut.
func (b Block) Place(x, y, width, height int) Block {
	width, height = max(width, 0), max(height, 0)
	x = min(x, width)
	placed := Block{Width: width, Lines: make([]string, height)}
	for row := range placed.Lines {
		switch {
		case row < y || row >= y+b.Height():
			placed.Lines[row] = blanks(width)
		case x+b.Width > width:
			placed.Lines[row] = blanks(x) + fitLine(ansi.Truncate(b.Lines[row-y], width-x, ""), width-x)
		default:
			placed.Lines[row] = blanks(x) + b.Lines[row-y] + blanks(width-x-b.Width)
		}
	}
	placed.Zones = appendZones(nil, b.Zones, x, y)
	for i := range placed.Zones {
		z := &placed.Zones[i]
		z.Width, z.Height = min(z.Width, width-z.X), min(z.Height, height-z.Y)
	}
	return placed
}

// Under covers the last lines of the block with another.
func (b Block) Under(cover Block) Block {
	return Stack(b.Fit(b.Width, b.Height()-cover.Height()), cover).Fit(b.Width, b.Height())
}

// Over returns the block with another laid over it at x, y. An image that would be
// partly covered is left out, since a terminal draws images above text.
func (b Block) Over(cover Block, x, y int) Block {
	x, y = max(x, 0), max(y, 0)
	cover = cover.Fit(min(cover.Width, b.Width-x), min(cover.Height(), b.Height()-y))
	covered := image.Rect(x, y, x+cover.Width, y+cover.Height())
	b.Lines = slices.Clone(b.Lines)
	for row, line := range cover.Lines {
		left, right := ansi.Truncate(b.Lines[y+row], x, ""), ansi.TruncateLeft(b.Lines[y+row], covered.Max.X, "")
		b.Lines[y+row] = fitLine(fitLine(left, x)+ansi.ResetStyle+line+right, b.Width)
	}
	b.Zones = slices.DeleteFunc(slices.Clone(b.Zones), func(z Zone) bool { return z.Image != nil && z.Area().Overlaps(covered) })
	b.Zones = appendZones(b.Zones, cover.Zones, x, y)
	return b
}

// Area returns the zone's cells.
func (z Zone) Area() image.Rectangle {
	return image.Rectangle{Max: image.Pt(z.Width, z.Height)}.Add(image.Pt(z.X, z.Y))
}

func appendZones(all, zones []Zone, x, y int) []Zone {
	for _, z := range zones {
		z.X, z.Y = z.X+x, z.Y+y
		all = append(all, z)
	}
	return all
}
