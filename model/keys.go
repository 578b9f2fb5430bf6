package model

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/internal/plain"
	"cubist/model/keymap"
	"cubist/model/overlay"
	"cubist/model/screen"
)

// press passes a key on, unless it only repeats one that is to act once.
func (r *Root) press(key tea.KeyPressMsg) tea.Cmd {
	keys := r.app.Keys
	key = keymap.Corrected(key)
	var earlier tea.Cmd
	if deliberate, ok := keys.ResolveDoubt(key); ok {
		earlier = r.settle(r.dispatch(deliberate))
	}
	if key == keymap.Pause {
		return earlier
	}
	switch keys.Press(key, r.app.Now(), r.app.KeyReleases) {
	case keymap.Repeat:
		return earlier
	case keymap.Doubtful:
		return tea.Batch(earlier, r.app.After(keymap.RepeatGap, keymap.Pause))
	default:
		return tea.Batch(earlier, r.dispatch(key))
	}
}

// dispatch is the one place that decides whether a key is an action, a move or text.
func (r *Root) dispatch(key tea.KeyPressMsg) tea.Cmd {
	controls, name := r.focus().Controls(), r.app.Keys.Name(key)
	if keymap.IsModifier(key) && controls.AnyKey == nil {
		return nil
	}
	r.app.Notice = ""
	switch {
	case name == "ctrl+c": // whatever the keys are, there is a way out
		return tea.Quit
	case controls.AnyKey != nil:
		return controls.AnyKey(key)
	case controls.Type != nil && key.Text != "":
		return controls.Type(key)
	}
	if b, ok := r.bound(name, controls.Bindings); ok {
		return r.do(b)
	}
	if action := r.app.Keys.MoveAction(name); action != nil && controls.Turn != nil {
		return r.turn(action, controls)
	}
	if b, ok := r.bound(name, r.bindings()); ok {
		return r.do(b)
	}
	return r.unbound(key, controls)
}

func (r *Root) bound(name string, bindings []screen.Binding) (screen.Binding, bool) {
	for _, b := range bindings {
		if r.app.Keys.Is(name, b.Action) {
			return b, true
		}
	}
	return screen.Binding{}, false
}

func (r *Root) do(b screen.Binding) tea.Cmd {
	if b.Once {
		r.app.Keys.ActOnce()
	}
	return b.Do()
}

func (r *Root) unbound(key tea.KeyPressMsg, controls screen.Controls) tea.Cmd {
	name := r.app.Keys.Name(key)
	typed, _ := utf8.DecodeRuneInString(key.Text)
	switch {
	case key.Mod.Contains(tea.ModAlt) && !r.app.KeyReleases && (controls.Type == nil || key.Code != tea.KeyBackspace):
		// In the older protocol, Esc and a key in quick succession arrive as Alt with that key.
		escape := r.settle(r.dispatch(tea.KeyPressMsg{Code: tea.KeyEscape}))
		return tea.Batch(escape, r.dispatch(withoutAlt(key)))
	case controls.Type != nil:
		return controls.Type(keymap.InLatin(key))
	case key.Text != "" && r.needsShift(name, controls):
		small, capital := r.app.Theme.Key(name), r.app.Theme.Key(strings.ToUpper(name))
		r.app.Say(fmt.Sprintf("%s does nothing here. For the capital %s, hold Shift.", small, capital))
	case key.Text == "" || typed <= unicode.MaxASCII || key.BaseCode != 0:
	case unicode.IsLetter(typed) && !unicode.Is(unicode.Latin, typed):
		r.app.Say(r.app.Theme.Warn(fmt.Sprintf("That key came as %s. Switch your keyboard to Latin letters.", plain.Line(key.Text))))
	default:
		r.app.Say(fmt.Sprintf("%s has no action. %s opens the settings, to give it one.", r.app.Theme.Key(plain.Line(key.Text)), r.app.Key(keymap.Settings)))
	}
	return nil
}

// needsShift reports whether a key that has no action would have one as a capital.
func (r *Root) needsShift(name string, controls screen.Controls) bool {
	_, ok := r.bound(strings.ToUpper(name), slices.Concat(controls.Bindings, r.bindings()))
	return ok
}

func (r *Root) turn(action *keymap.Action, controls screen.Controls) tea.Cmd {
	m, notice := r.app.Keys.Move(action, controls.Size)
	r.app.Say(notice)
	if m == (cube.Move{}) {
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
	key.Mod &^= tea.ModAlt
	if key.Mod&^tea.ModShift == 0 && unicode.IsPrint(key.Code) {
		key.Text = string(key.Code)
		if key.Mod == tea.ModShift {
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
		screen.Bind(keymap.Help, "help", func() { app.Overlay(overlay.NewHelp(app, r.reach(r.focus()))) }),
		screen.Bind(keymap.FindAction, "", func() { app.Overlay(overlay.NewActions(app, r.reach(r.closeShared()), tabs)) }),
		screen.Bind(keymap.Settings, "", func() { r.closeShared(); app.Overlay(overlay.NewSettings(app, 0)) }),
		screen.Bind(keymap.SwitchKeymap, "", r.switchKeymap),
		{Action: keymap.PasteClipboard, Do: r.readClipboard},
		{Action: keymap.Suspend, Do: func() tea.Cmd { return tea.Suspend }},
		{Action: keymap.Quit, Do: func() tea.Cmd { return tea.Quit }, Label: "quit"},
	}
}

// reach returns what the keys do on a tab or an overlay.
func (r *Root) reach(s screen.Screen) overlay.Reach {
	reach := overlay.Reach{Tab: tabs[r.current].Keys, Title: tabs[r.current].Keys.Title, Controls: s.Controls(), Everywhere: r.bindings()}
	if titled, ok := s.(screen.Titled); ok {
		reach.Title = titled.Title()
	}
	return reach
}

// closeShared closes the help, the actions and the settings, so that they never
// pile up, and returns what then has the focus.
func (r *Root) closeShared() screen.Screen {
	for _, s := range slices.Backward(r.overlays) {
		if !overlay.IsShared(s) {
			return s
		}
		r.app.CloseOverlay()
	}
	return r.screens[r.current]
}

func (r *Root) switchKeymap() {
	other := keymap.CSTimer
	if r.app.Keys.Layout == other {
		other = keymap.Letters
	}
	r.app.Keys.Use(other.Name)
	if key, holder := r.app.Keys.TakenMoveKey(); holder != nil {
		r.app.Say(r.app.Theme.Warn(fmt.Sprintf("The %s key map is on, but %s is also your key for “%s”.", other.Name, r.app.Theme.Key(key), holder.Does)))
		return
	}
	r.app.Say(fmt.Sprintf("The %s key map is on for this run. To keep it, use the settings: %s", other.Name, r.app.Key(keymap.Settings)))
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
