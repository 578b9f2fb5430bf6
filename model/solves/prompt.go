package solves

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/model/widget"
	"cubist/view"
)

// Prompt asks for one line of text, at the foot of a screen.
type Prompt struct {
	app            *screen.App
	field          *widget.Field // nil while nothing is asked
	title, offered string
	accept         func(text string) (tea.Cmd, error)
}

// Ask opens the prompt. It stays open, with the error shown, if accept refuses the text.
func (p *Prompt) Ask(title, text string, accept func(text string) (tea.Cmd, error)) {
	p.field, p.title, p.accept = widget.NewField(p.app, text), title, accept
	p.offered = p.field.Text()
}

// Open reports whether something is being asked.
func (p *Prompt) Open() bool { return p.field != nil }

// Edited reports whether the text is other than the one offered.
func (p *Prompt) Edited() bool { return p.field.Text() != p.offered }

// Controls returns what the keys do while the prompt is open.
func (p *Prompt) Controls() screen.Controls {
	return screen.Controls{
		Bindings: []screen.Binding{{Action: keymap.Accept, Do: p.submit, Label: "confirm"}, screen.Bind(keymap.Back, "cancel", func() { p.field = nil })},
		Type:     p.field.Type, Paste: p.field.Paste,
	}
}

func (p *Prompt) submit() tea.Cmd {
	cmd, err := p.accept(strings.TrimSpace(p.field.Text()))
	if err != nil {
		p.app.Fail(err)
		return nil
	}
	p.field = nil
	return cmd
}

// Over draws the prompt, if it is open, over the foot of a screen.
func (p *Prompt) Over(screen view.Block) view.Block {
	if !p.Open() {
		return screen
	}
	return screen.Under(p.field.Prompt(p.title, screen.Width))
}
