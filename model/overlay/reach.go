// Package overlay holds the screens that open over any other: the help, the list
// of actions and the settings.
package overlay

import (
	"slices"
	"strings"

	"cubist/model/keymap"
	"cubist/model/screen"
)

// Reach is what the keys do on the screen beneath an overlay.
type Reach struct {
	Tab        *keymap.Group
	Title      string // of the tab, or of the overlay on it that has the focus
	Controls   screen.Controls
	Everywhere []screen.Binding
}

// IsShared reports whether a screen is one of this package's.
func IsShared(s screen.Screen) bool {
	switch s.(type) {
	case *Help, *Actions, *Settings:
		return true
	}
	return false
}

// keysOf returns those of an action's keys that get through to it.
func (r Reach) keysOf(app *screen.App, action *keymap.Action) []string {
	return slices.DeleteFunc(slices.Clone(app.Keys.Of(action)), func(key string) bool {
		return r.Controls.IsText(key) || action.Group == keymap.Everywhere && r.Controls.Takes(app.Keys, key)
	})
}

// keycaps draws some of an action's keys.
func keycaps(app *screen.App, action *keymap.Action, keys []string) string {
	caps := make([]string, len(keys))
	for i, key := range keys {
		caps[i] = app.Theme.ListedKey(action.ShowKey(key))
	}
	return strings.Join(caps, " ")
}

// titleOf returns what an action does; for a move, in notation too.
func titleOf(action *keymap.Action) string {
	if action.IsMove() {
		return "turn " + action.Move() + ": " + action.Does
	}
	return action.Does
}
