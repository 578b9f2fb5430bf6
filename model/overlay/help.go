// Package overlay holds the screens that open over any tab: the help, the list
// of actions and the settings.
package overlay

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/model/widget"
	"cubist/view"
)

// Reach is what the keys do on the tab beneath an overlay.
type Reach struct {
	Tab        *keymap.Group
	Controls   func() screen.Controls
	Everywhere func() []screen.Binding
}

// Help lists the keys in force.
type Help struct {
	app      *screen.App
	sections []view.HelpSection
	scroll   widget.Cursor
	hidden   int // lines that the last frame had no room for
}

// NewHelp returns the help for a tab as it is now.
func NewHelp(app *screen.App, reach Reach) *Help {
	h, controls := &Help{app: app}, reach.Controls()
	if controls.Turn != nil {
		h.sections = append(h.sections, h.turns())
	}
	// Bindings come in the help line's order; here they go as they are declared.
	bindings, order := slices.Concat(controls.Bindings, reach.Everywhere()), slices.Concat(keymap.Everywhere.Actions, keymap.Common.Actions, reach.Tab.Actions)
	place := func(b screen.Binding) int { return slices.Index(append(order, b.Action), b.Action) }
	slices.SortStableFunc(bindings, func(a, b screen.Binding) int { return place(a) - place(b) })
	h.sections = append(h.sections, view.HelpSection{Title: reach.Tab.Title})
	for _, b := range bindings {
		title, does := b.Action.Group.Title, b.Action.Does
		if b.Action.Group == keymap.Common {
			if title = reach.Tab.Title; b.Label != "" {
				does = b.Label
			}
		}
		keys := slices.Clone(app.Keys.Of(b.Action))
		if b.Action.Group == keymap.Everywhere && controls.Turn != nil {
			keys = slices.DeleteFunc(keys, func(key string) bool { return app.Keys.MoveAction(key) != nil })
		}
		h.add(title, view.KeyHelp{Key: showKeys(keys), Does: does})
	}
	return h
}

func (h *Help) turns() view.HelpSection {
	layout := h.app.Keys.Layout
	section := view.HelpSection{Title: layout.Title}
	for _, move := range layout.Moves {
		section.Grid = append(section.Grid, view.KeyHelp{Key: showKeys(h.app.Keys.Of(move)), Does: move.Move()})
	}
	for _, action := range layout.Actions[len(layout.Moves):] {
		section.Keys = append(section.Keys, view.KeyHelp{Key: showKeys(h.app.Keys.Of(action)), Does: action.Does})
	}
	return section
}

func (h *Help) add(title string, key view.KeyHelp) {
	i := slices.IndexFunc(h.sections, func(s view.HelpSection) bool { return s.Title == title })
	if i < 0 {
		i, h.sections = len(h.sections), append(h.sections, view.HelpSection{Title: title})
	}
	h.sections[i].Keys = append(h.sections[i].Keys, key)
}

func showKeys(keys []string) string {
	shown := make([]string, len(keys))
	for i, key := range keys {
		shown[i] = keymap.ShowKey(key)
	}
	return strings.Join(shown, " ")
}

// Update implements [screen.Screen].
func (h *Help) Update(msg tea.Msg) tea.Cmd {
	if p, ok := msg.(screen.Pointer); ok {
		h.scroll.Move(p.Rows, h.hidden+1)
	}
	return nil
}

// Controls implements [screen.Screen].
func (h *Help) Controls() screen.Controls {
	bindings := []screen.Binding{screen.Bind(keymap.Back, "close", h.app.CloseOverlay), screen.Bind(keymap.Help, "", h.app.CloseOverlay)}
	if h.hidden > 0 {
		bindings = append(bindings, h.scroll.Bindings(h.hidden+1)...)
	}
	keys := h.app.Keys
	return screen.Controls{
		Bindings: bindings,
		Status:   h.app.Theme.Dim(keys.Show(keymap.FindAction) + " finds any action by name, and " + keys.Show(keymap.Settings) + " changes its key."),
	}
}

// View implements [screen.Screen].
func (h *Help) View(width, height int) view.Block {
	sheet := h.app.Theme.Help(h.sections, width-view.TextMargin)
	h.hidden = max(0, sheet.Height()-height+view.BorderSize)
	sheet.Lines = sheet.Lines[min(h.scroll.At, h.hidden):]
	note := ""
	if h.scroll.At < h.hidden {
		note = "more below"
	}
	return h.app.Theme.TextPane("Help", note, sheet, width, height)
}
