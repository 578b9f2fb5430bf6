package store

import (
	"database/sql"
	"fmt"
	"slices"
	"time"

	"cubist/internal/event"
	"cubist/internal/records/timing"
)

// Input is what solves are made on. Each has its own current session for each event.
type Input = timing.Input

// The inputs.
const (
	Keyboard = timing.Keyboard
	Physical = timing.Physical
)

// checkInput returns an error if the input's solves cannot be of an event: the keyboard solves whole cubes.
func checkInput(input Input, e event.Event) error {
	if input == Keyboard && (e.Size() == 0 || !sameEvent(e, event.Cube(e.Size()))) {
		return fmt.Errorf("%w, and the keyboard's are not %s", ErrOtherEvent, e.Name())
	}
	return nil
}

// slot is what has one current session.
type slot struct {
	event event.Event
	input Input
}

func (s slot) defaultName() string { return s.input.Label(s.event.Name()) }

// CurrentSession returns the session that takes an event's next solve: the chosen one,
// or else the main one, or else a new one. That has a negative ID, which all methods
// accept, until its first solve is written. With an error, too, it returns a session.
func (s *Store) CurrentSession(e event.Event, input Input) (SessionStats, error) {
	wanted := slot{e.Canonical(), input}
	return s.oneSession(wanted, func(tx *sql.Tx, sessions sessionList) (listed, error) { return sessions.current(tx, wanted) })
}

// MainSession returns the physical cube's session that was used most of late, of any event.
func (s *Store) MainSession() (SessionStats, error) {
	cube := slot{event.Cube(3), Physical}
	return s.oneSession(cube, func(tx *sql.Tx, sessions sessionList) (listed, error) {
		main, err := sessions.main(tx)
		if err != nil || main.ID != 0 {
			return main, err
		}
		return sessions.current(tx, cube)
	})
}

// oneSession returns the session that choose finds, or else a new one for the slot.
func (s *Store) oneSession(otherwise slot, choose func(*sql.Tx, sessionList) (listed, error)) (SessionStats, error) {
	stats := emptyStats(s.queue.standIn(otherwise))
	queued, err := s.readWithQueue(func(tx *sql.Tx) error {
		sessions, err := listSessions(tx)
		if err != nil {
			return err
		}
		chosen, err := choose(tx, sessions)
		if err == nil && chosen.ID != 0 {
			stats, err = chosen.stats(tx)
		}
		return err
	})
	for _, solve := range solvesIn(stats.ID, queued) {
		stats.add(solve)
	}
	return stats, err
}

// UseSession makes a session the current one of its event for an input, and returns
// it. A session without an ID is made first, and an archived one comes back.
func (s *Store) UseSession(session timing.Session, input Input) (timing.Session, error) {
	if err := s.flush(); err != nil { // queued solves belong to the session before
		return session, err
	}
	used := session
	err := s.writeRecords(func(tx *sql.Tx) (err error) {
		used, err = s.ensureSession(tx, session)
		if err == nil {
			err = checkInput(input, used.Event)
		}
		if err == nil {
			err = setArchived(tx, used.ID, false)
		}
		if err != nil {
			return err
		}
		return makeCurrent(tx, used, input)
	})
	if err != nil {
		return session, err
	}
	return used, nil
}

func makeCurrent(tx *sql.Tx, session timing.Session, input Input) error {
	return execute(tx, "REPLACE INTO current_sessions VALUES (?, ?, ?)", session.Event.Canonical(), input, session.ID)
}

// ensureSession returns a session as it is stored, and stores one that is new.
func (s *Store) ensureSession(tx *sql.Tx, session timing.Session) (timing.Session, error) {
	if session.ID == 0 {
		return insertSession(tx, session)
	}
	sessions, err := listSessions(tx)
	if err != nil {
		return session, err
	}
	if session.ID > 0 {
		found, err := sessions.byID(session.ID)
		return found.Session, err
	}
	return sessions.ensureCurrent(tx, s.queue.slotOf(session.ID))
}

// ensureCurrent returns a slot's current session, which is made if there is none.
func (list sessionList) ensureCurrent(tx *sql.Tx, wanted slot) (timing.Session, error) {
	current, err := list.current(tx, wanted)
	if err == nil && current.ID == 0 {
		current.Session, err = insertSession(tx, timing.Session{Name: wanted.defaultName(), Event: wanted.event})
	}
	if err != nil || slices.Contains(current.takes, wanted.input) {
		return current.Session, err
	}
	return current.Session, makeCurrent(tx, current.Session, wanted.input)
}

// current returns a slot's current session, or one without an ID.
func (list sessionList) current(tx *sql.Tx, wanted slot) (listed, error) {
	list = list.of(wanted.event)
	if chosen := list.where(func(l listed) bool { return slices.Contains(l.takes, wanted.input) }); len(chosen) > 0 {
		return chosen[0], nil
	}
	if wanted.input == Physical {
		if main, err := list.main(tx); err != nil || main.ID != 0 {
			return main, err
		}
	}
	// An import from another computer may have brought the default session.
	if named := list.where(func(l listed) bool { return !l.archived && l.Name == wanted.defaultName() }); len(named) > 0 {
		return named[0], nil
	}
	return listed{}, nil
}

// recentUse is how far back from the latest solve the main session is judged.
const recentUse = 365 * 24 * time.Hour

// main returns the session with the most recent solves, but none of the keyboard's.
func (list sessionList) main(tx *sql.Tx) (main listed, err error) {
	list = list.where(func(l listed) bool {
		return !l.archived && !slices.Contains(l.takes, Keyboard) && l.Name != slot{l.Event, Keyboard}.defaultName()
	})
	ids := make(idList, len(list))
	for i, l := range list {
		ids[i] = l.ID
	}
	var id int64
	err = tx.QueryRow(`WITH candidates AS (SELECT value AS session FROM json_each(?))
		SELECT session FROM solves WHERE session IN candidates
			AND place >= (SELECT max((SELECT max(place) FROM solves WHERE session = candidates.session)) FROM candidates) - ?
		GROUP BY session ORDER BY count(*) DESC, max(place) DESC LIMIT 1`, ids, recentUse.Milliseconds()).Scan(&id)
	if err != nil {
		return listed{}, optional(err)
	}
	return list.byID(id)
}

func (list sessionList) hasCurrent(input Input) bool {
	return slices.ContainsFunc(list, func(l listed) bool { return slices.Contains(l.takes, input) })
}
