package model

import (
	"cmp"

	tea "charm.land/bubbletea/v2"

	"cubist/view"
)

// View implements [tea.Model], for all but a real terminal: it has no images.
func (r *Root) View() tea.View {
	frame, v := r.Frame()
	v.SetContent(frame.String())
	return v
}

// Frame implements [terminal.Model].
func (r *Root) Frame() (view.Block, tea.View) {
	modes := tea.View{AltScreen: true, WindowTitle: "cubist"}
	// Asked for releases alone, some terminals send Enter, Tab and Backspace twice.
	modes.KeyboardEnhancements = tea.KeyboardEnhancements{
		ReportEventTypes: true, ReportAlternateKeys: true, ReportAllKeysAsEscapeCodes: true, ReportAssociatedText: true,
	}
	if r.app.Settings.Mouse {
		modes.MouseMode = tea.MouseModeCellMotion
	}
	return r.draw(), modes
}

func (r *Root) draw() view.Block {
	if r.width < view.MinWidth || r.height < view.MinHeight {
		return view.TooSmall(r.width, r.height)
	}
	frame := view.Frame{Current: r.current, Body: r.body()}
	for _, tab := range tabs {
		frame.Tabs = append(frame.Tabs, tab.Keys.Title)
	}
	controls := r.focus().Controls()
	frame.Status = cmp.Or(r.app.Notice, controls.Status)
	frame.Help = r.helpLine(controls)
	return r.app.Theme.Frame(frame, r.width, r.height)
}
