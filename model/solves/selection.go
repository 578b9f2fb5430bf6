package solves

import (
	"fmt"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/records/store"
	"cubist/internal/records/timing"
	"cubist/model/widget"
)

// marks is the solves that are marked for moving or deleting. The zero value has none.
type marks struct {
	at    []bool // by the index of a solve
	count int
}

func (m *marks) has(index int) bool { return index < len(m.at) && m.at[index] }

func (m *marks) set(index int, marked bool, solves int) {
	if m.at == nil {
		m.at = make([]bool, solves)
	}
	if m.at[index] != marked {
		m.at[index] = marked
		if marked {
			m.count++
		} else {
			m.count--
		}
	}
}

// carriedOver returns the marks for a newer page: none, unless the solves are in the same places.
func (m marks) carriedOver(from, to []timing.Solve) marks {
	for i, marked := range m.at {
		if len(from) != len(to) || marked && from[i].ID != to[i].ID {
			return marks{}
		}
	}
	return m
}

// ToggleMark marks the chosen solve for moving or deleting, and goes on to the next.
func (l *SessionList) ToggleMark() {
	if l.Rows() > 0 {
		l.marks.set(l.Index(), !l.marks.has(l.Index()), len(l.Solves))
		l.cursor.Move(1, l.Rows())
	}
}

// MarkListed marks every solve that is listed.
func (l *SessionList) MarkListed() {
	for row := range l.Rows() {
		l.marks.set(l.indexAt(row), true, len(l.Solves))
	}
}

// Unmark takes all marks off, and reports whether there were any.
func (l *SessionList) Unmark() bool {
	some := l.marks.count > 0
	l.marks = marks{}
	return some
}

// selection returns the marked solves or else the chosen one, and words for them.
func (l *SessionList) selection(chosen timing.Solve) (selected marks, ids []int64, name string) {
	selected, name = l.marks, timing.Count(l.marks.count, "solve")
	if selected.count == 0 {
		selected, name = marks{}, l.Scoring().Text(chosen)
		selected.set(l.Index(), true, len(l.Solves))
	}
	for i, marked := range selected.at {
		if marked {
			ids = append(ids, l.Solves[i].ID)
		}
	}
	return selected, ids, name
}

func (l *SessionList) delete(chosen timing.Solve) tea.Cmd {
	selected, ids, name := l.selection(chosen)
	l.remove(selected)
	l.marks = marks{}
	l.cursor.Move(0, l.Rows())
	l.app.Say(fmt.Sprintf("Deleted %s. %s undoes it; %s opens the bin.", l.app.Theme.Bold(name), l.app.Key(l.keys.undo), l.app.Key(l.keys.bin)))
	return l.change(func(records *store.Store) tea.Msg { return failure("not deleted", records.Delete(ids...)) })
}

func (l *SessionList) askWhereTo(chosen timing.Solve) tea.Cmd {
	_, ids, name := l.selection(chosen)
	move := func(to timing.Session) tea.Cmd {
		done, advice := fmt.Sprintf("Moved %s to %s.", name, Excerpt(to.Name, 4)), l.app.Key(l.keys.undo)+" undoes it."
		l.marks = marks{}
		return l.work("Moving…", func(records *store.Store) answer {
			_, err := records.Move(to, ids...)
			return answer{report: done, advice: advice, err: explained("not moved", err)}
		})
	}
	from := l.Session
	if l.Query.WholeEvent {
		from.ID = 0
	}
	askNew := func() tea.Cmd {
		askName(l.app, &l.Prompt, "Name of the new session", "", func(name string) tea.Cmd { return move(timing.Session{Name: name, Event: from.Event}) })
		return nil
	}
	return l.look("Reading the sessions…", func(records *store.Store) answer {
		sessions, err := records.EventSessions(from.Event)
		return answer{err: err, then: func() tea.Cmd {
			items := append(l.sessionItems(sessions, from, move), widget.Item{Title: "A new session…", Choose: askNew})
			l.app.Overlay(widget.NewPicker(l.app, "Move "+name+" to", items, 0))
			return nil
		}}
	})
}
