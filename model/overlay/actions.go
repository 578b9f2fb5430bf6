package overlay

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/sahilm/fuzzy"

	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/model/widget"
	"cubist/view"
)

const listZone = "list"

// Actions is a list of everything that can be done, to search and run.
type Actions struct {
	app    *screen.App
	all    entries
	found  entries
	query  *widget.Field
	cursor widget.Cursor
}

type entry struct {
	does, where, keys string
	run               func() tea.Cmd
}

type entries []entry

func (es entries) Len() int            { return len(es) }
func (es entries) String(i int) string { return es[i].does + " " + es[i].where }

// Perform is a message that asks the root model to do an action of the tab in sight.
type Perform struct{ Action *keymap.Action }

// NewActions returns the list: first what the keys do here, then the other tabs.
func NewActions(app *screen.App, reach Reach, tabs []screen.Tab) *Actions {
	a := &Actions{app: app, query: widget.NewField(app, "")}
	add := func(action *keymap.Action, where string, run func() tea.Cmd) {
		a.all = append(a.all, entry{action.Does, where, showKeys(app.Keys.Of(action)), run})
	}
	controls := reach.Controls()
	for _, b := range slices.Concat(controls.Bindings, reach.Everywhere()) {
		if b.Action.Group != keymap.Common {
			add(b.Action, b.Action.Group.Title, b.Do)
		}
	}
	for _, tab := range tabs {
		if tab.Keys == reach.Tab {
			continue
		}
		a.all = append(a.all, entry{does: "go to " + tab.Keys.Title, run: func() tea.Cmd { app.Open(tab.Keys.Name, nil); return nil }})
		for _, action := range tab.Keys.Actions {
			add(action, tab.Keys.Title, func() tea.Cmd { app.Open(tab.Keys.Name, Perform{action}); return nil })
		}
	}
	for row, o := range allOptions(app) {
		if o.action == nil {
			a.all = append(a.all, entry{does: strings.ToLower(o.label), where: "Settings", run: func() tea.Cmd { app.Overlay(NewSettings(app, row)); return nil }})
		}
	}
	if controls.Turn != nil {
		for _, action := range app.Keys.Layout.Actions {
			add(action, "Turns", func() tea.Cmd { app.Open(reach.Tab.Name, Perform{action}); return nil })
		}
	}
	a.found = a.all
	return a
}

func (a *Actions) search() tea.Cmd {
	if a.found, a.cursor.At = a.all, 0; a.query.Text() != "" {
		a.found = nil
		for _, match := range fuzzy.FindFrom(a.query.Text(), a.all) {
			a.found = append(a.found, a.all[match.Index])
		}
	}
	return nil
}

func (a *Actions) run() tea.Cmd {
	if len(a.found) == 0 {
		return nil
	}
	a.app.CloseOverlay()
	return a.found[a.cursor.At].run()
}

// Update implements [screen.Screen].
func (a *Actions) Update(msg tea.Msg) tea.Cmd {
	if p, ok := msg.(screen.Pointer); ok && a.cursor.Point(p, listZone, len(a.found)) {
		return a.run()
	}
	return nil
}

// Controls implements [screen.Screen].
func (a *Actions) Controls() screen.Controls {
	return screen.Controls{
		Bindings: append([]screen.Binding{{Action: keymap.Accept, Do: a.run, Label: "do it"}, screen.Bind(keymap.Back, "close", a.app.CloseOverlay)},
			a.cursor.Bindings(len(a.found))...),
		Type:  func(key tea.KeyPressMsg) tea.Cmd { a.query.Type(key); return a.search() },
		Paste: func(text string) tea.Cmd { a.query.Paste(text); return a.search() },
	}
}

// View implements [screen.Screen].
func (a *Actions) View(width, height int) view.Block {
	t, inner := a.app.Theme, min(width-view.TextMargin, 90)
	list := t.List(listZone, len(a.found), a.cursor.At, func(i int) string {
		e := a.found[i]
		return view.Spread(inner, view.Text(inner-34, e.does).String()+" "+t.Dim(e.where), t.Bold(e.keys))
	}, inner, height-view.BorderSize-2)
	if len(a.found) == 0 {
		list = view.Text(inner, t.Dim("No action matches. Try fewer letters."))
	}
	body := view.Stack(view.Text(inner, t.Accent("Search ")+a.query.View(inner-len("Search ")), ""), list)
	return t.TextPane("Actions", fmt.Sprint(len(a.found)), body, width, height)
}
