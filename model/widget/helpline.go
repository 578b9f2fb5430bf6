package widget

import (
	"charm.land/bubbles/v2/help"
	"charm.land/bubbles/v2/key"

	"cubist/view"
)

// HelpLine draws as many of a screen's own keys as fit, from the first, and then
// the shared ones, which are never left out.
func HelpLine(t *view.Theme, own, shared []view.KeyHelp, width int) string {
	line := help.Model{ShortSeparator: t.Dim(" · ")}
	draw := func(keys []view.KeyHelp) string {
		bindings := make([]key.Binding, len(keys))
		for i, k := range keys {
			bindings[i] = key.NewBinding(key.WithKeys(k.Key), key.WithHelp(t.KeyName(k.Key), t.Dim(k.Does)))
		}
		return line.ShortHelpView(bindings)
	}
	right := draw(shared)
	line.SetWidth(max(1, width-view.Width(right)-3))
	return view.Spread(width-1, draw(own), right)
}
