package solves

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/records/store"
	"cubist/internal/records/timing"
	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/model/widget"
	"cubist/view"
)

const sessionZone = "session"

// sessionOrder is a way to sort the sessions.
type sessionOrder struct {
	name    string
	compare func(a, b *SessionStats) int
}

func sessionOrders() []sessionOrder {
	return []sessionOrder{
		{"last used", byLastUse},
		{"most solves", func(a, b *SessionStats) int { return cmp.Compare(b.Summary.Solves(), a.Summary.Solves()) }},
		{"name", func(a, b *SessionStats) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) }},
		{"event", func(a, b *SessionStats) int {
			return cmp.Or(cmp.Compare(a.Event.Name(), b.Event.Name()), byLastUse(a, b))
		}},
	}
}

func byLastUse(a, b *SessionStats) int { return b.LastUsed.Compare(a.LastUsed) }

// sessionsOverlay is the list of sessions, with the keys that keep it in order.
type sessionsOverlay struct {
	list *SessionList
	open func(timing.Session) tea.Cmd

	listing
	asked  int
	rows   []*SessionStats
	order  int
	all    bool          // whether archived sessions are listed
	search *widget.Field // nil until the search is opened
	typing bool
	cursor widget.Cursor
	prompt widget.Prompt
}

// listing is the sessions as they were read.
type listing struct {
	of       *sessionsOverlay
	number   int
	sessions []SessionStats
	show     int64 // the session to put the cursor on, if it is listed
}

// PickSession opens the list of sessions, and calls open for the one that is chosen.
func (l *SessionList) PickSession(open func(timing.Session) tea.Cmd) tea.Cmd {
	o := &sessionsOverlay{list: l, open: open}
	l.app.Overlay(o)
	current := l.ID
	return o.read(func() int64 { return current })
}

func (o *sessionsOverlay) Title() string { return "Sessions" }

// change runs a job on a session, and lists the sessions again with the cursor on it.
func (o *sessionsOverlay) change(session timing.Session, job func(*store.Store, *timing.Session) tea.Msg) tea.Cmd {
	write := o.list.change(func(records *store.Store) tea.Msg { return job(records, &session) })
	return tea.Batch(write, o.read(func() int64 { return session.ID }))
}

func (o *sessionsOverlay) read(show func() int64) tea.Cmd {
	o.asked++
	records, number := o.list.app.Store, o.asked
	return o.list.app.Write(func() tea.Msg {
		sessions, _ := records.Sessions() // the list beneath reports a store that fails
		return listing{o, number, sessions, show()}
	})
}

func (o *sessionsOverlay) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case listing:
		if msg.of == o && msg.number == o.asked {
			o.listing = msg
			o.arrange(msg.show)
		}
	case screen.Pointer:
		if !o.prompt.Open() && o.cursor.Point(msg, sessionZone, len(o.rows)) {
			return o.choose(o.rows[o.cursor.At].Session)
		}
	}
	return nil
}

// arrange works out the rows, and puts the cursor on a session if that is among them.
func (o *sessionsOverlay) arrange(show int64) {
	query := ""
	if o.search != nil {
		query = o.search.Text()
	}
	var listed []*SessionStats
	for i, session := range o.sessions {
		if !session.Archived || o.all || query != "" {
			listed = append(listed, &o.sessions[i])
		}
	}
	slices.SortStableFunc(listed, sessionOrders()[o.order].compare)
	entries := make([]widget.Searchable, len(listed))
	for i, session := range listed {
		entries[i] = widget.NewSearchable(session.Name, session.Event.ID(), session.Event.Name())
	}
	o.rows = nil
	for _, i := range widget.Search(query, entries) {
		if listed[i].ID == show {
			o.cursor.At = len(o.rows)
		}
		o.rows = append(o.rows, listed[i])
	}
	o.cursor.Move(0, len(o.rows))
}

func (o *sessionsOverlay) choose(session timing.Session) tea.Cmd {
	o.list.app.CloseOverlay()
	return o.open(session)
}

func (o *sessionsOverlay) Controls() screen.Controls {
	if o.prompt.Open() {
		return o.prompt.Controls()
	}
	app, keys := o.list.app, o.list.keys
	var controls screen.Controls
	if len(o.rows) > 0 {
		controls.Bindings = []screen.Binding{{Action: keymap.Accept, Label: "open", Do: func() tea.Cmd { return o.choose(o.rows[o.cursor.At].Session) }}}
	}
	if o.typing {
		controls.Bindings = append(controls.Bindings, screen.Bind(keymap.Back, "stop typing", func() { o.typing = false }))
		controls.Type = func(key tea.KeyPressMsg) tea.Cmd { return o.searched(o.search.Type(key)) }
		controls.Paste = func(text string) tea.Cmd { return o.searched(o.search.Paste(text)) }
	} else {
		controls.Bindings = slices.Concat(controls.Bindings, o.listBindings(), o.sessionBindings())
		controls.Status = app.Theme.Dim(fmt.Sprintf("%s sends the timer's solves to this session, and %s the keyboard's.", app.Key(keys.usePhysical), app.Key(keys.useKeyboard)))
	}
	for _, move := range o.cursor.Bindings(len(o.rows)) {
		controls.Bindings = append(controls.Bindings, screen.Binding{Action: move.Action, Do: move.Do})
	}
	if o.number != o.asked {
		controls.Status, controls.Ticking = widget.Spinner(app)+" Working…", true
	}
	return controls
}

func (o *sessionsOverlay) searched(cmd tea.Cmd) tea.Cmd {
	o.cursor.At = 0
	o.arrange(0)
	return cmd
}

func (o *sessionsOverlay) listBindings() []screen.Binding {
	app, keys := o.list.app, o.list.keys
	undo := func() tea.Cmd { return tea.Batch(o.list.undoIn(store.AnySession), o.read(func() int64 { return 0 })) }
	return []screen.Binding{
		screen.Bind(keymap.Back, "close", app.CloseOverlay),
		{Action: keys.undo, Do: undo, Label: screen.LabelIf(app.Store.CanUndo(store.AnySession), "undo"), Once: true},
		screen.Bind(keymap.Search, "search", func() {
			o.search, o.typing = widget.NewField(app, ""), true
			o.searched(nil)
		}),
		screen.Bind(keys.newPhysical, "new", func() { o.askNew(store.Physical) }),
		screen.Bind(keys.newKeyboard, "", func() { o.askNew(store.Keyboard) }),
		screen.Bind(keys.Sort, "sort", func() {
			o.order = (o.order + 1) % len(sessionOrders())
			o.searched(nil)
		}),
		screen.Bind(keys.All, "", func() {
			o.all = !o.all
			o.arrange(0)
		}).OncePerPress(),
		{Action: keys.bin, Do: func() tea.Cmd {
			app.CloseOverlay()
			return o.list.openBin()
		}},
	}
}

func (o *sessionsOverlay) View(width, height int) view.Block {
	app := o.list.app
	t, inner := app.Theme, min(width-view.TextMargin, 130)
	columns := []widget.Column{
		{Title: "name"}, {Title: "event", Width: min(inner/5, 16)}, {Title: "solves", Width: 6, Right: true}, {Title: "last used", Width: 12, Right: true},
		{Width: len(" timer, keys")}, {Title: "best", Width: 10, Right: true}, {Title: "mean", Width: 8, Right: true},
	}
	columns = columns[:min(len(columns), 5+max(0, inner-60)/14)]
	var body view.Block
	if o.search != nil {
		body = view.Text(inner, widget.SearchLine(o.search, inner), "")
	}
	table := widget.Table{Zone: sessionZone, Columns: columns, Count: len(o.rows), Cursor: o.cursor.At, Row: func(i int) []string {
		s, scoring := o.rows[i], timing.ScoringOf(o.rows[i].Event)
		var notes []string
		for _, input := range s.Takes {
			notes = append(notes, map[store.Input]string{store.Keyboard: "keys", store.Physical: "timer"}[input])
		}
		if s.Archived {
			notes = []string{"archived"}
		}
		return []string{
			Excerpt(s.Name, inner), Excerpt(s.Event.Name(), inner), fmt.Sprint(s.Summary.Solves()), DayOf(app, s.LastUsed),
			t.Dim(" " + strings.Join(notes, ", ")), scoring.Single(s.Summary.Best()), scoring.Average(s.Summary.Mean()),
		}[:len(columns)]
	}}
	switch {
	case len(o.rows) > 0:
		body = view.Stack(body, table.View(t, inner, height-view.BorderSize-body.Height()))
	case len(o.sessions) > 0:
		body = view.Stack(body, view.Text(inner, t.Dim("No session matches.")))
	case o.number > 0:
		body = view.Wrap(inner, t.Dim("There is no session yet. Your first solve makes one."))
	}
	note := fmt.Sprintf("%d of %d, by %s", len(o.rows), len(o.sessions), sessionOrders()[o.order].name)
	return o.prompt.Over(t.FocusPane(o.Title(), note, body, width, height))
}
