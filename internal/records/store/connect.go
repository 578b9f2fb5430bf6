package store

import (
	"database/sql"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"time"

	sqlite3 "modernc.org/sqlite/lib"
)

// busyTimeout is how long to wait for another copy of the program to finish writing.
const busyTimeout = 30 * time.Second

// connect returns the open database. It makes one if there is none, and migrates an older one.
func (s *Store) connect() (*sql.DB, error) {
	s.connecting.Lock()
	defer s.connecting.Unlock()
	if s.db != nil {
		return s.db, nil
	}
	if err := os.MkdirAll(filepath.Dir(s.path), 0o700); err != nil {
		return nil, err
	}
	db, err := sql.Open("sqlite", address(s.path, url.Values{"_txlock": {"immediate"}, "_pragma": {
		fmt.Sprintf("busy_timeout(%d)", busyTimeout.Milliseconds()), "synchronous(FULL)", "foreign_keys(ON)",
	}}))
	if err != nil {
		return nil, err
	}
	// SQLite does not wait by itself when two copies make the file at the same moment.
	const pause = 10 * time.Millisecond
	deadline := time.Now().Add(busyTimeout)
	for err = s.migrate(db); codeOf(err) == sqlite3.SQLITE_BUSY && time.Now().Before(deadline); err = s.migrate(db) {
		time.Sleep(pause)
	}
	if err != nil {
		_ = db.Close()
		return nil, err
	}
	s.db = db
	return db, nil
}

func (s *Store) disconnect() error {
	s.connecting.Lock()
	defer s.connecting.Unlock()
	if s.db == nil {
		return nil
	}
	err := s.db.Close()
	s.db = nil
	return err
}

// connectToRead opens a file that cannot be written or migrated, as on a full disk,
// in a read-only folder or after damage, so that it can still be seen and exported.
func connectToRead(path string) (*sql.DB, error) {
	// With writable_schema, SQLite also reads a file that has lost its end.
	options := url.Values{"mode": {"ro"}, "_pragma": {"writable_schema(ON)", "temp_store(MEMORY)"}}
	if log, err := os.Stat(path + "-wal"); err != nil || log.Size() == 0 {
		options.Set("immutable", "1") // or SQLite would need to put a log beside it
	}
	db, err := sql.Open("sqlite", address(path, options))
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	format, err := readFormat(db)
	if err == nil && format == 0 {
		err = ErrDamaged
	}
	if err == nil {
		err = migrateInMemory(db, format)
	}
	if err != nil {
		_ = db.Close()
		return nil, err
	}
	return db, nil
}

// readFile runs a query on a file that it leaves as it is.
func readFile(path string, query func(*sql.Tx) error) error {
	db, err := connectToRead(path)
	if err != nil {
		return err
	}
	defer func() { _ = db.Close() }()
	return transact(db, true, query)
}

func address(path string, options url.Values) string {
	return "file:" + (&url.URL{Path: filepath.ToSlash(path)}).EscapedPath() + "?" + options.Encode()
}
