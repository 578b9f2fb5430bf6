// Package plain turns what users type, paste and save into text that is safe to
// show: nothing that it returns can drive a terminal.
package plain

import (
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

// Line returns the text on one line. Line breaks and tabs become blanks, and
// other control characters a visible mark.
func Line(text string) string { return strings.Map(safeRune, text) }

// Lines is [Line] for a text whose line breaks stay, each as LF.
func Lines(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '\n' || r == '\r' {
			return '\n'
		}
		return safeRune(r)
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}

func safeRune(r rune) rune {
	switch {
	case r == ' ' || unicode.IsGraphic(r):
		return r
	case unicode.IsSpace(r):
		return ' '
	case unicode.IsControl(r):
		return unicode.ReplacementChar
	case unicode.Is(unicode.Bidi_Control, r):
		return -1 // these would reorder the rest of the screen's line
	}
	return r
}

// Excerpt returns at most width cells of a line, round the character in the
// given column (from 1), and the cell at which that character then stands.
func Excerpt(line string, column, width int) (excerpt string, cell int) {
	runes := []rune(line)
	at := min(column-1, len(runes))
	before := Line(string(runes[max(0, at-width):at]))
	after := Line(string(runes[at:min(len(runes), at+width)]))
	if surplus := ansi.StringWidth(before) - width*2/3; surplus > 0 {
		before = ansi.TruncateLeft(before, surplus+1, "…")
	}
	return ansi.Truncate(before+after, width, "…"), ansi.StringWidth(before)
}
