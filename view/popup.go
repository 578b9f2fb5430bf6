package view

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// Popup lays a block over a faint copy of what lies beneath, a little above the
// middle. The copy has no pictures and does not answer to the mouse.
func (t *Theme) Popup(popup, beneath Block) Block {
	backdrop := Block{Width: beneath.Width, Lines: make([]string, beneath.Height())}
	for i, line := range beneath.Lines {
		backdrop.Lines[i] = t.border(strings.Map(withoutPictures, ansi.Strip(line)))
	}
	return backdrop.Over(popup, (beneath.Width-popup.Width)/2, (beneath.Height()-popup.Height())/3)
}

// withoutPictures blanks the block elements, and the spaces that hold a picture's place.
func withoutPictures(r rune) rune {
	if '▀' <= r && r <= '▟' || r == '\u00a0' {
		return ' '
	}
	return r
}
