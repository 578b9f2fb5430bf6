package solves

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/event"
	"cubist/internal/records/store"
	"cubist/internal/records/timing"
	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/model/widget"
	"cubist/view"
)

const sessionZone = "session"

// picker is the overlay that lists the sessions.
type picker struct {
	book *Book
	open func(timing.Session) tea.Cmd
	listing
	cursor widget.Cursor
	prompt Prompt
}

// listing is the sessions as they were read.
type listing struct {
	sessions []store.Standing
	inUse    map[int64][]store.Input
	show     int64 // the session to put the cursor on
	err      error
}

// PickSession opens the list of sessions, and calls open for the one that is chosen.
func (b *Book) PickSession(open func(timing.Session) tea.Cmd) tea.Cmd {
	p := &picker{book: b, open: open, prompt: Prompt{app: b.app}}
	b.app.Overlay(p)
	current := b.ID
	return p.change(func(*store.Store) (int64, error) { return current, nil })
}

// change runs a job that returns the session it was about, and lists the sessions again.
func (p *picker) change(job func(*store.Store) (int64, error)) tea.Cmd {
	return p.book.Change(func(records *store.Store) tea.Msg {
		show, failed := job(records)
		sessions, unread := records.Sessions()
		inUse, _ := records.InUse() // it fails only as the call before does
		if failed == nil {
			failed = unread
		}
		return listing{sessions, inUse, show, failed}
	})
}

func (p *picker) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case listing:
		p.listing = msg
		p.cursor.At = max(0, slices.IndexFunc(p.sessions, func(s store.Standing) bool { return s.ID == msg.show }))
		if msg.err != nil {
			p.book.app.Fail(msg.err)
		}
	case screen.Pointer:
		if !p.prompt.Open() && p.cursor.Point(msg, sessionZone, len(p.sessions)) {
			return p.choose(p.sessions[p.cursor.At].Session)
		}
	}
	return nil
}

func (p *picker) Controls() screen.Controls {
	if p.prompt.Open() {
		return p.prompt.Controls()
	}
	keys, puzzle := p.book.keys, cmp.Or(p.book.Event, event.Cube(3))
	bindings := []screen.Binding{screen.Bind(keymap.Back, "close", p.book.app.CloseOverlay)}
	if len(p.sessions) > 0 {
		session := p.sessions[p.cursor.At].Session
		bindings = slices.Concat(bindings, []screen.Binding{
			{Action: keymap.Accept, Label: "open", Do: func() tea.Cmd { return p.choose(session) }},
			screen.Bind(keys.rename, "rename", func() { p.askRename(session) }),
			{Action: keys.usePhysical, Do: func() tea.Cmd { return p.use(session, store.Physical) }},
			{Action: keys.useKeyboard, Do: func() tea.Cmd { return p.use(session, store.Keyboard) }},
		})
	}
	show := p.book.app.Keys.Show
	return screen.Controls{
		Bindings: slices.Concat(bindings, []screen.Binding{
			screen.Bind(keys.newPhysical, "new for the timer", func() { p.askNew(puzzle, store.Physical) }),
			screen.Bind(keys.newKeyboard, "for the keyboard", func() { p.askNew(puzzle, store.Keyboard) }),
		}, p.cursor.Bindings(len(p.sessions))),
		Status: p.book.app.Theme.Dim(fmt.Sprintf("%s sends the timer's solves to this session, and %s the keyboard's.", show(keys.usePhysical), show(keys.useKeyboard))),
	}
}

func (p *picker) choose(session timing.Session) tea.Cmd {
	p.book.app.CloseOverlay()
	return p.open(session)
}

func (p *picker) use(session timing.Session, input store.Input) tea.Cmd {
	if input == store.Keyboard && session.Event.Size() == 0 {
		p.book.app.Fail(errors.New("only cubes can be turned from the keyboard"))
		return nil
	}
	return p.change(func(records *store.Store) (int64, error) {
		session, err := records.Use(session.Event.Size(), input, session)
		return session.ID, err
	})
}

var errNoName = errors.New("a session needs a name")

func (p *picker) askNew(puzzle event.Event, input store.Input) {
	p.prompt.Ask(fmt.Sprintf("Name of the new %s session", Excerpt(puzzle.Name(), 20)), "", func(name string) (tea.Cmd, error) {
		if name == "" {
			return nil, errNoName
		}
		return p.use(timing.Session{Name: name, Event: puzzle}, input), nil
	})
}

func (p *picker) askRename(session timing.Session) {
	p.prompt.Ask("New name", session.Name, func(name string) (tea.Cmd, error) {
		if name == "" {
			return nil, errNoName
		}
		return p.change(func(records *store.Store) (int64, error) { return session.ID, records.Rename(session.ID, name) }), nil
	})
}

func (p *picker) View(width, height int) view.Block {
	t, inner := p.book.app.Theme, min(width-view.TextMargin, 110)
	figures := "%7s %8s %8s  %-15s"
	if inner < 70 {
		figures = "%7s%.0s%.0s  %-15s" // the times give way
	}
	text := inner - len(fmt.Sprintf(figures, "", "", "", ""))
	line := func(name, puzzle, figures string) string {
		return view.Text(text*3/5-1, Excerpt(name, text)).String() + " " + view.Text(text-text*3/5, Excerpt(puzzle, text)).String() + figures
	}
	body := t.List(sessionZone, len(p.sessions), p.cursor.At, func(i int) string {
		s := p.sessions[i]
		var takes []string
		for _, input := range p.inUse[s.ID] {
			takes = append(takes, map[store.Input]string{store.Keyboard: "keyboard", store.Physical: "timer"}[input])
		}
		return line(s.Name, s.Event.Name(), fmt.Sprintf(figures, fmt.Sprint(s.Summary.Solves()), s.Summary.Best(), s.Summary.Mean(), strings.Join(takes, ", ")))
	}, inner, height-view.BorderSize-1)
	body = view.Stack(view.Text(inner, t.Dim(line("name", "puzzle", fmt.Sprintf(figures, "solves", "best", "mean", "in use for")))), body)
	if len(p.sessions) == 0 {
		body = view.Wrap(inner, t.Dim("There is no session yet. Your first solve makes one."))
	}
	return p.prompt.Over(t.TextPane("Sessions", "", body, width, height))
}
