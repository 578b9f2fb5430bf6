// Package screen is the contract between a screen and the root model, and the
// state that all screens share.
package screen

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/model/keymap"
	"cubist/view"
)

// Screen is one tab, or an overlay on it.
type Screen interface {
	// Update takes every message but key presses and pastes, which come through
	// Controls. [Pointer], [Frame] and key releases go to the screen in sight;
	// all others go to every screen that has been opened.
	Update(msg tea.Msg) tea.Cmd
	// View draws the screen and changes nothing. It runs after every message, so
	// it must be quick. The size is the same as [App.Width] and [App.Height].
	View(width, height int) view.Block
	// Controls says what the keys do at this moment.
	Controls() Controls
}

// Tab is all that the root model knows of a screen.
type Tab struct {
	Keys *keymap.Group // whose name and title are the tab's
	// New makes the screen when it is first opened; [Shown] follows at once.
	New func(app *App) Screen
}

// FrameInterval is the time between frames while a screen is ticking. It is
// odd, so that a clock's last digit takes every value.
const FrameInterval = 33 * time.Millisecond
