// Package store keeps solves, sessions, the trainer's attempts and small
// documents in one SQLite file, and backups of that.
//
// A method that returns no error has put its change on disk, except [Store.Queue].
// Unless it says otherwise, a method may wait for the disk or for another copy of
// the program, so screens call it in the background; any number of goroutines may do
// so at once. Errors are sentences fit to show, and after one the store tries afresh
// on the next call.
package store

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"
)

// FileName is the name of the store's file in its folder.
const FileName = "records.db"

// Store is the user's records.
type Store struct {
	path string
	now  func() time.Time

	connecting sync.Mutex
	db         *sql.DB
	damaged    atomic.Bool // once set, nothing more is written

	queue   queue
	history history
	backups backupSchedule
}

// Open returns the store in a folder. It touches nothing yet: the first write
// makes the folder and the file.
func Open(dir string) *Store { return &Store{path: filepath.Join(dir, FileName), now: time.Now} }

// Close writes the solves that are still queued, makes a backup if one is due, and
// lets go of the file. If solves cannot be written, the error lists them.
func (s *Store) Close() error {
	err := s.flush()
	if err != nil {
		err = s.listLost(err)
	}
	s.finishBackups()
	return errors.Join(err, s.explain(s.disconnect()))
}

// write makes a change whole or not at all.
func (s *Store) write(change func(*sql.Tx) error) error {
	if s.damaged.Load() {
		return s.explain(ErrDamaged)
	}
	db, err := s.connect()
	if err == nil {
		err = transact(db, false, change)
	}
	return s.explain(err)
}

// writeRecords is write for a change that is worth a backup.
func (s *Store) writeRecords(change func(*sql.Tx) error) error {
	err := s.write(change)
	if err == nil {
		s.scheduleBackup()
	}
	return err
}

// read runs a query on one state of the file. Without a file, it runs nothing.
func (s *Store) read(query func(*sql.Tx) error) error {
	if !s.exists() {
		return nil
	}
	db, err := s.connect()
	if err != nil {
		readOnly, unreadable := connectToRead(s.path)
		if unreadable != nil {
			return s.explain(err)
		}
		defer func() { _ = readOnly.Close() }()
		db = readOnly
	}
	return s.explain(transact(db, true, query))
}

func (s *Store) exists() bool {
	_, err := os.Stat(s.path)
	return !errors.Is(err, fs.ErrNotExist)
}

func transact(db *sql.DB, readOnly bool, work func(*sql.Tx) error) error {
	tx, err := db.BeginTx(context.Background(), &sql.TxOptions{ReadOnly: readOnly})
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	// A later release may have changed the format since this one connected.
	if _, err := formatOf(tx); err != nil {
		return err
	}
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

func execute(tx *sql.Tx, statement string, args ...any) error {
	_, err := tx.Exec(statement, args...)
	return err
}

// eachRow calls scan for each row of a query.
func eachRow(tx *sql.Tx, scan func(*sql.Rows) error, query string, args ...any) error {
	rows, err := tx.Query(query, args...)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// optional lets a query for one row find none.
func optional(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	return err
}

// required explains that a query for one row found none.
func required(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return ErrGone
	}
	return err
}
