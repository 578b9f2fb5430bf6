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

	Input      timing.Input // whose personal bests count; if empty, that of the session's latest solve
	Latest     int          // how many solves at most, or 0 for all
	WholeEvent bool         // whether the event's solves on that input are read, from all its sessions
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
	Personal     timing.Bests     // among all solves of the event on Input
	Input        timing.Input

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
	ofEvent, unread := records.EventSessions(page.Event)
	err = cmp.Or(err, unread)
	page.Input = cmp.Or(q.Input, page.Summary.Input())
	if used := slices.IndexFunc(ofEvent, func(s SessionStats) bool { return s.Summary.Solves() > 0 }); used >= 0 && page.Summary.Solves() == 0 {
		page.Input = cmp.Or(q.Input, ofEvent[used].Summary.Input()) // the event may have only the keyboard's
	}
	page.Personal = store.PersonalBests(ofEvent, page.Input)
	if q.WholeEvent && len(ofEvent) > 0 {
		return page, cmp.Or(err, page.readAll(records, ofEvent))
	}
	page.Solves, unread = records.Latest(page.ID, cmp.Or(q.Latest, -1))
	page.Sessions, page.Bests, err = [][]timing.Solve{page.Solves}, page.Summary.Bests(), cmp.Or(err, unread)
	page.earlier = max(0, page.Summary.Solves()-len(page.Solves))
	return page, err
}

// readAll fills the page with the solves of its input from all the sessions.
func (p *Page) readAll(records *store.Store, sessions []SessionStats) (err error) {
	for _, session := range sessions {
		solves, unread := records.Solves(session.ID)
		p.Sessions, err = append(p.Sessions, p.Input.Runs(solves)...), cmp.Or(err, unread)
	}
	p.Solves, p.Bests = timing.Interleave(p.Sessions...), p.Personal
	p.Summary = p.Scoring().Summarize(p.Solves)
	return err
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
			page.Bests = page.Bests.With(scoring.Summarize(page.Sessions[i]).Bests())
		}
		page.Solves = timing.Interleave(page.Sessions...)
		page.Summary = scoring.Summarize(page.Solves)
	}
	if f.Search != "" || f.Order != timing.NewestFirst {
		page.rows = append([]int{}, scoring.Find(page.Solves, f.Search, f.Order, zone)...)
	}
	return page
}
