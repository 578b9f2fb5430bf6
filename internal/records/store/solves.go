package store

import (
	"database/sql"
	"slices"
	"time"

	"cubist/internal/event"
	"cubist/internal/records/timing"
)

// Solves returns all of a session's solves, oldest first.
func (s *Store) Solves(session int64) ([]timing.Solve, error) { return s.Latest(session, -1) }

// Latest returns a session's last solves, at most count of them, oldest first.
// Those that are queued are returned even with an error.
func (s *Store) Latest(session int64, count int) ([]timing.Solve, error) {
	solves, err := s.readSolves(session, func(tx *sql.Tx, session int64) ([]timing.Solve, error) { return latest(tx, session, count) })
	if count >= 0 {
		solves = solves[max(0, len(solves)-count):]
	}
	return solves, err
}

// Times is a quicker [Store.Solves] that gives only what statistics need: the ID, the
// result and the date. A solve without a date has that of the one before it.
func (s *Store) Times(session int64) ([]timing.Solve, error) {
	return s.readSolves(session, func(tx *sql.Tx, id int64) ([]timing.Solve, error) {
		if id <= 0 {
			return nil, nil
		}
		session, err := sessionByID(tx, id)
		if err != nil {
			return nil, err
		}
		return times(tx, session)
	})
}

func (s *Store) readSolves(session int64, read func(*sql.Tx, int64) ([]timing.Solve, error)) (solves []timing.Solve, err error) {
	queued, err := s.readWithQueue(func(tx *sql.Tx) error {
		session, err = s.storedSessionID(tx, session)
		if err == nil {
			solves, err = read(tx, session)
		}
		return err
	})
	return append(solves, solvesIn(session, queued)...), err
}

func latest(tx *sql.Tx, session int64, count int) (solves []timing.Solve, err error) {
	var r row
	fields := r.fields()
	err = eachRow(tx, func(rows *sql.Rows) error {
		if err := rows.Scan(fields...); err != nil {
			return err
		}
		solve, err := r.solve()
		solves = append(solves, solve)
		return err
	}, "SELECT "+solveColumns+" FROM solves WHERE session = ? ORDER BY place DESC, id DESC LIMIT ?", session, count)
	slices.Reverse(solves)
	return solves, err
}

// times reads the index alone, unless the results are in the comments.
func times(tx *sql.Tx, session timing.Session) (solves []timing.Solve, err error) {
	if session.Event.Rules().Scoring == event.ByPoints {
		return latest(tx, session.ID, -1)
	}
	var id, place, taken, penalty int64
	err = eachRow(tx, func(rows *sql.Rows) error {
		err := rows.Scan(&id, &place, &taken, &penalty)
		solve := timing.Solve{ID: id, Time: millis(taken), Penalty: timing.Penalty(millis(penalty))}
		if place != 0 {
			solve.Date = time.UnixMilli(place)
		}
		solves = append(solves, solve)
		return err
	}, "SELECT id, place, time, penalty FROM solves WHERE session = ? ORDER BY place, id", session.ID)
	return solves, err
}

// Solve returns one solve and its session.
func (s *Store) Solve(id int64) (solve timing.Solve, session timing.Session, err error) {
	queued, err := s.readWithQueue(func(tx *sql.Tx) error {
		r, err := readRow(tx, s.queue.storedID(id))
		if err == nil {
			session, err = sessionByID(tx, r.session)
		}
		if err == nil {
			solve, err = r.solve()
		}
		return err
	})
	for _, q := range queued {
		if q.solve.ID == id {
			return q.solve, q.into, nil
		}
	}
	if err == nil && solve.ID == 0 {
		err = ErrGone
	}
	return solve, session, err
}

// Newest returns the IDs of the latest solve of all and of its session, or zeros.
// One that [Store.Undo] can bring back counts too.
func (s *Store) Newest() (solve, session int64, err error) {
	queued, err := s.readWithQueue(func(tx *sql.Tx) error {
		return optional(tx.QueryRow(`SELECT id, session FROM (
				SELECT id, session, place FROM solves WHERE id IN (
					SELECT (SELECT id FROM solves WHERE session = sessions.id ORDER BY place DESC, id DESC LIMIT 1) FROM sessions)
				UNION ALL SELECT id, session, place FROM bin WHERE `+idInList+`)
			WHERE session NOT IN `+deletedSessions+`
			ORDER BY place DESC, id DESC LIMIT 1`, s.history.solves()).Scan(&solve, &session))
	})
	if len(queued) > 0 {
		last := queued[len(queued)-1]
		return last.solve.ID, last.into.ID, err
	}
	return solve, session, err
}
