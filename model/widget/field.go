// Package widget holds the small interactive parts that screens are built from.
package widget

import (
	"fmt"
	"strings"
	"unicode"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"cubist/internal/plain"
	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/view"
)

// MaxField is the most characters that a [Field] takes from a paste.
const MaxField = 4096

// Field is one line of text being edited. Give its Type and Paste to [Controls].
type Field struct {
	app     *screen.App
	input   textinput.Model
	suggest func(typed string) []string
	edited  func(text string)
}

// NewField returns a field that holds a text, with the cursor at its end.
func NewField(app *screen.App, text string) *Field {
	f := &Field{app: app, input: textinput.New()}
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
	f.refreshSuggestions()
}

// Suggest has the field offer completions, each of which starts with what is typed.
// The first shows faintly after the cursor, and ↑ and ↓ go through the others.
func (f *Field) Suggest(suggest func(typed string) []string) *Field {
	f.suggest, f.input.ShowSuggestions = suggest, true
	f.input.KeyMap.AcceptSuggestion.Unbind() // it is an action, whose key can be changed
	f.refreshSuggestions()
	return f
}

func (f *Field) refreshSuggestions() {
	if f.suggest != nil {
		f.input.SetSuggestions(f.suggest(f.Text()))
	}
}

// completion returns what the suggestion would add to the text.
func (f *Field) completion() string {
	suggested, typed := []rune(f.input.CurrentSuggestion()), []rune(f.Text())
	if f.Cursor() < len(typed) || len(suggested) <= len(typed) {
		return ""
	}
	return string(suggested[len(typed):])
}

// Bindings returns the key that takes the suggestion, if the field makes any.
func (f *Field) Bindings() []screen.Binding {
	if f.suggest == nil {
		return nil
	}
	return []screen.Binding{screen.Bind(keymap.Complete, screen.LabelIf(f.completion() != "", "complete"), func() {
		text := f.Text() + f.completion()
		f.Set(text, len(text))
	})}
}

// Visible keeps the marks of package plain in a text: textinput would drop them
// in silence, and so change what the text says.
func Visible(text string) string {
	return strings.ReplaceAll(text, string(unicode.ReplacementChar), "␦")
}

// Type edits the text by a key.
func (f *Field) Type(key tea.KeyPressMsg) tea.Cmd {
	key.Text = Visible(plain.Line(key.Text))
	f.edit(key)
	return nil
}

func (f *Field) edit(msg tea.Msg) {
	before := f.Text()
	f.input, _ = f.input.Update(msg)
	if f.Text() == before {
		return
	}
	f.refreshSuggestions()
	if f.edited != nil {
		f.edited(f.Text())
	}
}

// OnEdit has the field tell of each change that a key or a paste makes to its text.
func (f *Field) OnEdit(edited func(text string)) *Field {
	f.edited = edited
	return f
}

// Paste inserts a text as one line, or refuses one that is too long.
func (f *Field) Paste(text string) tea.Cmd {
	if len(text) > 4*MaxField || len([]rune(f.Text()+text)) > MaxField {
		f.app.Say(f.app.Theme.Bad("That is too long: this line takes 4,096 characters."))
		return nil
	}
	f.edit(tea.PasteMsg{Content: Visible(plain.Line(strings.TrimRight(text, "\r\n")))})
	return nil
}

// View draws the line with its cursor, in at most the width.
func (f *Field) View(width int) string {
	return f.app.Theme.EditLine(f.Text(), f.completion(), f.Cursor(), width)
}

// Prompt draws the field in a pane of its own, three lines high, for
// [view.Block.Under].
func (f *Field) Prompt(title string, width int) view.Block {
	note := ""
	if count := len(f.input.MatchedSuggestions()); count > 1 {
		note = fmt.Sprintf("↑↓ %d of %d", f.input.CurrentSuggestionIndex()+1, count)
	}
	return f.app.Theme.FocusPane(title, note, view.Tight(f.View(width-view.TextMargin)), width, 1+view.BorderSize)
}
