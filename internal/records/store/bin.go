package store

import (
	"cmp"
	"database/sql"
	"maps"
	"slices"
	"time"

	"cubist/internal/records/timing"
)

// Deleted is a solve in the bin, or a whole session.
type Deleted struct {
	Session timing.Session
	Solve   timing.Solve // without an ID for a whole session
	Count   int          // of solves
	On      time.Time
}

// recoverable is the condition on a row of the bin that it has not been emptied out.
const recoverable = "deleted != 0"

// Delete puts solves into the bin, where they stay until they are recovered or it is emptied.
func (s *Store) Delete(ids ...int64) error {
	return s.change(func(tx *sql.Tx) (undo, error) {
		ids, sessions, err := s.toBin(tx, s.storedIDs(ids))
		if err != nil {
			return undo{}, err
		}
		return undo{"the deletion of " + timing.Count(len(ids), "solve"), ids[0], sessions, func(tx *sql.Tx) error {
			_, err := fromBin(tx, ids)
			return err
		}}, nil
	})
}

// DeleteSession puts a session into the bin, with its solves.
func (s *Store) DeleteSession(session int64) error {
	return s.changeSession(session, "deletion", func(tx *sql.Tx, session timing.Session) (func(*sql.Tx) error, error) {
		return func(tx *sql.Tx) error { return undelete(tx, session.ID) }, setDeleted(tx, session.ID, s.now())
	})
}

// Bin returns what was deleted last, the latest first; with a negative limit, all of it.
func (s *Store) Bin(limit int) (bin []Deleted, err error) {
	err = s.read(func(tx *sql.Tx) error {
		return eachRow(tx, func(rows *sql.Rows) error {
			var d Deleted
			var r row
			var on int64
			if err := rows.Scan(append(r.fields(), &d.Session.Name, &d.Session.Event, &d.Count, &on)...); err != nil {
				return err
			}
			d.Session.ID, d.On = r.session, time.UnixMilli(on)
			d.Solve, err = r.solve()
			bin = append(bin, d)
			return err
		}, `SELECT bin.id AS solve, session, place, date, time, penalty, scramble, comment, details, name, puzzle, 1, deleted
				FROM bin JOIN sessions ON session = sessions.id WHERE `+recoverable+`
			UNION ALL SELECT 0, session, 0, NULL, 0, 0, '', '', NULL, name, puzzle,
					(SELECT count(*) FROM solves WHERE session = sessions.id) AS count, deleted
				FROM session_states JOIN sessions ON session = sessions.id WHERE deleted IS NOT NULL AND count > 0
			ORDER BY deleted DESC, solve DESC LIMIT ?`, limit)
	})
	return bin, err
}

// BinSize returns how many solves the bin holds.
func (s *Store) BinSize() (solves int, err error) {
	err = s.read(func(tx *sql.Tx) error {
		return tx.QueryRow("SELECT (SELECT count(*) FROM bin WHERE " + recoverable + ") + count(*) FROM solves WHERE session IN " + deletedSessions).Scan(&solves)
	})
	return solves, err
}

// EmptyBin removes what the bin holds, after making a backup, and returns the number of solves.
// Nothing is left of a deleted session, so it can be imported afresh. Of any other solve there
// stays what an import needs to skip it: a timer's next export would bring it back.
func (s *Store) EmptyBin() (solves int, err error) {
	solves, err = s.BinSize()
	if err != nil || solves == 0 {
		return 0, err
	}
	if err := s.backUpNow(beforeEmptying); err != nil {
		return 0, s.explain(err)
	}
	err = s.writeRecords(func(tx *sql.Tx) error {
		// A merged session is marked as deleted too, but has no solves.
		sessions, err := queryIDs(tx, "SELECT DISTINCT session FROM solves WHERE session IN "+deletedSessions)
		if err != nil {
			return err
		}
		err = execute(tx, `DELETE FROM solves WHERE session IN (SELECT value FROM json_each(?1));
			DELETE FROM bin WHERE session IN (SELECT value FROM json_each(?1));
			UPDATE bin SET comment = '', details = NULL, deleted = 0;
			DELETE FROM before_import WHERE id NOT IN (SELECT id FROM solves)`, sessions)
		if err != nil {
			return err
		}
		return refresh(tx, sessions...)
	})
	if err != nil {
		return 0, err
	}
	s.history.remove(func(*undo) bool { return true })
	return solves, nil
}

// Recover takes a solve or a session out of the bin. A solve brings its session with it.
func (s *Store) Recover(d Deleted) error {
	return s.change(func(tx *sql.Tx) (undo, error) {
		if d.Solve.ID != 0 {
			return s.recoverSolves(tx, idList{d.Solve.ID})
		}
		do, err := unlessGrown(tx, d.Session.ID, func(tx *sql.Tx) error { return setDeleted(tx, d.Session.ID, d.On) })
		return undo{what: "the recovery of " + d.Session.Name, sessions: []int64{d.Session.ID}, do: do}, cmp.Or(err, undelete(tx, d.Session.ID))
	})
}

// RecoverTogether takes a solve out of the bin with all that were deleted at the same moment.
func (s *Store) RecoverTogether(d Deleted) error {
	return s.change(func(tx *sql.Tx) (undo, error) {
		ids, err := queryIDs(tx, "SELECT id FROM bin WHERE deleted = ?", d.On.UnixMilli())
		if err != nil || len(ids) == 0 {
			return undo{}, cmp.Or(err, ErrGone)
		}
		return s.recoverSolves(tx, ids)
	})
}

func (s *Store) recoverSolves(tx *sql.Tx, ids idList) (undo, error) {
	sessions, err := fromBin(tx, ids)
	return undo{"the recovery of " + timing.Count(len(ids), "solve"), ids[0], sessions, func(tx *sql.Tx) error {
		_, _, err := s.toBin(tx, ids)
		return err
	}}, err
}

// toBin returns those of the solves that were still there, and their sessions.
func (s *Store) toBin(tx *sql.Tx, wanted idList) (ids idList, sessions []int64, err error) {
	bySession, err := sessionsOf(tx, wanted)
	ids = slices.Concat(slices.Collect(maps.Values(bySession))...)
	if err == nil {
		err = execute(tx, "INSERT INTO bin SELECT "+solveColumns+", ? FROM solves WHERE "+idInList, s.now().UnixMilli(), ids)
	}
	if err == nil {
		err = execute(tx, "DELETE FROM solves WHERE "+idInList, ids)
	}
	if err != nil {
		return nil, nil, err
	}
	sessions = slices.Collect(maps.Keys(bySession))
	return ids, sessions, refresh(tx, sessions...)
}

// fromBin returns the sessions that gain. It does nothing for a solve that is back already.
func fromBin(tx *sql.Tx, ids idList) (idList, error) {
	const wanted = recoverable + " AND " + idInList
	sessions, err := queryIDs(tx, "SELECT DISTINCT session FROM bin WHERE "+wanted, ids)
	if err == nil {
		err = execute(tx, "INSERT INTO solves SELECT "+solveColumns+" FROM bin WHERE "+wanted, ids)
	}
	if err == nil {
		err = execute(tx, "DELETE FROM bin WHERE "+wanted, ids)
	}
	if err == nil {
		err = undelete(tx, sessions...)
	}
	if err != nil {
		return nil, err
	}
	return sessions, refresh(tx, sessions...)
}

func setDeleted(tx *sql.Tx, session int64, on time.Time) error {
	if _, err := sessionByID(tx, session); err != nil {
		return err
	}
	return execute(tx, "INSERT INTO session_states (session, deleted) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET deleted = ?2", session, on.UnixMilli())
}

func undelete(tx *sql.Tx, sessions ...int64) error {
	return execute(tx, "UPDATE session_states SET deleted = NULL WHERE session IN (SELECT value FROM json_each(?))", idList(sessions))
}
