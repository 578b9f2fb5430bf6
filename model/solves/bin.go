package solves

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/plain"
	"cubist/internal/records/store"
	"cubist/internal/records/timing"
	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/model/widget"
	"cubist/view"
)

const (
	binZone   = "deleted"
	binListed = 5000
)

// binOverlay lists what was deleted, and brings it back.
type binOverlay struct {
	list    *SessionList
	entries []store.Deleted
	read    bool
	err     error
	cursor  widget.Cursor
}

type binRead struct {
	of      *binOverlay
	entries []store.Deleted
	err     error
}

func (l *SessionList) openBin() tea.Cmd {
	bin, records := &binOverlay{list: l}, l.app.Store
	l.app.Overlay(bin)
	return l.app.Write(func() tea.Msg {
		entries, err := records.Bin(binListed)
		return binRead{bin, entries, err}
	})
}

func (b *binOverlay) Title() string { return "Bin" }

func (b *binOverlay) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case binRead:
		if msg.of == b {
			b.entries, b.err, b.read = msg.entries, msg.err, true
		}
	case screen.Pointer:
		b.cursor.Point(msg, binZone, len(b.entries))
	}
	return nil
}

func (b *binOverlay) restore() tea.Cmd {
	entry := b.entries[b.cursor.At]
	b.entries = slices.Delete(b.entries, b.cursor.At, b.cursor.At+1)
	b.cursor.Move(0, len(b.entries))
	b.list.app.Say("Brought back " + describe(entry) + " to " + Excerpt(entry.Session.Name, 30) + ".")
	return b.list.change(func(records *store.Store) tea.Msg { return failure("not brought back", records.Recover(entry)) })
}

// deletedWithOthers looks at the neighbours, since the bin is in order of deletion.
func (b *binOverlay) deletedWithOthers() bool {
	at := b.cursor.At
	with := func(i int) bool {
		return i >= 0 && i < len(b.entries) && b.entries[i].Solve.ID != 0 && b.entries[i].On.Equal(b.entries[at].On)
	}
	return with(at) && (with(at-1) || with(at+1))
}

func (b *binOverlay) restoreTogether() tea.Cmd {
	entry := b.entries[b.cursor.At]
	b.list.app.CloseOverlay() // it may list only some of them
	return b.list.work("Bringing them back…", func(records *store.Store) answer {
		return answer{report: "Brought back all that were deleted together.", err: explained("not brought back", records.RecoverTogether(entry))}
	})
}

func (b *binOverlay) askEmpty() tea.Cmd {
	l := b.list
	l.app.CloseOverlay()
	empty := func() tea.Cmd {
		return l.work("Emptying the bin…", func(records *store.Store) answer {
			count, err := records.EmptyBin()
			return answer{report: "Emptied the bin of " + timing.Count(count, "solve") + ".", err: explained("not emptied", err)}
		})
	}
	return l.look("Reading…", func(records *store.Store) answer {
		count, err := records.BinSize()
		return answer{err: err, then: func() tea.Cmd {
			l.confirm("Empty the bin", []string{
				"This removes " + timing.Count(count, "solve") + ", and no change so far can be undone after it.",
				"A backup is made first; 'cubist times backups' lists it.",
			}, "empty it", empty)
			return nil
		}}
	})
}

func describe(entry store.Deleted) string {
	if entry.Solve.ID == 0 {
		return "all " + timing.Count(entry.Count, "solve")
	}
	return timing.ScoringOf(entry.Session.Event).Text(entry.Solve)
}

func (b *binOverlay) Controls() screen.Controls {
	bindings := []screen.Binding{screen.Bind(keymap.Back, "close", b.list.app.CloseOverlay)}
	if len(b.entries) > 0 {
		bindings = append(bindings, screen.Binding{Action: keymap.Accept, Do: b.restore, Label: "bring back", Once: true},
			screen.Binding{Action: b.list.keys.delete, Do: b.askEmpty, Label: "empty the bin", Once: true})
		if b.deletedWithOthers() {
			bindings = append(bindings, screen.Binding{Action: b.list.keys.All, Do: b.restoreTogether, Label: "all deleted with it", Once: true})
		}
	}
	return screen.Controls{Bindings: append(bindings, b.cursor.Bindings(len(b.entries))...), Ticking: !b.read}
}

func (b *binOverlay) View(width, height int) view.Block {
	app := b.list.app
	t, inner := app.Theme, width-view.TextMargin
	table := widget.Table{
		Zone: binZone, Count: len(b.entries), Cursor: b.cursor.At,
		Columns: []widget.Column{{Title: "what", Width: 17}, {Title: "session"}, {Title: "solved", Width: 11, Right: true}, {Title: "deleted", Width: 12, Right: true}},
		Row: func(i int) []string {
			entry, solved := b.entries[i], ""
			if entry.Solve.ID != 0 {
				solved = DayOf(app, entry.Solve.Date)
			}
			return []string{describe(entry), Excerpt(entry.Session.Name, inner), solved, DayOf(app, entry.On)}
		},
	}
	body := table.View(t, inner, height-view.BorderSize)
	switch {
	case !b.read:
		body = view.Text(inner, widget.Spinner(app)+" Reading…")
	case b.err != nil:
		body = view.Wrap(inner, t.Bad("The bin cannot be read: "+plain.Line(b.err.Error())))
	case len(b.entries) == 0:
		body = view.Wrap(inner, t.Dim("The bin is empty. Solves and sessions that you delete are kept here."))
	}
	return t.FocusPane(b.Title(), "", body, width, height)
}
