package play

import (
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
	preview preview // of the text as it is, or as it was a moment ago
	busy    bool    // whether a reading is under way

	earlier  []string
	recalled int    // how far back among them the text is from; 0 for the draft
	draft    string // what was being typed before recalling
}

const mostRecalled = 50

func newBox(app *screen.App) box {
	b := box{editor: editor{field: widget.NewField(app, ""), width: app.Width - view.TextMargin}}
	b.set("", 0)
	return b
}

func (s *Screen) openBox() tea.Cmd {
	s.box.open = true
	s.player.Pause()
	return s.edited()
}

// edited has the text read in the background, so that a long one holds up no key.
func (s *Screen) edited() tea.Cmd {
	s.box.edits++
	return s.box.read(s.reader())
}

func (b *box) read(with reader) tea.Cmd {
	if b.busy {
		return nil
	}
	b.busy = true
	text, edits := b.text(), b.edits
	return func() tea.Msg {
		r := with.read(text)
		r.edits, r.Script = edits, notation.Script{Remarks: r.Remarks}
		return r
	}
}

func (b *box) takePreview(r preview, with reader) tea.Cmd {
	b.preview, b.busy = r, false
	if r.edits != b.edits {
		return b.read(with)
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
	b.recalled, b.preview = 0, preview{}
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
	b.recalled = to
	if to > 0 {
		text = b.earlier[len(b.earlier)-to]
	}
	b.set(text, len(text))
}

// enter applies the text, or keeps it and goes to the place where it is refused.
func (s *Screen) enter() tea.Cmd {
	text := s.box.text()
	r := s.reader().read(text)
	if r.err != nil {
		if r.mistake != (span{}) {
			s.box.set(text, r.mistake.from)
		}
		s.app.Fail(r.err)
		return nil
	}
	s.box.open = false
	if strings.TrimSpace(text) == "" {
		s.box.set("", 0)
		return nil
	}
	s.box.remember(text)
	return s.apply(r, text)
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
		Status:  s.box.preview.status(s.app.Theme),
		Ticking: s.ticking(),
	}
}

// height returns the lines that the box takes of a screen's. The cube keeps the rest.
func (b *box) height(room int) int {
	return min(len(b.rows), room/4) + b.remarks().Height() + view.BorderSize
}

// remarks says which reading is taken of a text that has two.
func (b *box) remarks() view.Block {
	if len(b.preview.Remarks) == 0 {
		return view.Block{}
	}
	const tallest = 3
	remarks := view.Wrap(b.width, b.preview.Remarks...)
	return remarks.Fit(b.width, min(remarks.Height(), tallest))
}

func (b *box) view(t *view.Theme, width, room int) view.Block {
	var mistake span
	if b.preview.edits == b.edits {
		mistake = b.preview.mistake
	}
	remarks, note := b.remarks().Lines, ""
	lines := b.lines(t, min(len(b.rows), room/4), mistake)
	if len(lines) < len(b.rows) {
		note = fmt.Sprintf("row %d of %d", b.at+1, len(b.rows))
	}
	for _, remark := range remarks {
		lines = append(lines, t.Warn(remark))
	}
	return t.FocusPane("Moves", note, view.Text(width-view.TextMargin, lines...), width, b.height(room))
}
