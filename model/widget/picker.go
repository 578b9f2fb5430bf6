package widget

import (
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/view"
)

// Item is one row of a [Picker]. Users' own text must have been through package plain.
type Item struct {
	Title  string
	Note   string // faint, after the title; searched too
	Right  string // at the right edge, and may be styled; not searched
	Alias  string // not shown, but searched as the title is
	Choose func() tea.Cmd
}

// Picker is an overlay in which to search a list and choose from it. It closes
// before the chosen item's Choose runs.
type Picker struct {
	app     *screen.App
	title   string
	items   []Item
	entries []Searchable
	found   []int
	query   *Field
	cursor  Cursor
	// The widest of each part of a row.
	titles, notes, rights int
}

const pickerZone = "picker"

// NewPicker returns a picker with its cursor on one of the items.
func NewPicker(app *screen.App, title string, items []Item, at int) *Picker {
	p := &Picker{app: app, title: title, items: items, entries: make([]Searchable, len(items))}
	for i, item := range items {
		p.entries[i] = NewSearchable(item.Title, item.Alias, item.Note)
		p.titles, p.notes, p.rights = max(p.titles, view.Width(item.Title)), max(p.notes, view.Width(item.Note)), max(p.rights, view.Width(item.Right))
	}
	p.query = NewField(app, "").OnEdit(func(query string) { p.found, p.cursor.At = Search(query, p.entries), 0 })
	p.found = Search("", p.entries)
	p.cursor.Move(at, len(items))
	return p
}

// Title implements [screen.Titled].
func (p *Picker) Title() string { return p.title }

func (p *Picker) choose() tea.Cmd {
	if len(p.found) == 0 {
		return nil
	}
	p.app.CloseOverlay()
	return p.items[p.found[p.cursor.At]].Choose()
}

// Update implements [screen.Screen].
func (p *Picker) Update(msg tea.Msg) tea.Cmd {
	if pointer, ok := msg.(screen.Pointer); ok && p.cursor.Point(pointer, pickerZone, len(p.found)) {
		return p.choose()
	}
	return nil
}

// Controls implements [screen.Screen].
func (p *Picker) Controls() screen.Controls {
	bindings := []screen.Binding{{Action: keymap.Accept, Do: p.choose, Label: "choose"}, screen.Bind(keymap.Back, "close", p.app.CloseOverlay)}
	return screen.Controls{
		Bindings: append(bindings, p.cursor.Bindings(len(p.found))...),
		Type:     p.query.Type, Paste: p.query.Paste,
	}
}

// View implements [screen.Screen].
func (p *Picker) View(width, height int) view.Block {
	const narrowest, widest, tallest, gaps, searchLines = 56, 100, 32, 4, 2
	t, wide := p.app.Theme, min(width, widest, max(narrowest, view.Width(p.title)+20, p.titles+p.notes+p.rights+gaps+view.TextMargin))
	inner := wide - view.TextMargin
	tall := min(height, tallest, max(len(p.items), 1)+searchLines+view.BorderSize)
	list := t.List(pickerZone, len(p.found), p.cursor.At, func(i int) string {
		item := p.items[p.found[i]]
		gap := strings.Repeat(" ", 2+max(0, min(p.titles, max(inner*3/5, inner-p.notes-p.rights-gaps))-view.Width(item.Title)))
		return view.Text(inner-view.Width(item.Right)-1, item.Title+gap+t.Dim(item.Note)).String() + " " + item.Right
	}, inner, tall-view.BorderSize-searchLines)
	if len(p.found) == 0 {
		list = view.Text(inner, t.Dim("Nothing matches. Try fewer letters."))
	}
	body := view.Stack(view.Text(inner, SearchLine(p.query, inner), ""), list)
	note := fmt.Sprintf("%d of %d", len(p.found), len(p.items))
	return t.FocusPane(p.title, note, body, wide, tall)
}

// SearchLine draws a field that holds a query.
func SearchLine(query *Field, width int) string {
	const label = "Search "
	return query.app.Theme.Accent(label) + query.View(width-len(label))
}
