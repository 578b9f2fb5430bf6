// Package store keeps solves, sessions, the trainer's attempts and small
// documents in one SQLite file.
//
// A method that returns no error has put its change on disk. A method may wait
// for the disk or for another copy of the program, so screens call it in the
// background; any number of goroutines may do so at once. Errors are sentences
// fit to show, and after one the store tries afresh on the next call.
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
)

// FileName is the name of the store's file in its folder.
const FileName = "records.db"

// Store is the user's records.
type Store struct {
	path string

	connecting sync.Mutex
	db         *sql.DB
	damaged    atomic.Bool // once set, nothing more is written

	saving  sync.Mutex
	unsaved []unsavedSolve

	undoing sync.Mutex
	undos   []*undo
}

// Open returns the store in a folder. It touches nothing yet: the first write
// makes the folder and the file.
func Open(dir string) *Store { return &Store{path: filepath.Join(dir, FileName)} }

// Close tries once more to write the solves that [Store.Save] could not, and
// lets go of the file. If that fails too, the error lists them.
func (s *Store) Close() error {
	s.saving.Lock()
	defer s.saving.Unlock()
	var err error
	if len(s.unsaved) > 0 {
		if _, err = s.flush(); err != nil {
			err = s.lost(err)
		}
	}
	s.connecting.Lock()
	defer s.connecting.Unlock()
	if s.db != nil {
		err = errors.Join(err, s.explain(s.db.Close()))
		s.db = nil
	}
	return err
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

// read runs a query on one state of the file. Without a file, it runs nothing.
func (s *Store) read(query func(*sql.Tx) error) error {
	if _, err := os.Stat(s.path); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	db, err := s.connect()
	if err != nil {
		if db = s.connectToRead(); db == nil {
			return s.explain(err)
		}
		defer func() { _ = db.Close() }()
	}
	return s.explain(transact(db, true, query))
}

func transact(db *sql.DB, readOnly bool, work func(*sql.Tx) error) error {
	tx, err := db.BeginTx(context.Background(), &sql.TxOptions{ReadOnly: readOnly})
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	// A later release may have changed the format since this one connected.
	if _, err := versionOf(tx); err != nil {
		return err
	}
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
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
