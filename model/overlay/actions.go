package overlay

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/model/widget"
)

// Actions is a list of everything that can be done, to search and run.
type Actions struct{ *widget.Picker }

// Perform is a message that asks the root model to do an action of the tab in sight.
type Perform struct{ Action *keymap.Action }

// NewActions returns the list: first what the keys do here, then the other tabs.
func NewActions(app *screen.App, reach Reach, tabs []screen.Tab) *Actions {
	var items []widget.Item
	add := func(action *keymap.Action, where string, run func() tea.Cmd) {
		items = append(items, widget.Item{Title: titleOf(action), Note: where, Alias: action.Name, Right: keycaps(app, action, app.Keys.Of(action)), Choose: run})
	}
	opening := func(tab *keymap.Group, with tea.Msg) func() tea.Cmd {
		return func() tea.Cmd { app.Open(tab.Name, with); return nil }
	}
	for _, b := range slices.Concat(reach.Controls.Bindings, reach.Everywhere) {
		if b.Action.Group != keymap.Common && b.Action != keymap.FindAction {
			add(b.Action, b.Action.Group.Title, b.Do)
		}
	}
	others := slices.DeleteFunc(slices.Clone(tabs), func(tab screen.Tab) bool { return tab.Keys == reach.Tab })
	for _, tab := range others {
		items = append(items, widget.Item{Title: "go to " + tab.Keys.Title, Alias: tab.Keys.Name, Choose: opening(tab.Keys, nil)})
	}
	for _, tab := range others {
		for _, action := range tab.Keys.Actions {
			add(action, tab.Keys.Title, opening(tab.Keys, Perform{action}))
		}
	}
	for row, o := range valueOptions() {
		items = append(items, widget.Item{Title: strings.ToLower(o.label), Note: "Settings", Alias: o.path[len(o.path)-1], Choose: func() tea.Cmd {
			app.Overlay(NewSettings(app, row))
			return nil
		}})
	}
	if reach.Controls.Turn != nil {
		for _, action := range app.Keys.Layout.Actions {
			add(action, "Turns", opening(reach.Tab, Perform{action}))
		}
	}
	return &Actions{widget.NewPicker(app, "Actions", items, 0)}
}
