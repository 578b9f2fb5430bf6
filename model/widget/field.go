// Package widget holds the small interactive parts that screens are built from.
package widget

import (
	"strings"
	"unicode"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"cubist/internal/plain"
	"cubist/model/screen"
	"cubist/view"
)

// MaxField is the most characters that a [Field] takes from a paste.
const MaxField = 4096

// Field is one line of text being edited. Give its Type and Paste to [Controls].
type Field struct {
	app   *screen.App
	input textinput.Model
}

// NewField returns a field that holds a text, with the cursor at its end.
func NewField(app *screen.App, text string) *Field {
	f := &Field{app, textinput.New()}
	f.input.SetVirtualCursor(false) // a blinking one would redraw when idle
	f.input.KeyMap.Paste.Unbind()   // the root model reads the clipboard
	f.input.Focus()
	f.Set(text, len(text))
	return f
}

// Text returns what the field holds.
func (f *Field) Text() string { return f.input.Value() }

// Cursor returns how many characters come before the cursor.
func (f *Field) Cursor() int { return f.input.Position() }

// Set replaces the text, and puts the cursor after so many characters.
func (f *Field) Set(text string, cursor int) {
	f.input.SetValue(Visible(plain.Line(text)))
	f.input.SetCursor(cursor)
}

// Visible keeps the marks of package plain in a text: textinput would drop them
// in silence, and so change what the text says.
func Visible(text string) string {
	return strings.ReplaceAll(text, string(unicode.ReplacementChar), "␦")
}

// Type edits the text by a key.
func (f *Field) Type(key tea.KeyPressMsg) tea.Cmd {
	key.Text = Visible(plain.Line(key.Text))
	f.input, _ = f.input.Update(key)
	return nil
}

// Paste inserts a text as one line, or refuses one that is too long.
func (f *Field) Paste(text string) tea.Cmd {
	if len(text) > 4*MaxField || len([]rune(f.Text()+text)) > MaxField {
		f.app.Say(f.app.Theme.Bad("That is too long: this line takes 4,096 characters."))
		return nil
	}
	f.input, _ = f.input.Update(tea.PasteMsg{Content: Visible(plain.Line(strings.TrimRight(text, "\r\n")))})
	return nil
}

// View draws the line with its cursor, in at most the width.
func (f *Field) View(width int) string { return f.app.Theme.EditLine(f.Text(), f.Cursor(), width) }

// Prompt draws the field in a pane of its own, three lines high, for
// [view.Block.Under].
func (f *Field) Prompt(title string, width int) view.Block {
	return f.app.Theme.TextPane(title, "", view.Tight(f.View(width-view.TextMargin)), width, 1+view.BorderSize)
}
