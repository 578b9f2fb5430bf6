package store

import (
	"database/sql"
	"slices"

	"cubist/internal/records/timing"
)

// Solves returns all of a session's solves, oldest first.
func (s *Store) Solves(session int64) ([]timing.Solve, error) { return s.Latest(session, -1) }

// Latest returns a session's last solves, at most count of them, oldest first.
// Those that wait for the disk have no ID, and are returned even with an error.
func (s *Store) Latest(session int64, count int) (solves []timing.Solve, err error) {
	unsaved, err := s.readBeside(func(tx *sql.Tx) error {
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
	if solves = append(solves, solvesIn(session, unsaved)...); count >= 0 {
		solves = solves[max(0, len(solves)-count):]
	}
	return solves, err
}
