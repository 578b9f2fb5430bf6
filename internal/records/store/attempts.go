package store

import (
	"database/sql"
	"time"
)

// Attempt is one try at a case in the trainer.
type Attempt struct {
	Set, Case string // such as "pll" and "T"
	Date      time.Time
	Time      time.Duration
	Failed    bool
}

// AddAttempt keeps an attempt.
func (s *Store) AddAttempt(a Attempt) error {
	return s.writeRecords(func(tx *sql.Tx) error {
		_, err := tx.Exec("INSERT INTO attempts (case_set, case_name, date, time, failed) VALUES (?, ?, ?, ?, ?)",
			a.Set, a.Case, a.Date.UnixMilli(), a.Time.Milliseconds(), a.Failed)
		return err
	})
}

// Attempts returns the attempts at a set's cases, oldest first.
func (s *Store) Attempts(set string) (attempts []Attempt, err error) {
	err = s.read(func(tx *sql.Tx) error {
		return eachRow(tx, func(rows *sql.Rows) error {
			a := Attempt{Set: set}
			var date, taken int64
			err := rows.Scan(&a.Case, &date, &taken, &a.Failed)
			a.Date, a.Time = time.UnixMilli(date), millis(taken)
			attempts = append(attempts, a)
			return err
		}, "SELECT case_name, date, time, failed FROM attempts WHERE case_set = ? ORDER BY id", set)
	})
	return attempts, err
}
