package terminal

import (
	"image"
	"slices"
	"unicode/utf8"

	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"cubist/view"
)

// cells is the text that the terminal shows. Only cells that differ are written,
// and none is moved or erased wholesale, since either would cut through a sixel image.
type cells struct {
	profile colorprofile.Profile
	lines   []string // as last given
	shown   []row
	next    row
	// Where the terminal's cursor is, with a negative X if that is not certain, and its style.
	cursor image.Point
	pen    uv.Style
}

// row is a line of cells, which Ultraviolet can draw a styled text on.
type row []uv.Cell

func (r row) Bounds() uv.Rectangle        { return uv.Rect(0, 0, len(r), 1) }
func (r row) CellAt(x, _ int) *uv.Cell    { return &r[x] }
func (r row) WidthMethod() uv.WidthMethod { return ansi.GraphemeWidth }

func (r row) SetCell(x, _ int, cell *uv.Cell) {
	if cell == nil {
		return // nothing needs clearing, since a block's lines fill its width
	}
	r[x] = *cell
	clear(r[x+1 : min(x+cell.Width, len(r))]) // the rest of a wide character
}

func (c *cells) fits(frame view.Block) bool {
	return len(c.next) == frame.Width && len(c.shown) == frame.Height()
}

// clear notes that the screen is blank.
func (c *cells) clear(width, height int) {
	c.lines, c.shown, c.next = make([]string, height), make([]row, height), make(row, width)
	for y := range c.shown {
		c.shown[y] = slices.Repeat(row{uv.EmptyCell}, width)
	}
}

// forget has an area written again.
func (c *cells) forget(area image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		c.lines[y] = ""
		for x := area.Min.X; x < area.Max.X; x++ {
			c.shown[y][x] = uv.Cell{Width: -1}
		}
	}
}

// update appends what turns the screen into the lines.
func (c *cells) update(out []byte, lines []string) []byte {
	c.cursor.X = -1
	for y, line := range lines {
		if line == c.lines[y] {
			continue
		}
		uv.NewStyledString(line).Draw(c.next, c.next.Bounds())
		for x := range c.next {
			if cell := &c.next[x]; cell.Width > 0 && !looksSame(cell, &c.shown[y][x]) || c.holdsOverhang(x, y) {
				out = c.put(out, x, y)
			}
		}
		c.lines[y], c.shown[y], c.next = line, c.next, c.shown[y]
	}
	if !c.pen.IsZero() {
		out, c.pen = append(out, ansi.ResetStyle...), uv.Style{}
	}
	return out
}

// holdsOverhang reports whether an empty cell lies beside a half block that is
// going. In some fonts that reaches a pixel into its neighbours.
func (c *cells) holdsOverhang(x, y int) bool {
	goes := func(x int) bool {
		return 0 <= x && x < len(c.next) && c.shown[y][x].Content == "▄" && c.next[x].Content != "▄"
	}
	return (goes(x-1) || goes(x+1)) && c.next[x].Style.Bg == nil && isBlank(&c.next[x])
}

// isBlank reports whether a cell shows nothing but its background.
func isBlank(cell *uv.Cell) bool {
	return cell.Content == " " && cell.Style.Attrs&^(uv.AttrBold|uv.AttrFaint) == 0 && cell.Style.Underline == uv.UnderlineNone
}

func looksSame(a, b *uv.Cell) bool {
	return a.Content == b.Content && (a.Style == b.Style || isBlank(a) && isBlank(b) && a.Style.Bg == b.Style.Bg)
}

func cursorTo(cell image.Point) string { return ansi.CursorPosition(cell.X+1, cell.Y+1) }

func (c *cells) put(out []byte, x, y int) []byte {
	cell := &c.next[x]
	switch {
	case c.cursor.Y != y || c.cursor.X < 0:
		out = append(out, cursorTo(image.Pt(x, y))...)
	case c.cursor.X < x:
		out = append(out, ansi.CursorForward(x-c.cursor.X)...)
	}
	style := cell.Style
	if isBlank(cell) {
		style.Fg = c.pen.Fg
	}
	if style != c.pen {
		from, to := uv.ConvertStyle(c.pen, c.profile), uv.ConvertStyle(style, c.profile)
		out, c.pen = append(out, to.Diff(&from)...), style
	}
	c.cursor = image.Pt(x+1, y)
	if cell.Width > 1 || utf8.RuneCountInString(cell.Content) > 1 { // terminals disagree on how wide these are
		c.cursor.X = -1
	}
	return append(out, cell.Content...)
}
