package store

import (
	"database/sql"
	"slices"

	"cubist/internal/records/timing"
)

// Solves returns all of a session's solves, oldest first.
func (s *Store) Solves(session int64) ([]timing.Solve, error) { return s.Latest(session, -1) }

// Latest returns a session's last solves, at most count of them, oldest first.
// Those that are queued are returned even with an error.
func (s *Store) Latest(session int64, count int) (solves []timing.Solve, err error) {
	queued, err := s.readWithQueue(func(tx *sql.Tx) error {
		session, err = s.storedSessionID(tx, session)
		if err == nil {
			solves, err = latest(tx, session, count)
		}
		return err
	})
	solves = append(solves, solvesIn(session, queued)...)
	if count >= 0 {
		solves = solves[max(0, len(solves)-count):]
	}
	return solves, err
}

func latest(tx *sql.Tx, session int64, count int) (solves []timing.Solve, err error) {
	if count < 0 { // counting is quicker than growing the list
		if err := tx.QueryRow("SELECT count(*) FROM solves WHERE session = ?", session).Scan(&count); err != nil {
			return nil, err
		}
		solves = slices.Grow(solves, count)
	}
	var r row
	fields := []any{&r.id, &r.date, &r.time, &r.penalty, &r.scramble, &r.comment, &r.details}
	err = eachRow(tx, func(rows *sql.Rows) error {
		if err := rows.Scan(fields...); err != nil {
			return err
		}
		solve, err := r.solve()
		solves = append(solves, solve)
		return err
	}, "SELECT id, date, time, penalty, scramble, comment, details FROM solves WHERE session = ? ORDER BY place DESC, id DESC LIMIT ?", session, count)
	slices.Reverse(solves)
	return solves, err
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
