// Package solves is the screens' one way to the solves in the store: saving them, a
// session's list with the keys that change it, the list of sessions, the bin and files.
package solves

import (
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/event"
	"cubist/internal/records/store"
	"cubist/internal/records/timing"
	"cubist/model/screen"
	"cubist/model/widget"
)

// SessionList is the solves that a screen has open. A change shows at once, is then
// written, and the page is read again.
type SessionList struct {
	Page        // with the changes since
	AsRead Page // never changed, so a command may take it along
	Query  Query
	Loaded bool
	Prompt widget.Prompt

	app    *screen.App
	keys   *Keys
	cursor widget.Cursor
	marks  marks

	unfiltered Page
	err        error        // of the last reading
	asked      atomic.Int64 // counts the readings, of which only the last matters
	answered   int64
	askedAt    time.Time
	choose     atomic.Int64 // the solve for the cursor to go to with the next reading
	jobs       jobs
	retype     string // the path of an import that failed
}

// reading is the answer to [SessionList.Reload].
type reading struct {
	list                     *SessionList
	number                   int64
	unfiltered, asRead, page Page
	err                      error
}

// NewSessionList returns a list that has read nothing yet.
func NewSessionList(app *screen.App, keys *Keys, query Query) *SessionList {
	return &SessionList{app: app, keys: keys, Query: query}
}

// Reload reads the page again, after whatever is still being written.
func (l *SessionList) Reload() tea.Cmd { return l.change(func(*store.Store) tea.Msg { return nil }) }

// change runs a job on the store, delivers its result, and reads the page again.
func (l *SessionList) change(job func(*store.Store) tea.Msg) tea.Cmd {
	records, query := l.app.Store, l.Query
	write := l.app.Write(func() tea.Msg { return job(records) })
	// A long session is read outside the queue of writes, so that no save waits for it.
	return tea.Batch(write, l.read(write, func() (Page, error) { return query.read(records) }))
}

// Refilter applies the query's filter afresh.
func (l *SessionList) Refilter() tea.Cmd {
	l.cursor.At, l.marks = 0, marks{}
	if l.Reading() {
		return l.Reload()
	}
	page, err := l.unfiltered, l.err
	return l.read(func() tea.Msg { return nil }, func() (Page, error) { return page, err })
}

func (l *SessionList) read(after tea.Cmd, source func() (Page, error)) tea.Cmd {
	if !l.Reading() {
		l.askedAt = l.app.Now()
	}
	number, filter, zone := l.asked.Add(1), l.Query.Filter, l.app.Now().Location()
	return func() tea.Msg {
		after()
		if l.asked.Load() != number {
			return nil
		}
		page, err := source()
		filtered := filter.apply(page, zone)
		return reading{l, number, page, filtered, filtered.editable(), err}
	}
}

// Reading reports whether a newer page is on its way.
func (l *SessionList) Reading() bool { return l.answered != l.asked.Load() }

// Update takes the list's own messages, and reports whether a new page has come.
func (l *SessionList) Update(msg tea.Msg) (changed bool, cmd tea.Cmd) {
	switch msg := msg.(type) {
	case reading:
		if msg.list == l && msg.number == l.asked.Load() {
			l.take(msg)
			return true, nil
		}
	case Saved:
		msg.Announce(l.app)
	default:
		return false, l.updateJobs(msg)
	}
	return false, nil
}

func (l *SessionList) take(read reading) {
	if read.err != nil && l.app.Notice == "" {
		l.app.Fail(read.err)
	}
	chosen, _ := l.Chosen()
	if read.page.ID != l.ID {
		l.cursor.At = 0
	}
	l.marks = l.marks.carriedOver(l.Solves, read.page.Solves)
	l.Page, l.AsRead, l.unfiltered, l.err = read.page, read.asRead, read.unfiltered, read.err
	l.Loaded, l.answered = true, read.number
	l.cursor.Move(0, l.Rows())
	if wanted := l.choose.Swap(0); wanted != 0 {
		l.moveTo(wanted)
	} else if l.cursor.At > 0 {
		l.moveTo(chosen.ID)
	}
}

func (l *SessionList) moveTo(id int64) bool {
	row := l.rowOf(id)
	if row >= 0 {
		l.cursor.At = row
	}
	return row >= 0
}

// Choose puts the cursor on a solve, and gives up a search that hides it.
func (l *SessionList) Choose(id int64) tea.Cmd {
	if l.moveTo(id) || l.Query.Search == "" {
		return nil
	}
	l.Query.Search = ""
	l.choose.Store(id)
	return l.Refilter()
}

// Chosen returns the solve under the cursor.
func (l *SessionList) Chosen() (timing.Solve, bool) {
	if l.Rows() == 0 {
		return timing.Solve{}, false
	}
	return l.Solves[l.Index()], true
}

// Index returns where in Solves the cursor is, or -1.
func (l *SessionList) Index() int {
	if l.Rows() == 0 {
		return -1
	}
	return l.indexAt(l.cursor.At)
}

// Show reads another session. Nothing of the last one can be changed meanwhile.
func (l *SessionList) Show(session timing.Session) tea.Cmd {
	if session.ID != l.ID {
		l.clear(session)
	}
	l.Query.Event, l.Query.Session = "", session.ID
	return l.Reload()
}

// ShowEvent reads the session that the timer uses for an event.
func (l *SessionList) ShowEvent(e event.Event) tea.Cmd { return l.TimeInto(timing.Session{Event: e}) }

// TimeInto makes a session the timer's for its event, and reads it. Without an ID,
// it stands for the one that the event has already.
func (l *SessionList) TimeInto(session timing.Session) tea.Cmd {
	l.clear(session)
	l.Query.Event = session.Event
	return l.change(func(records *store.Store) tea.Msg {
		if session.ID == 0 {
			return nil
		}
		_, err := records.UseSession(session, store.Physical)
		return screen.Report(err)
	})
}

func (l *SessionList) clear(session timing.Session) {
	l.Page, l.Loaded, l.cursor.At, l.marks = Page{}, false, 0, marks{}
	l.Session, l.Summary = session, timing.ScoringOf(session.Event).Summarize(nil)
}

// Add saves a new solve of a physical puzzle in the session.
func (l *SessionList) Add(solve timing.Solve) (*Outcome, tea.Cmd) {
	outcome, write := save(l.app, l.Session, store.Physical, solve)
	if write == nil {
		return outcome, nil
	}
	l.Solves, l.Summary, l.cursor.At = append(l.Solves, outcome.Solve), l.Summary.With(solve), 0
	return outcome, tea.Batch(write, l.Reload())
}
