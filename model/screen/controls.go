package screen

import (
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
	// AnyKey, if set, takes every key before all else.
	AnyKey func(key tea.KeyPressMsg) tea.Cmd
	// Paste, if set, takes a paste. Otherwise it goes to the play screen.
	Paste func(text string) tea.Cmd

	// Status is the line below the panes, unless a notice is there.
	Status string
	// Ticking asks for a [Frame] many times a second, as a running clock needs.
	Ticking bool
}

// Binding is an action with what it does now.
type Binding struct {
	Action *keymap.Action
	Do     func() tea.Cmd
	Label  string // its word in the help line; without one it is only in the full help
}

// Bind returns a binding for work that needs no command.
func Bind(action *keymap.Action, label string, do func()) Binding {
	return Binding{action, func() tea.Cmd { do(); return nil }, label}
}

// LabelIf returns a binding's label while it is worth room in the help line.
func LabelIf(when bool, label string) string {
	if when {
		return label
	}
	return ""
}
