package solves

import (
	"cmp"
	"slices"
	"time"

	"cubist/internal/event"
	"cubist/internal/records/store"
	"cubist/internal/records/timing"
)

// Query says which solves a [SessionList] reads.
type Query struct {
	// Event, if set, asks for the session that the timer uses for it. Otherwise Session
	// is read or, if that is gone, the session of the newest solve.
	Event   event.Event
	Session int64

	Latest     int  // how many solves at most, or 0 for all
	WholeEvent bool // whether the event's other sessions are read too
	Filter
}

// Filter narrows and sorts what was read.
type Filter struct {
	Period timing.Period // for the statistics too
	Search string
	Order  timing.Order
}

// Page is what was read for a [Query].
type Page struct {
	SessionStats                  // its Summary is of Solves, where a filter or other sessions apply
	Solves       []timing.Solve   // oldest first
	Sessions     [][]timing.Solve // the same, by session
	Bests        timing.Bests     // among those
	Personal     timing.Bests     // among all solves of the event

	earlier int   // how many solves come before the first
	rows    []int // the indexes of the solves that are listed; nil for all, newest first
}

// Scoring returns how the page's solves are scored.
func (p *Page) Scoring() timing.Scoring { return timing.ScoringOf(p.Event) }

// Number returns the place, from 1, of the solve at an index.
func (p *Page) Number(index int) int { return p.earlier + index + 1 }

// Rows returns how many solves are listed.
func (p *Page) Rows() int {
	if p.rows == nil {
		return len(p.Solves)
	}
	return len(p.rows)
}

func (p *Page) indexAt(row int) int {
	if p.rows == nil {
		return len(p.Solves) - 1 - row
	}
	return p.rows[row]
}

// rowOf returns the row that lists a solve, or -1.
func (p *Page) rowOf(id int64) int {
	for row := range p.Rows() {
		if p.Solves[p.indexAt(row)].ID == id {
			return row
		}
	}
	return -1
}

// editable returns a copy whose list may be changed in place.
func (p Page) editable() Page {
	p.Solves, p.rows = slices.Clone(p.Solves), slices.Clone(p.rows)
	return p
}

// remove takes solves off an editable page. Its statistics stay as they were.
func (p *Page) remove(gone marks) {
	first := slices.Index(gone.at, true)
	kept, moved := p.Solves[:first], make([]int, len(p.Solves)-first)
	for i := first; i < len(p.Solves); i++ {
		moved[i-first] = len(kept)
		if !gone.has(i) {
			kept = append(kept, p.Solves[i])
		}
	}
	p.Solves, p.rows = kept, slices.DeleteFunc(p.rows, gone.has)
	for row, i := range p.rows {
		if i > first {
			p.rows[row] = moved[i-first]
		}
	}
}

// read returns the page before its filter. With an error it has what could be read.
func (q Query) read(records *store.Store) (page Page, err error) {
	page.SessionStats, err = q.session(records)
	if page.ID == 0 {
		return page, err
	}
	ofEvent, unlisted := records.EventSessions(page.Event)
	err = cmp.Or(err, unlisted)
	for _, session := range ofEvent {
		page.Personal = page.Personal.With(session.Summary)
	}
	if !q.WholeEvent || len(ofEvent) == 0 {
		ofEvent = []SessionStats{page.SessionStats}
	}
	for _, session := range ofEvent {
		solves, unread := records.Latest(session.ID, cmp.Or(q.Latest, -1))
		page.Sessions, page.Bests, err = append(page.Sessions, solves), page.Bests.With(session.Summary), cmp.Or(err, unread)
	}
	page.Solves = timing.Interleave(page.Sessions...)
	if len(ofEvent) > 1 || ofEvent[0].ID != page.ID {
		page.Summary = page.Scoring().Summarize(page.Solves)
	}
	page.earlier = max(0, page.Summary.Solves()-len(page.Solves))
	return page, err
}

func (q Query) session(records *store.Store) (SessionStats, error) {
	if q.Event != "" {
		return records.CurrentSession(q.Event, store.Physical)
	}
	sessions, err := records.Sessions()
	wanted := q.Session
	isWanted := func(s SessionStats) bool { return s.ID == wanted }
	if !slices.ContainsFunc(sessions, isWanted) {
		_, wanted, _ = records.Newest() // it fails only as listing the sessions has
	}
	if i := slices.IndexFunc(sessions, isWanted); i >= 0 {
		return sessions[i], err
	}
	return SessionStats{}, err
}

func (f Filter) apply(page Page, zone *time.Location) Page {
	scoring := page.Scoring()
	if f.Period != (timing.Period{}) {
		outside := func(solve timing.Solve) bool { return !f.Period.Holds(solve.Date) }
		page.earlier = max(0, slices.IndexFunc(page.Solves, func(solve timing.Solve) bool { return !outside(solve) }))
		page.Sessions, page.Bests = slices.Clone(page.Sessions), timing.Bests{}
		for i, solves := range page.Sessions {
			page.Sessions[i] = slices.DeleteFunc(slices.Clone(solves), outside)
			page.Bests = page.Bests.With(scoring.Summarize(page.Sessions[i]))
		}
		page.Solves = timing.Interleave(page.Sessions...)
		page.Summary = scoring.Summarize(page.Solves)
	}
	if f.Search != "" || f.Order != timing.NewestFirst {
		page.rows = append([]int{}, scoring.Find(page.Solves, f.Search, f.Order, zone)...)
	}
	return page
}
