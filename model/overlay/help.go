package overlay

import (
	"cmp"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/model/widget"
	"cubist/view"
)

// Help lists the keys of the screen that had the focus.
type Help struct {
	app   *screen.App
	reach Reach
	pager widget.Pager
}

// NewHelp returns the help for a screen as it is now.
func NewHelp(app *screen.App, reach Reach) *Help {
	h := &Help{app: app, reach: reach}
	h.layOut()
	return h
}

func (h *Help) layOut() {
	sections := h.actions()
	if h.reach.Controls.Turn != nil {
		sections = slices.Insert(sections, 1, h.turns(), h.layers())
	}
	sections = slices.DeleteFunc(sections, func(s view.HelpSection) bool { return len(s.Rows) == 0 })
	const widest = 154 // three wide columns
	sheet := h.app.Theme.Help(append(sections, h.mouse()), min(h.app.Width, widest)-view.TextMargin)
	h.pager.Set(sheet, min(sheet.Height(), h.app.Height-view.BorderSize))
}

// actions returns a section for each group, the screen's own first.
func (h *Help) actions() []view.HelpSection {
	// Bindings come in the help line's order; here they go as they are declared.
	bindings := slices.Concat(h.reach.Controls.Bindings, h.reach.Everywhere)
	order := slices.Concat(h.reach.Tab.Actions, keymap.Common.Actions, keymap.CubeKeys.Actions, keymap.Everywhere.Actions)
	slices.SortStableFunc(bindings, func(a, b screen.Binding) int { return slices.Index(order, a.Action) - slices.Index(order, b.Action) })
	own, picture, everywhere := view.HelpSection{Title: h.reach.Title}, view.HelpSection{Title: keymap.CubeKeys.Title}, view.HelpSection{Title: keymap.Everywhere.Title}
	for _, b := range bindings {
		section, does := &own, b.Action.Does
		switch b.Action.Group {
		case keymap.Common:
			if b.Label != widget.MoveLabel {
				does = cmp.Or(b.Label, does)
			}
		case keymap.CubeKeys:
			section = &picture
		case keymap.Everywhere:
			section = &everywhere
		}
		if keys := h.reach.keysOf(h.app, b.Action); len(keys) > 0 {
			section.Rows = append(section.Rows, [3]string{keycaps(h.app, b.Action, keys), does})
		}
	}
	return []view.HelpSection{own, everywhere, picture}
}

// turns gives each move of the layout a row, together with its inverse.
func (h *Help) turns() view.HelpSection {
	layout := h.app.Keys.Layout
	section := view.HelpSection{Title: layout.Title, Note: "Clockwise is as you face that side. The key at the right turns it back."}
	keyed := func(move *keymap.Action) string {
		return strings.ReplaceAll(keycaps(h.app, move, h.app.Keys.Of(move)), " ", "") + " " + h.app.Theme.Accent(move.Move())
	}
	for pair := range slices.Chunk(layout.Moves, 2) {
		section.Rows = append(section.Rows, [3]string{keyed(pair[0]), pair[0].Does, keyed(pair[1])})
	}
	return section
}

func (h *Help) layers() view.HelpSection {
	layout := h.app.Keys.Layout
	section := view.HelpSection{Title: "Which layers turn"}
	for _, action := range layout.Actions[len(layout.Moves):] {
		section.Rows = append(section.Rows, [3]string{keycaps(h.app, action, h.app.Keys.Of(action)), action.Does})
	}
	return section
}

func (h *Help) mouse() view.HelpSection {
	section := view.HelpSection{Title: "Mouse"}
	if !h.app.Settings.Mouse {
		section.Note = "It is off in the settings."
		return section
	}
	add := func(gesture, does string) {
		section.Rows = append(section.Rows, [3]string{h.app.Theme.Bold(gesture), does})
	}
	if h.reach.Controls.Turn != nil {
		add("drag", "a sticker along its row or column, to turn that layer")
	}
	if slices.ContainsFunc(h.reach.Controls.Bindings, func(b screen.Binding) bool { return b.Action.Group == keymap.CubeKeys }) {
		add("drag", "from beside the 3D cube, to look round it")
	}
	add("click", "a tab or a row; again to open the row")
	add("wheel", "scroll")
	add("shift", "hold it to select text")
	return section
}

// Update implements [screen.Screen].
func (h *Help) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case screen.Pointer:
		h.pager.Point(msg)
	case screen.Resized:
		h.layOut()
	}
	return nil
}

// Controls implements [screen.Screen].
func (h *Help) Controls() screen.Controls {
	app := h.app
	bindings := []screen.Binding{screen.Bind(keymap.Back, "close", app.CloseOverlay), screen.Bind(keymap.Help, "", app.CloseOverlay)}
	return screen.Controls{
		Bindings: append(bindings, h.pager.Bindings()...),
		Status:   app.Theme.Dim(app.Key(keymap.FindAction) + " finds any action by name, and " + app.Key(keymap.Settings) + " changes its key."),
	}
}

// View implements [screen.Screen].
func (h *Help) View(_, _ int) view.Block {
	text := h.pager.View()
	return h.app.Theme.FocusPane("Help", screen.LabelIf(h.pager.More(), "more below"), text, text.Width+view.TextMargin, text.Height()+view.BorderSize)
}
