package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"cubist/cube/notation"
	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/model/widget"
	"cubist/view"
)

// box is the input box: a text, how it reads, and the entries before it.
type box struct {
	editor
	open bool

	edits   int     // counts changes, to tell a reading of an older text
	reading reading // of the text as it is, or as it was a moment ago
	busy    bool    // whether a reading is under way

	earlier  []string
	recalled int    // how far back among them the text is from; 0 for the draft
	draft    string // what was being typed before recalling
}

const mostRecalled = 50

func newBox(app *screen.App) box {
	b := box{editor: editor{field: widget.NewField(app, "")}}
	b.set("", 0)
	return b
}

func (s *Screen) openBox() tea.Cmd {
	s.box.open, s.watching = true, nil
	return s.edited()
}

// edited has the text read in the background, so that a long one holds up no key.
func (s *Screen) edited() tea.Cmd {
	s.box.edits++
	return s.box.read(s.size())
}

func (b *box) read(size int) tea.Cmd {
	if b.busy {
		return nil
	}
	b.busy = true
	text, edits := b.text(), b.edits
	return func() tea.Msg {
		r := read(text, size)
		r.edits, r.script = edits, notation.Script{}
		return r
	}
}

func (b *box) takeReading(r reading, size int) tea.Cmd {
	if b.reading, b.busy = r, false; r.edits != b.edits {
		return b.read(size)
	}
	return nil
}

func (s *Screen) paste(text string) tea.Cmd {
	if len(text)+len(s.box.text()) > notation.MaxText {
		s.app.Fail(fmt.Errorf("not pasted: %w", notation.ErrTooLong))
		return nil
	}
	if left := s.box.text(); !s.box.open && left != "" { // put aside with Esc, so it is not part of this paste
		s.box.remember(left)
	}
	s.box.insert(text)
	return s.openBox()
}

func (b *box) remember(text string) {
	b.earlier = append(slices.DeleteFunc(b.earlier, func(e string) bool { return e == text }), text)
	b.earlier = b.earlier[max(0, len(b.earlier)-mostRecalled):]
	b.recalled, b.reading = 0, reading{}
	b.set("", 0)
}

// climb moves a row up or down, and past the text's edge to an earlier or later entry.
func (b *box) climb(by int) {
	to := b.recalled - by
	if b.move(by) || to < 0 || to > len(b.earlier) {
		return
	}
	if b.recalled == 0 {
		b.draft = b.text()
	}
	text := b.draft
	if b.recalled = to; to > 0 {
		text = b.earlier[len(b.earlier)-to]
	}
	b.set(text, len(text))
}

// enter applies the text, or keeps it and goes to the place where it is refused.
func (s *Screen) enter() tea.Cmd {
	text := s.box.text()
	r := read(text, s.size())
	if r.err != nil {
		if refusal, ok := errors.AsType[*notation.Error](r.err); ok && refusal.Field == "" {
			s.box.set(text, refusal.Offset)
		}
		s.app.Fail(r.err)
		return nil
	}
	if s.box.open = false; strings.TrimSpace(text) == "" {
		s.box.set("", 0)
		return nil
	}
	s.box.remember(text)
	return s.apply(r)
}

func (s *Screen) boxControls() screen.Controls {
	edit := func(action *keymap.Action, label string, do func()) screen.Binding {
		return screen.Binding{Action: action, Label: label, Do: func() tea.Cmd { do(); return s.edited() }}
	}
	return screen.Controls{
		Bindings: []screen.Binding{
			{Action: keymap.Accept, Do: s.enter, Label: "apply"},
			screen.Bind(keymap.Back, "leave", func() { s.box.open = false }),
			edit(keymap.Up, "earlier", func() { s.box.climb(-1) }),
			edit(keymap.Down, "", func() { s.box.climb(1) }),
			edit(newLineKey, "new line", func() { s.box.insert("\n") }),
			edit(clearKey, "clear", func() { s.box.set("", 0) }),
		},
		Type:    func(key tea.KeyPressMsg) tea.Cmd { s.box.press(key); return s.edited() },
		Paste:   s.paste,
		Status:  s.box.reading.status(s.app.Theme),
		Ticking: s.ticking(),
	}
}

func (b *box) view(t *view.Theme, width int) view.Block {
	const tallest = 7
	lines, note := b.lines(width-view.TextMargin, tallest), ""
	if len(b.rows) > 1 {
		note = fmt.Sprintf("row %d of %d", b.at+1, len(b.rows))
	}
	return t.TextPane("Moves", note, view.Text(width-view.TextMargin, lines...), width, len(lines)+view.BorderSize)
}
