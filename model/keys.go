package model

import (
	"fmt"
	"slices"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/internal/plain"
	"cubist/model/keymap"
	"cubist/model/overlay"
	"cubist/model/screen"
)

// press is the one place that decides whether a key is an action, a move or text.
func (r *Root) press(key tea.KeyPressMsg) tea.Cmd {
	r.app.Notice = ""
	controls, name := r.focus().Controls(), key.String()
	bound := func(bindings []screen.Binding) *screen.Binding {
		if i := slices.IndexFunc(bindings, func(b screen.Binding) bool { return r.app.Keys.Is(name, b.Action) }); i >= 0 {
			return &bindings[i]
		}
		return nil
	}
	switch {
	case name == "ctrl+c": // whatever the keys are, there is a way out
		return tea.Quit
	case controls.AnyKey != nil:
		return controls.AnyKey(key)
	case controls.Type != nil && key.Text != "":
		return controls.Type(key)
	}
	if b := bound(controls.Bindings); b != nil {
		return b.Do()
	}
	if action := r.app.Keys.MoveAction(name); action != nil && controls.Turn != nil {
		return r.turn(action, controls)
	}
	if b := bound(r.bindings()); b != nil {
		return b.Do()
	}
	switch {
	case key.Mod.Contains(tea.ModAlt) && (controls.Type == nil || key.Code != tea.KeyBackspace):
		// Esc and a key in quick succession arrive as Alt with that key.
		escape := r.settle(r.press(tea.KeyPressMsg{Code: tea.KeyEscape}))
		return tea.Batch(escape, r.press(withoutAlt(key)))
	case controls.Type != nil:
		return controls.Type(key)
	case key.Text != "" && []rune(key.Text)[0] > unicode.MaxASCII:
		r.app.Say(r.app.Theme.Warn(fmt.Sprintf("That key came as %s. Switch your input method to Latin letters.", plain.Line(key.Text))))
	}
	return nil
}

func (r *Root) turn(action *keymap.Action, controls screen.Controls) tea.Cmd {
	m, notice := r.app.Keys.Move(action, controls.Size)
	if r.app.Say(notice); m == (cube.Move{}) {
		return nil
	}
	return controls.Turn(m)
}

// perform does an action that was chosen by its name.
func (r *Root) perform(action *keymap.Action) tea.Cmd {
	controls := r.focus().Controls()
	for _, b := range controls.Bindings {
		if b.Action == action {
			return b.Do()
		}
	}
	if action.Group == r.app.Keys.Layout.Group && controls.Turn != nil {
		return r.turn(action, controls)
	}
	r.app.Say(fmt.Sprintf("%q is on this screen, but does not apply right now.", action.Does))
	return nil
}

func withoutAlt(key tea.KeyPressMsg) tea.KeyPressMsg {
	if key.Mod &^= tea.ModAlt; key.Mod&^tea.ModShift == 0 && unicode.IsPrint(key.Code) {
		if key.Text = string(key.Code); key.Mod == tea.ModShift {
			key.Text = string(unicode.ToUpper(key.Code))
		}
	}
	return key
}

// bindings returns what the keys do on every screen.
func (r *Root) bindings() []screen.Binding {
	app := r.app
	step := func(by int) func() {
		return func() { app.Open(TabNames()[(r.current+by+len(tabs))%len(tabs)], nil) }
	}
	return []screen.Binding{
		screen.Bind(keymap.NextTab, "", step(1)),
		screen.Bind(keymap.PreviousTab, "", step(-1)),
		screen.Bind(keymap.Help, "help", func() { app.Overlay(overlay.NewHelp(app, r.reach())) }),
		screen.Bind(keymap.FindAction, "", func() { app.Overlay(overlay.NewActions(app, r.reach(), tabs)) }),
		screen.Bind(keymap.Settings, "", func() { app.Overlay(overlay.NewSettings(app, 0)) }),
		screen.Bind(keymap.SwitchKeymap, "", r.switchKeymap),
		{Action: keymap.PasteClipboard, Do: r.readClipboard},
		{Action: keymap.Suspend, Do: func() tea.Cmd { return tea.Suspend }},
		{Action: keymap.Quit, Do: func() tea.Cmd { return tea.Quit }, Label: "quit"},
	}
}

// reach returns a way to ask what the keys do on the tab, beneath any overlay.
func (r *Root) reach() overlay.Reach {
	return overlay.Reach{Tab: tabs[r.current].Keys, Controls: r.screens[r.current].Controls, Everywhere: r.bindings}
}

func (r *Root) switchKeymap() {
	other := keymap.CSTimer
	if r.app.Keys.Layout == other {
		other = keymap.Letters
	}
	r.app.Keys.Use(other.Name)
	r.app.Say(fmt.Sprintf("The %s key map is on for this run. The settings (%s) can keep it.", other.Name, r.app.Keys.Show(keymap.Settings)))
}

func (r *Root) readClipboard() tea.Cmd {
	read := r.app.ReadClipboard
	return func() tea.Msg {
		text, err := read()
		if err != nil {
			return screen.Failed{Err: fmt.Errorf("use your terminal's own paste; the clipboard is out of reach: %w", err)}
		}
		return tea.PasteMsg{Content: text}
	}
}

// paste goes to the focus if that takes text, and else to the play screen's box.
func (r *Root) paste(text string) tea.Cmd {
	r.app.Notice = ""
	var cmd tea.Cmd
	if r.focus().Controls().Paste == nil {
		r.app.Open(screen.PlayTab, nil)
		cmd = r.settle(nil)
	}
	return tea.Batch(cmd, r.focus().Controls().Paste(text))
}
