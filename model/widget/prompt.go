package widget

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/view"
)

// Question is what a [Prompt] asks.
type Question struct {
	Title string
	Text  string // offered, to keep or to edit
	Hint  string // for the status line
	// Status, if set, gives the status line for what is typed, in place of Hint.
	Status func(typed string) string
	// Paste, if set, sees a paste first. What it takes does not go into the line.
	Paste func(text string) (taken bool)
	// Suggest, if set, gives completions for Tab; [CompletePath] does for a file's name.
	Suggest func(typed string) []string
	// Accept takes the answer, trimmed. With an error the prompt shows it and stays open.
	Accept func(text string) (tea.Cmd, error)
}

// Prompt asks for one line of text, at the foot of a screen. The zero value is closed.
type Prompt struct {
	question Question
	field    *Field // nil while nothing is asked
}

// Ask opens the prompt.
func (p *Prompt) Ask(app *screen.App, q Question) {
	p.question, p.field = q, NewField(app, q.Text)
	p.question.Text = p.field.Text()
	if q.Suggest != nil {
		p.field.Suggest(q.Suggest)
	}
}

// Open reports whether something is being asked.
func (p *Prompt) Open() bool { return p.field != nil }

// Close gives up the question.
func (p *Prompt) Close() { p.field = nil }

// Edited reports whether the text is other than the one offered.
func (p *Prompt) Edited() bool { return p.field.Text() != p.question.Text }

// Controls returns what the keys do while the prompt is open.
func (p *Prompt) Controls() screen.Controls {
	bindings := []screen.Binding{{Action: keymap.Accept, Do: p.submit, Label: "confirm"}, screen.Bind(keymap.Back, "cancel", p.Close)}
	status := p.field.app.Theme.Dim(p.question.Hint)
	if p.question.Status != nil {
		status = p.question.Status(p.field.Text())
	}
	return screen.Controls{Bindings: append(bindings, p.field.Bindings()...), Type: p.field.Type, Paste: p.paste, Status: status}
}

func (p *Prompt) paste(text string) tea.Cmd {
	if p.question.Paste != nil && p.question.Paste(text) {
		return nil
	}
	return p.field.Paste(text)
}

func (p *Prompt) submit() tea.Cmd {
	field := p.field
	cmd, err := p.question.Accept(strings.TrimSpace(field.Text()))
	if err != nil {
		field.app.Fail(err)
		return nil
	}
	if p.field == field { // else the answer has led to another question
		p.Close()
	}
	return cmd
}

// Over draws the prompt, if it is open, over the foot of a screen.
func (p *Prompt) Over(beneath view.Block) view.Block {
	if !p.Open() {
		return beneath
	}
	return beneath.Under(p.View(beneath.Width))
}

// View draws the open prompt, for a screen that makes room for it.
func (p *Prompt) View(width int) view.Block { return p.field.Prompt(p.question.Title, width) }
