package store

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"slices"
	"time"

	"cubist/internal/event"
	"cubist/internal/records/sameness"
	"cubist/internal/records/timing"
)

// Preview returns what [Store.ImportFrom] would do, and changes nothing.
func (s *Store) Preview(logs []timing.Log) (Imported, error) {
	if err := s.flush(); err != nil {
		return Imported{}, err
	}
	p := newPlan(logs)
	err := s.read(p.compare)
	report := p.report()
	report.Preview = true
	return report, err
}

// ImportFrom adds the solves of one file that the store does not hold yet, all or
// none. One that it holds gains what only the file says, and the file's corrections.
func (s *Store) ImportFrom(name string, logs []timing.Log) (Imported, error) {
	if len(logs) == 0 {
		return Imported{}, nil
	}
	if err := s.flush(); err != nil {
		return Imported{}, err
	}
	p := newPlan(logs)
	err := s.writeRecords(func(tx *sql.Tx) error {
		if err := checkIntact(tx); err != nil {
			return err
		}
		if err := p.compare(tx); err != nil {
			return err
		}
		return p.carryOut(tx, name, s.now())
	})
	if err != nil {
		return Imported{}, err
	}
	return p.report(), nil
}

// plan is what an import does with each session of a file.
type plan []sessionPlan

type sessionPlan struct {
	log         timing.Log
	into        timing.Session     // without an ID if it is new
	isNew       bool               // stays set when it has been made
	matches     []*sameness.Stored // for each solve; nil for a new one
	tally       Tally              // but for Added and Known, which follow from the matches
	rewritten   []timing.Solve     // stored solves, with what the file adds or corrects
	redated     idList             // those of them that move to another date
	differences []string
}

func newPlan(logs []timing.Log) plan {
	p := make(plan, len(logs))
	for i, log := range logs {
		p[i] = sessionPlan{log: log, into: timing.Session{Name: log.Name, Event: log.Event}, isNew: true}
		p[i].matches = make([]*sameness.Stored, len(log.Solves))
	}
	return p
}

// compare finds what the store holds already, and the sessions for the rest.
func (p plan) compare(tx *sql.Tx) error {
	held, err := readHoldings(tx)
	if err != nil {
		return err
	}
	sessions, err := listSessions(tx)
	if err != nil {
		return err
	}
	logs := make([]timing.Log, len(p))
	for i := range p {
		logs[i] = p[i].log
	}
	for i, found := range sameness.Match(logs, held.solves) {
		for j := range found {
			if err := p[i].reconcile(tx, held, j, found[j]); err != nil {
				return err
			}
		}
	}
	p.chooseSessions(sessions)
	return nil
}

// chooseSessions gives each log a session of its name and event, or else one that
// holds some of its solves and so has been renamed on either side, or else a new
// one. Of several that fit, one with the log's ID goes first. No two logs share a session.
func (p plan) chooseSessions(sessions sessionList) {
	taken := make([]bool, len(sessions))
	for _, rule := range []struct{ sameName, sharesSolves bool }{{true, true}, {true, false}, {false, true}} {
		for i := range p {
			if !p[i].isNew {
				continue
			}
			log, shared := p[i].log, p[i].sharedBySession()
			best := -1
			for j, session := range sessions {
				fits := !taken[j] && (!rule.sameName || session.Name == log.Name) && (!rule.sharesSolves || shared[session.ID] > 0) &&
					(rule.sharesSolves && log.EventGuessed || sameEvent(session.Event, log.Event) || shared[session.ID]*2 > len(log.Solves))
				if fits && (best < 0 || session.ID == log.ID || sessions[best].ID != log.ID && shared[session.ID] > shared[sessions[best].ID]) {
					best = j
				}
			}
			if best >= 0 {
				p[i].into, p[i].isNew, taken[best] = sessions[best].Session, false, true
			}
		}
	}
}

func (p *sessionPlan) sharedBySession() map[int64]int {
	shared := map[int64]int{}
	for _, stored := range p.matches {
		if stored != nil {
			shared[stored.Session.ID]++
		}
	}
	return shared
}

func (p *sessionPlan) added() (count int) {
	for _, stored := range p.matches {
		if stored == nil {
			count++
		}
	}
	return count
}

// lastIDs are the highest ids that solves and sessions have ever had.
const lastIDs = `SELECT coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'solves'), 0) AS solve,
	coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'sessions'), 0) AS session`

// carryOut writes the plan, and notes how to take it back.
func (p plan) carryOut(tx *sql.Tx, name string, now time.Time) error {
	if !p.report().Changes() {
		return nil
	}
	var id int64
	err := tx.QueryRow("INSERT INTO imports SELECT NULL, ?, ?, solve + 1, 0, session + 1, 0, ?, ? FROM ("+lastIDs+") RETURNING id",
		name, now.UnixMilli(), p[0].log.DateSlack.Milliseconds(), p[0].log.LocalDates).Scan(&id)
	if err != nil {
		return err
	}
	for i := range p {
		if err := cmp.Or(p[i].rewriteKnown(tx, id), p[i].insertNew(tx)); err != nil {
			return err
		}
	}
	// An empty session that was current gives way to the main one.
	return execute(tx, `UPDATE imports SET (last_solve, last_session) = (`+lastIDs+`) WHERE id = ?;
		DELETE FROM current_sessions WHERE input = 'physical' AND NOT EXISTS (SELECT 1 FROM solves WHERE session = current_sessions.session)
			AND event IN (SELECT value FROM json_each(?2))`, id, p.events())
}

// events returns the plan's events as a JSON array.
func (p plan) events() string {
	var events []event.Event
	for i := range p {
		events = append(events, p[i].into.Event.Canonical())
	}
	data, _ := json.Marshal(slices.Compact(events)) // strings always can be
	return string(data)
}

func (p *sessionPlan) rewriteKnown(tx *sql.Tx, importID int64) error {
	if len(p.rewritten) == 0 {
		return nil
	}
	ids := make(idList, len(p.rewritten))
	for i, solve := range p.rewritten {
		ids[i] = solve.ID
	}
	if err := execute(tx, "INSERT INTO before_import SELECT ?, "+solveColumns+" FROM solves WHERE "+idInList, importID, ids); err != nil {
		return err
	}
	for _, solve := range p.rewritten {
		if err := rewrite(tx, solve); err != nil {
			return err
		}
	}
	if err := execute(tx, "UPDATE solves SET place = date WHERE "+idInList, p.redated); err != nil {
		return err
	}
	sessions, err := queryIDs(tx, "SELECT DISTINCT session FROM solves WHERE "+idInList, ids)
	if err != nil {
		return err
	}
	return refresh(tx, sessions...)
}

func (p *sessionPlan) insertNew(tx *sql.Tx) (err error) {
	if p.added() == 0 {
		return nil
	}
	if p.isNew {
		p.into, err = insertSession(tx, p.into)
	}
	var r row
	if err == nil && !slices.ContainsFunc(p.log.Solves, func(s timing.Solve) bool { return !s.Date.IsZero() }) {
		r.place, err = lastPlace(tx, p.into.ID) // a list without dates follows what is there
	}
	if err != nil {
		return err
	}
	insert, err := tx.Prepare(insertSolve)
	if err != nil {
		return err
	}
	defer func() { _ = insert.Close() }()
	for i, solve := range p.log.Solves {
		before := r.place
		r, err = rowOf(solve, p.into.ID, before)
		if p.log.KeepOrder {
			r.place = max(r.place, before)
		}
		if err == nil && p.matches[i] == nil {
			_, err = insert.Exec(r.values()...)
		}
		if err != nil {
			return err
		}
	}
	return refresh(tx, p.into.ID)
}
