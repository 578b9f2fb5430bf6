package store

import (
	"database/sql"
	"slices"
	"time"

	"cubist/internal/timing"
)

// Solves returns all of a session's solves, oldest first.
func (s *Store) Solves(session int64) ([]timing.Solve, error) { return s.Latest(session, -1) }

// Latest returns a session's last solves, at most count of them, oldest first.
func (s *Store) Latest(session int64, count int) (solves []timing.Solve, err error) {
	err = s.read(func(tx *sql.Tx) error {
		var r row
		fields := r.fields()
		return eachRow(tx, func(rows *sql.Rows) error {
			if err := rows.Scan(fields...); err != nil {
				return err
			}
			solve, err := r.solve()
			solves = append(solves, solve)
			return err
		}, "SELECT "+solveColumns+" FROM solves WHERE session = ? ORDER BY place DESC, id DESC LIMIT ?", session, count)
	})
	slices.Reverse(solves)
	return solves, err
}

// Amend stores a saved solve's penalty and comment, and returns its session's statistics.
func (s *Store) Amend(solve timing.Solve) (summary timing.Summary, err error) {
	if err := solve.Check(); err != nil {
		return summary, err
	}
	err = s.write(func(tx *sql.Tx) error {
		var session int64
		err := required(tx.QueryRow("UPDATE solves SET penalty = ?, comment = ? WHERE id = ? RETURNING session",
			time.Duration(solve.Penalty).Milliseconds(), solve.Comment, solve.ID).Scan(&session))
		if err == nil {
			summary, err = refresh(tx, session)
		}
		return err
	})
	return summary, err
}

// Deleted is a solve that was taken out, and all that [Store.Restore] needs to put it back.
type Deleted struct{ row row }

// Delete takes a solve out of the records.
func (s *Store) Delete(solve int64) (deleted Deleted, err error) {
	err = s.write(func(tx *sql.Tx) error {
		err := required(tx.QueryRow("DELETE FROM solves WHERE id = ? RETURNING "+solveColumns, solve).Scan(deleted.row.fields()...))
		if err == nil {
			_, err = refresh(tx, deleted.row.session)
		}
		return err
	})
	return deleted, err
}

// Restore puts a deleted solve back in its place.
func (s *Store) Restore(deleted Deleted) error {
	return s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(insertSolve, deleted.row.values()...)
		if err == nil {
			_, err = refresh(tx, deleted.row.session)
		}
		return err
	})
}
