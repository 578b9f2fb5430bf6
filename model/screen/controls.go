package screen

import (
	"slices"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/model/keymap"
)

// Controls is what a screen answers to at one moment. The root model routes keys
// by it, and makes the help and the list of actions from it.
type Controls struct {
	Bindings []Binding

	// Turn, if set, takes the moves of the key map, for a cube of Size layers.
	Turn func(m cube.Move) tea.Cmd
	Size int

	// Type, if set, means that text has the focus. It takes every key that makes
	// a character, and any other that is not bound.
	Type func(key tea.KeyPressMsg) tea.Cmd
	// AnyKey, if set, takes every key before all else, a bare modifier too.
	AnyKey func(key tea.KeyPressMsg) tea.Cmd
	// Paste, if set, takes a paste. Otherwise it goes to the play screen.
	Paste func(text string) tea.Cmd

	// Status is the line below the panes, unless a notice is there.
	Status string
	// Ticking asks for a [Frame] many times a second, as a running clock needs.
	Ticking bool
}

// IsText reports whether a key would be typed into the text that has the focus.
func (c Controls) IsText(key string) bool {
	return c.Type != nil && (utf8.RuneCountInString(key) == 1 || key == "space")
}

// Takes reports whether the screen keeps a key from the actions of every screen.
func (c Controls) Takes(keys *keymap.Keymap, key string) bool {
	return c.IsText(key) || c.Turn != nil && keys.MoveAction(key) != nil ||
		slices.ContainsFunc(c.Bindings, func(b Binding) bool { return keys.Is(key, b.Action) })
}

// Binding is an action with what it does now.
type Binding struct {
	Action *keymap.Action
	Do     func() tea.Cmd
	Label  string // its word in the help line; without one it is only in the full help
	// Once keeps a held key from doing it again. Set it on whatever deletes or toggles.
	Once bool
}

// OncePerPress returns the binding with Once set.
func (b Binding) OncePerPress() Binding {
	b.Once = true
	return b
}

// Bind returns a binding for work that needs no command.
func Bind(action *keymap.Action, label string, do func()) Binding {
	return Binding{Action: action, Do: func() tea.Cmd { do(); return nil }, Label: label}
}

// LabelIf returns a binding's label while it is worth room in the help line.
func LabelIf(when bool, label string) string {
	if when {
		return label
	}
	return ""
}

// Titled is an overlay that has a name, which heads its keys in the help.
type Titled interface{ Title() string }
