package model

import (
	"cmp"
	"slices"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/view"
)

// View implements [tea.Model].
func (r *Root) View() tea.View {
	r.frame = r.draw()
	v := tea.NewView(r.frame.String())
	v.AltScreen, v.WindowTitle = true, "cubist"
	v.KeyboardEnhancements.ReportEventTypes = true
	if r.app.Settings.Mouse {
		v.MouseMode = tea.MouseModeCellMotion
	}
	return v
}

func (r *Root) draw() view.Block {
	if r.width < view.MinWidth || r.height < view.MinHeight {
		return view.TooSmall(r.width, r.height)
	}
	frame := view.Frame{Current: r.current, Body: r.focus().View(r.width, r.height-view.FrameLines)}
	for _, tab := range tabs {
		frame.Tabs = append(frame.Tabs, tab.Keys.Title)
	}
	controls := r.focus().Controls()
	frame.Status = cmp.Or(r.app.Notice, controls.Status)
	if controls.Turn != nil {
		turn := cube.Turn(controls.Size, cube.R, 1)
		frame.Keys = []view.KeyHelp{{Key: r.app.Keys.KeysFor(turn) + "/" + r.app.Keys.KeysFor(turn.Inverse()), Does: "turn"}}
	}
	frame.Keys = append(frame.Keys, r.keyHelp(controls.Bindings, controls, false)...)
	if controls.AnyKey == nil && len(r.overlays) == 0 {
		frame.Always = r.keyHelp(r.bindings(), controls, true)
	}
	return r.app.Theme.Frame(frame, r.width, r.height)
}

// keyHelp lists the labelled bindings, each with its first key that reaches it.
func (r *Root) keyHelp(bindings []screen.Binding, controls screen.Controls, last bool) (help []view.KeyHelp) {
	keys := r.app.Keys
	reaches := func(key string) bool {
		isText := controls.Type != nil && (len(key) == 1 || key == "space")
		isTaken := last && (controls.Turn != nil && keys.MoveAction(key) != nil ||
			slices.ContainsFunc(controls.Bindings, func(b screen.Binding) bool { return keys.Is(key, b.Action) }))
		return !isText && !isTaken
	}
	for _, b := range bindings {
		if b.Label == "" {
			continue
		}
		if i := slices.IndexFunc(keys.Of(b.Action), reaches); i >= 0 {
			help = append(help, view.KeyHelp{Key: keymap.ShowKey(keys.Of(b.Action)[i]), Does: b.Label})
		}
	}
	return help
}
