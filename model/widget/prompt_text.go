package widget

// Text returns what is typed in the open prompt.
func (p *Prompt) Text() string { return p.field.Text() }
