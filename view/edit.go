package view

import "github.com/charmbracelet/x/ansi"

// EditLine draws a line with a cursor after so many characters, scrolled sideways
// to keep the cursor in sight. A completion is drawn faintly from the cursor on,
// which is then at the end of the text. The view of Bubbles' textinput shows the
// wrong character of a completion once the line has scrolled.
func (t *Theme) EditLine(text, completion string, cursor, width int) string {
	runes := []rune(text + completion + " ")
	cursor = min(cursor, len(runes)-1)
	before := string(runes[max(0, cursor-width):cursor])
	after := string(runes[cursor+1 : min(len(runes), cursor+1+width)])
	if completion != "" {
		after = t.Dim(after)
	}
	if surplus := Width(before) + 2 + min(Width(after), width/4) - width; surplus > 0 {
		before = ansi.TruncateLeft(before, surplus+1, "…")
	}
	return ansi.Truncate(before+t.Selected(string(runes[cursor]))+after, width, "…")
}
