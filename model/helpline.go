package model

import (
	"slices"

	"cubist/cube"
	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/model/widget"
	"cubist/view"
)

// helpLine returns the window's last line: the keys that are worth knowing now.
func (r *Root) helpLine(controls screen.Controls) string {
	if view.Width(r.app.Notice) >= r.width {
		return "" // the notice needs this line too
	}
	keys := r.app.Keys
	var own, shared []view.KeyHelp
	if controls.Turn != nil {
		turn := cube.Turn(controls.Size, cube.R, 1)
		own = []view.KeyHelp{{Key: keys.KeysFor(turn) + "/" + keymap.ShowMoveKey(keys.KeysFor(turn.Inverse())), Does: "turn"}}
	}
	own = append(own, r.labelled(controls.Bindings, func(key string) bool { return !controls.IsText(key) })...)
	if controls.AnyKey == nil {
		bindings := r.bindings()
		if len(r.overlays) > 0 {
			bindings = slices.DeleteFunc(bindings, func(b screen.Binding) bool { return b.Action != keymap.Help })
		}
		shared = r.labelled(bindings, func(key string) bool { return !controls.Takes(keys, key) })
	}
	return widget.HelpLine(r.app.Theme, own, shared, r.width-1)
}

// labelled lists the bindings that have a label, each with its first key that reaches it.
// Neighbours with the same label share it.
func (r *Root) labelled(bindings []screen.Binding, reaches func(key string) bool) (help []view.KeyHelp) {
	for _, b := range bindings {
		if b.Label == "" {
			continue
		}
		keys := r.app.Keys.Of(b.Action)
		switch i, last := slices.IndexFunc(keys, reaches), len(help)-1; {
		case i < 0:
		case last >= 0 && help[last].Does == b.Label:
			help[last].Key += " " + keymap.ShowKey(keys[i])
		default:
			help = append(help, view.KeyHelp{Key: keymap.ShowKey(keys[i]), Does: b.Label})
		}
	}
	return help
}
