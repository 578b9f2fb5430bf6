package store

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"slices"

	"cubist/internal/event"
	"cubist/internal/records/timing"
)

// changeSession is [Store.change] for one session, which is stored first if it is a stand-in.
func (s *Store) changeSession(id int64, what string, do func(*sql.Tx, timing.Session) (back func(*sql.Tx) error, err error)) error {
	if id == 0 {
		return ErrGone
	}
	return s.change(func(tx *sql.Tx) (undo, error) {
		session, err := s.ensureSession(tx, timing.Session{ID: id})
		if err != nil {
			return undo{}, err
		}
		back, err := do(tx, session)
		return undo{what: "the " + what + " of " + session.Name, sessions: []int64{session.ID}, do: back}, err
	})
}

// Rename gives a session another name.
func (s *Store) Rename(session int64, name string) error {
	return s.changeSession(session, "renaming", func(tx *sql.Tx, was timing.Session) (func(*sql.Tx) error, error) {
		rename := func(tx *sql.Tx, name string) error {
			return execute(tx, "UPDATE sessions SET name = ? WHERE id = ?", name, was.ID)
		}
		return func(tx *sql.Tx) error { return rename(tx, was.Name) }, rename(tx, name)
	})
}

// SetEvent says that a session's solves are of another event, as where an import had to guess.
func (s *Store) SetEvent(session int64, e event.Event) error {
	return s.changeSession(session, "change of event", func(tx *sql.Tx, was timing.Session) (func(*sql.Tx) error, error) {
		set := func(tx *sql.Tx, e event.Event) error {
			if err := execute(tx, "UPDATE sessions SET puzzle = ? WHERE id = ?", e, was.ID); err != nil {
				return err
			}
			return refresh(tx, was.ID)
		}
		back, err := unlessGrown(tx, was.ID, func(tx *sql.Tx) error { return set(tx, was.Event) })
		return back, cmp.Or(err, set(tx, e))
	})
}

// Archive puts a session away, or brings it back. An archived one takes no new
// solves, but still counts for the personal bests.
func (s *Store) Archive(session int64, archived bool) error {
	return s.changeSession(session, "archiving", func(tx *sql.Tx, session timing.Session) (func(*sql.Tx) error, error) {
		var was bool
		err := optional(tx.QueryRow("SELECT archived FROM session_states WHERE session = ?", session.ID).Scan(&was))
		if err != nil || was == archived {
			return nil, err
		}
		return func(tx *sql.Tx) error { return setArchived(tx, session.ID, was) }, setArchived(tx, session.ID, archived)
	})
}

func setArchived(tx *sql.Tx, session int64, archived bool) error {
	return execute(tx, "INSERT INTO session_states (session, archived) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET archived = ?2", session, archived)
}

// Move puts solves into another session of their event, and returns that. A session without an ID is made first.
func (s *Store) Move(to timing.Session, ids ...int64) (timing.Session, error) {
	into := to
	err := s.change(func(tx *sql.Tx) (back undo, err error) {
		into, err = s.ensureSession(tx, to)
		if err != nil {
			return back, err
		}
		return move(tx, into, s.storedIDs(ids))
	})
	if err != nil {
		return to, err
	}
	return into, nil
}

// Merge moves all solves of a session into another of its event, which takes its place.
func (s *Store) Merge(from, into int64) error {
	return s.change(func(tx *sql.Tx) (undo, error) {
		if from == 0 || into == 0 {
			return undo{}, ErrGone
		}
		source, unknownSource := s.ensureSession(tx, timing.Session{ID: from})
		target, unknownTarget := s.ensureSession(tx, timing.Session{ID: into})
		if unknownSource != nil || unknownTarget != nil {
			return undo{}, cmp.Or(unknownSource, unknownTarget)
		}
		if source.ID == target.ID {
			return undo{}, errors.New("a session cannot be merged with itself")
		}
		if err := checkEvents(source, target); err != nil {
			return undo{}, err
		}
		return s.merge(tx, source, target)
	})
}

func (s *Store) merge(tx *sql.Tx, source, target timing.Session) (undo, error) {
	ids, err := queryIDs(tx, "SELECT id FROM solves WHERE session = ?", source.ID)
	if err != nil {
		return undo{}, err
	}
	const repoint = "UPDATE current_sessions SET session = ? WHERE "
	slots, err := queryIDs(tx, repoint+"session = ? RETURNING rowid", target.ID, source.ID)
	if err == nil {
		err = setDeleted(tx, source.ID, s.now())
	}
	if err == nil {
		err = setSession(tx, ids, source.ID, target.ID)
	}
	return undo{what: "the merge of " + source.Name + " into " + target.Name, sessions: []int64{source.ID, target.ID}, do: func(tx *sql.Tx) error {
		if err := execute(tx, repoint+"session = ? AND rowid IN (SELECT value FROM json_each(?))", source.ID, target.ID, slots); err != nil {
			return err
		}
		return moveBack(tx, ids, target.ID, source.ID)
	}}, err
}

func move(tx *sql.Tx, into timing.Session, ids idList) (undo, error) {
	bySession, err := sessionsOf(tx, ids)
	if err != nil {
		return undo{}, err
	}
	delete(bySession, into.ID)
	if len(bySession) == 0 {
		return undo{}, nil
	}
	for id, solves := range bySession {
		from, err := sessionByID(tx, id)
		if err == nil {
			err = checkEvents(from, into)
		}
		if err == nil {
			err = keepOriginals(tx, solves)
		}
		if err == nil {
			err = setSession(tx, solves, id, into.ID)
		}
		if err != nil {
			return undo{}, err
		}
	}
	sessions := append(slices.Collect(maps.Keys(bySession)), into.ID)
	return undo{"the move of " + timing.Count(len(ids), "solve"), ids[0], sessions, func(tx *sql.Tx) error {
		for id, solves := range bySession {
			if err := moveBack(tx, solves, into.ID, id); err != nil {
				return err
			}
		}
		return nil
	}}, nil
}

func checkEvents(from, into timing.Session) error {
	if !sameEvent(from.Event, into.Event) {
		return fmt.Errorf("%w: %s is %s, and %s is %s", ErrOtherEvent, from.Name, from.Event.Name(), into.Name, into.Event.Name())
	}
	return nil
}

// setSession moves those of the solves that are in one session, or were deleted from it, to another.
func setSession(tx *sql.Tx, ids idList, from, to int64) error {
	for _, table := range []string{"solves", "bin"} {
		if err := execute(tx, "UPDATE "+table+" SET session = ? WHERE +session = ? AND "+idInList, to, from, ids); err != nil {
			return err
		}
	}
	return refresh(tx, from, to)
}

// moveBack is setSession to a session that may have been deleted since.
func moveBack(tx *sql.Tx, ids idList, from, to int64) error {
	if err := undelete(tx, to); err != nil {
		return err
	}
	return setSession(tx, ids, from, to)
}

// sessionsOf sorts solves by their sessions. It is an error if none of them is left.
func sessionsOf(tx *sql.Tx, ids idList) (map[int64]idList, error) {
	bySession := map[int64]idList{}
	err := eachRow(tx, func(rows *sql.Rows) error {
		var id, session int64
		err := rows.Scan(&id, &session)
		bySession[session] = append(bySession[session], id)
		return err
	}, "SELECT id, session FROM solves WHERE +session NOT IN "+deletedSessions+" AND "+idInList, ids)
	if err == nil && len(bySession) == 0 {
		err = ErrGone
	}
	return bySession, err
}

func (s *Store) storedIDs(ids []int64) idList {
	stored := make(idList, len(ids))
	for i, id := range ids {
		stored[i] = s.queue.storedID(id)
	}
	return stored
}
