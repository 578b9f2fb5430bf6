package solves

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/event"
	"cubist/internal/records/store"
	"cubist/internal/records/timing"
	"cubist/model/screen"
	"cubist/model/widget"
)

func (o *sessionsOverlay) sessionBindings() []screen.Binding {
	if len(o.rows) == 0 || o.number != o.asked {
		return nil
	}
	keys, chosen := o.list.keys, o.rows[o.cursor.At]
	session := chosen.Session
	return []screen.Binding{
		screen.Bind(keys.rename, "rename", func() { o.askRename(session) }),
		screen.Bind(keys.move, "merge", func() { o.askMerge(session) }),
		{Action: keys.archive, Label: "archive", Once: true, Do: func() tea.Cmd { return o.archive(session, !chosen.Archived) }},
		{Action: keys.delete, Label: "delete", Once: true, Do: func() tea.Cmd {
			done := fmt.Sprintf("Deleted %s with its %s.", Excerpt(session.Name, 20), timing.Count(chosen.Summary.Solves(), "solve"))
			return o.keep(session, done, func(records *store.Store) error { return records.DeleteSession(session.ID) })
		}},
		{Action: keys.usePhysical, Do: func() tea.Cmd { return o.use(session, store.Physical) }},
		{Action: keys.useKeyboard, Do: func() tea.Cmd { return o.use(session, store.Keyboard) }},
		screen.Bind(keys.Event, "", func() {
			PickEvent(o.list.app, "The event of "+Excerpt(session.Name, 30), session.Event, func(e event.Event) tea.Cmd {
				return o.keep(session, "It is now a session of "+e.Name()+".", func(records *store.Store) error { return records.SetEvent(session.ID, e) })
			})
		}),
	}
}

// keep makes a change that can be undone, and says so.
func (o *sessionsOverlay) keep(session timing.Session, done string, job func(*store.Store) error) tea.Cmd {
	o.list.app.Say(done + " " + o.list.app.Key(o.list.keys.undo) + " undoes it.")
	return o.change(session, func(records *store.Store, _ *timing.Session) tea.Msg { return failure("nothing changed", job(records)) })
}

func (o *sessionsOverlay) archive(session timing.Session, archived bool) tea.Cmd {
	done := Excerpt(session.Name, 20) + " is back in the list."
	if archived {
		done = fmt.Sprintf("Archived %s; %s lists it.", Excerpt(session.Name, 20), o.list.app.Key(o.list.keys.All))
	}
	return o.keep(session, done, func(records *store.Store) error { return records.Archive(session.ID, archived) })
}

func (o *sessionsOverlay) use(session timing.Session, input store.Input) tea.Cmd {
	return o.change(session, func(records *store.Store, session *timing.Session) tea.Msg {
		var err error
		*session, err = records.UseSession(*session, input)
		return screen.Report(err)
	})
}

func askName(app *screen.App, prompt *widget.Prompt, title, offered string, named func(string) tea.Cmd) {
	prompt.Ask(app, widget.Question{Title: title, Text: offered, Accept: func(name string) (tea.Cmd, error) {
		if name == "" {
			return nil, errors.New("a session needs a name")
		}
		return named(name), nil
	}})
}

func (o *sessionsOverlay) askNew(input store.Input) {
	e := cmp.Or(o.list.Event, event.Cube(3))
	askName(o.list.app, &o.prompt, fmt.Sprintf("Name of the new %s session", Excerpt(e.Name(), 20)), "", func(name string) tea.Cmd {
		o.search = nil
		return o.use(timing.Session{Name: name, Event: e}, input)
	})
}

func (o *sessionsOverlay) askRename(session timing.Session) {
	askName(o.list.app, &o.prompt, "New name", session.Name, func(name string) tea.Cmd {
		return o.keep(session, "Renamed.", func(records *store.Store) error { return records.Rename(session.ID, name) })
	})
}

func (o *sessionsOverlay) askMerge(from timing.Session) {
	app, name := o.list.app, Excerpt(from.Name, 20)
	items := o.list.sessionItems(o.sessions, from, func(into timing.Session) tea.Cmd {
		return o.keep(into, fmt.Sprintf("Merged %s into %s.", name, Excerpt(into.Name, 20)), func(records *store.Store) error { return records.Merge(from.ID, into.ID) })
	})
	if len(items) == 0 {
		app.Say("Sessions merge only within an event, and this one has no other.")
		return
	}
	app.Overlay(widget.NewPicker(app, "Merge "+name+" into", items, 0))
}

// sessionItems returns the other sessions of a session's event, for a picker.
func (l *SessionList) sessionItems(sessions []SessionStats, besides timing.Session, choose func(timing.Session) tea.Cmd) (items []widget.Item) {
	var others []*SessionStats
	for i, session := range sessions {
		if session.ID != besides.ID && session.Event.Canonical() == besides.Event.Canonical() {
			others = append(others, &sessions[i])
		}
	}
	slices.SortStableFunc(others, byLastUse)
	for _, other := range others {
		session := other.Session
		items = append(items, widget.Item{
			Title: Excerpt(session.Name, 60), Right: timing.Count(other.Summary.Solves(), "solve") + " · " + DayOf(l.app, other.LastUsed),
			Choose: func() tea.Cmd { return choose(session) },
		})
	}
	return items
}
