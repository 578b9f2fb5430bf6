// Package solves is what the Timer and Stats screens share: a session's list of
// solves with the ways to change them, and the choice of a session.
package solves

import (
	"slices"
	"sync/atomic"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/records/store"
	"cubist/internal/records/timing"
	"cubist/model/screen"
	"cubist/model/widget"
)

// Page is a session as it was read.
type Page struct {
	store.Standing
	// Solves is all of them or the latest, oldest first. It is replaced and never
	// changed, so a command may take it along. One that waits for the disk has no ID.
	Solves []timing.Solve
}

// Source reads a page. It runs in the background.
type Source func(*store.Store) (Page, error)

// Book is the session that a screen has open. A change shows at once, is then
// written, and the page is read again.
type Book struct {
	Page
	Loaded bool
	Prompt Prompt

	app    *screen.App
	keys   *Keys
	source func() Source
	cursor widget.Cursor // 0 is the newest solve
	err    error         // of the last reading

	asked  atomic.Int64 // counts the readings, of which only the last matters
	undone atomic.Int64 // the solve for the cursor to go to with the next reading
	// A solve being saved goes by a negative ID. Only the store's jobs, which run
	// one after another, use this map to its real one.
	realIDs map[int64]int64
	lastID  int64
}

// reading is the answer to [Book.Change].
type reading struct {
	book   *Book
	number int64
	page   Page
	err    error
}

// NewBook returns a book that has read nothing yet. It asks for the source each time.
func NewBook(app *screen.App, keys *Keys, source func() Source) *Book {
	return &Book{app: app, keys: keys, source: source, Prompt: Prompt{app: app}, realIDs: map[int64]int64{}}
}

// Reload reads the page again, after whatever is still being written.
func (b *Book) Reload() tea.Cmd { return b.Change(func(*store.Store) tea.Msg { return nil }) }

// Change runs a job on the store, delivers its result, and reads the page again.
func (b *Book) Change(job func(*store.Store) tea.Msg) tea.Cmd {
	records, source, number := b.app.Store, b.source(), b.asked.Add(1)
	write := b.app.Write(func() tea.Msg { return job(records) })
	return tea.Batch(write, func() tea.Msg {
		// A long session is read outside the queue, so that no save waits for it.
		if write(); b.asked.Load() != number {
			return nil
		}
		page, err := source(records)
		return reading{b, number, page, err}
	})
}

// Update takes the book's own messages, and reports whether a new page has come.
func (b *Book) Update(msg tea.Msg) bool {
	read, ok := msg.(reading)
	if !ok || read.book != b || read.number != b.asked.Load() {
		return false
	}
	if read.err != nil && b.app.Notice == "" {
		b.app.Fail(read.err)
	}
	chosen, _ := b.Chosen()
	b.Page, b.Loaded, b.err = read.page, true, read.err
	if undone := b.undone.Swap(0); undone != 0 {
		b.choose(undone)
	} else if b.cursor.At > 0 {
		b.choose(chosen.ID)
	}
	return true
}

// Chosen returns the solve under the cursor.
func (b *Book) Chosen() (timing.Solve, bool) {
	if len(b.Solves) == 0 {
		return timing.Solve{}, false
	}
	return b.Solves[b.Index()], true
}

// Index returns where in Solves the cursor is.
func (b *Book) Index() int { return len(b.Solves) - 1 - b.cursor.At }

// choose puts the cursor on a solve or, if that is not there, on the newest.
func (b *Book) choose(id int64) {
	b.cursor.At = 0
	if i := b.find(id); i >= 0 {
		b.cursor.At = len(b.Solves) - 1 - i
	}
}

func (b *Book) find(id int64) int {
	for i := len(b.Solves) - 1; i >= 0; i-- {
		if b.Solves[i].ID == id {
			return i
		}
	}
	return -1
}

// Add saves a new solve of a physical cube. An [Answer] follows.
func (b *Book) Add(size int, outcome *Outcome) tea.Cmd {
	b.lastID--
	shown, save := outcome.Solve, outcome.Save(b.app.Store, size, store.Physical)
	shown.ID = b.lastID
	b.Solves, b.Summary, b.cursor.At = append(slices.Clip(b.Solves), shown), b.Summary.With(shown), 0
	return b.Change(func(*store.Store) tea.Msg {
		msg := save()
		if answer, ok := msg.(Answer); ok {
			b.realIDs[shown.ID] = answer.saved.Solve.ID
		}
		return msg
	})
}

// realID is for the store's jobs.
func (b *Book) realID(id int64) int64 {
	if id < 0 {
		return b.realIDs[id]
	}
	return id
}
