package view

import (
	"strings"

	"cubist/view/picture"
)

// The large letters are five pixels high, and a cell holds two pixels.
const glyphHeight = 5

// glyphOf returns a character's rows with | between them, or nothing. # is a pixel.
func glyphOf(r rune) string {
	const characters = "0123456789.:+-/'(),?UDLRFBNAwulrbxyz "
	glyphs := [len(characters)]string{
		"###|# #|# #|# #|###", "## | # | # | # |###", "###|  #|###|#  |###", "###|  #|###|  #|###", "# #|# #|###|  #|  #",
		"###|#  |###|  #|###", "###|#  |###|# #|###", "###|  #|  #|  #|  #", "###|# #|###|# #|###", "###|# #|###|  #|###",
		" | | | |#", " |#| |#| ", "   | # |###| # |   ", "   |   |###|   |   ", "  #|  #| # |#  |#  ",
		"#|#| | | ", " #|# |# |# | #", "# | #| #| #|# ", "  |  |  | #|# ", "###|  #| ##|   | # ",
		"#  #|#  #|#  #|#  #|####", "### |#  #|#  #|#  #|### ", "#  |#  |#  |#  |###", "### |#  #|### |# # |#  #", "####|#   |### |#   |#   ",
		"### |#  #|### |#  #|### ", "#  #|## #|# ##|#  #|#  #", " ## |#  #|####|#  #|#  #",
		"     |     |#   #|# # #| # # ", "   |   |# #|# #|###", "# |# |# |# | #", "   |   |###|#  |#  ", "#  |#  |###|# #|###",
		"   |   |# #| # |# #", "   |# #|###|  #|## ", "   |   |## | # | ##", "  |  |  |  |  ",
	}
	if i := strings.IndexRune(characters, r); i >= 0 {
		return glyphs[i]
	}
	return ""
}

// lettering is a line of large letters, as rows of pixels with | between the letters.
type lettering [glyphHeight]string

// letteringOf fails if there is no large letter for one of the characters.
func letteringOf(text string) (rows lettering, ok bool) {
	gap := ""
	for _, r := range text {
		glyph := glyphOf(r)
		if glyph == "" {
			return lettering{}, false
		}
		for y, row := range strings.Split(glyph, "|") {
			rows[y] += gap + row
		}
		gap = "|"
	}
	return rows, text != ""
}

func (l lettering) width() int { return len(l[0]) }

func (l lettering) draw(pen Pen, wide, tall int) Block {
	for y, row := range l {
		row = strings.ReplaceAll(strings.ReplaceAll(row, " ", blanks(wide)), "#", strings.Repeat("#", wide))
		l[y] = strings.ReplaceAll(row, "|", blanks(wide-wide/3)) // narrower gaps leave a margin beside a time that just fits
	}
	on := func(x, y int) bool { return y/tall < glyphHeight && l[y/tall][x] == '#' }
	b := Block{Width: l.width()}
	for y := 0; y < glyphHeight*tall; y += 2 {
		var line strings.Builder
		for x := range b.Width {
			line.WriteRune(picture.HalfBlock(on(x, y), on(x, y+1)))
		}
		b.Lines = append(b.Lines, pen(line.String()))
	}
	return b
}

// Digits draws a result as large as fits, in the middle of the given size. Where
// large digits do not fit, it is plain text.
func Digits(text string, pen Pen, width, height int) Block {
	rows, ok := letteringOf(text)
	scale := min(width/max(rows.width(), 1), 2*height/glyphHeight)
	if !ok || scale < 1 {
		return Tight(pen(text)).Centre(width, height)
	}
	// A long time is drawn narrower, rather than smaller.
	return rows.draw(pen, scale, min(scale+1, 2*height/glyphHeight)).Centre(width, height)
}

// DigitRows returns how many rows [Digits] needs to fill a width with a text.
func DigitRows(text string, width int) int {
	rows, _ := letteringOf(text)
	return (width/max(rows.width(), 1)*glyphHeight + 1) / 2
}

// LargeWords draws words in large letters, on centred lines of about one length. It
// reports whether they can be drawn in the given size.
func LargeWords(words []string, pen Pen, width, height int) (Block, bool) {
	const blank, letterRows = 4, 3
	widths, total := make([]int, len(words)), 0
	for i, word := range words {
		rows, ok := letteringOf(word)
		if !ok {
			return Block{}, false
		}
		widths[i] = rows.width() + blank
		total += widths[i]
	}
	var lines []Block
	for left := (total + width*9/10 - 1) / max(width*9/10, 1); len(words) > 0; left-- {
		count, used := 1, widths[0]
		for count < len(words) && used+widths[count] <= width+blank && used+widths[count]/2 <= total/max(left, 1) {
			used += widths[count]
			count++
		}
		if (len(lines)+1)*letterRows > height || used > width+blank {
			return Block{}, false
		}
		rows, _ := letteringOf(strings.Join(words[:count], " "))
		lines = append(lines, rows.draw(pen, 1, 1).Centre(width, letterRows))
		words, widths, total = words[count:], widths[count:], total-used
	}
	if len(lines)*(letterRows+1) <= height {
		for i, line := range lines {
			lines[i] = Stack(Gap(width, 1), line)
		}
	}
	return Stack(lines...), true
}
