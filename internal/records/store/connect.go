package store

import (
	"database/sql"
	_ "embed"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"time"

	sqlite3 "modernc.org/sqlite/lib"
)

//go:embed schema.sql
var schema string

const (
	schemaVersion = 1
	applicationID = 0x43554245 // "CUBE"

	// patience is how long to wait for another copy of the program to finish writing.
	patience = 30 * time.Second
)

// connect returns the open database, and makes it if there is none.
func (s *Store) connect() (*sql.DB, error) {
	s.connecting.Lock()
	defer s.connecting.Unlock()
	if s.db != nil {
		return s.db, nil
	}
	if err := os.MkdirAll(filepath.Dir(s.path), 0o700); err != nil {
		return nil, err
	}
	db, err := s.open(url.Values{"_txlock": {"immediate"}, "_pragma": {
		fmt.Sprintf("busy_timeout(%d)", patience.Milliseconds()), "synchronous(FULL)", "foreign_keys(ON)",
	}})
	if err != nil {
		return nil, err
	}
	// SQLite does not wait by itself when two copies make the file at the same moment.
	const pause = 10 * time.Millisecond
	deadline := time.Now().Add(patience)
	for err = prepare(db); codeOf(err) == sqlite3.SQLITE_BUSY && time.Now().Before(deadline); err = prepare(db) {
		time.Sleep(pause)
	}
	if err != nil {
		_ = db.Close()
		return nil, err
	}
	s.db = db
	return db, nil
}

// connectToRead opens the file where SQLite cannot put its log beside it, as on a
// full disk or in a read-only folder, so that the records can still be seen and
// exported. It returns nil if that would miss anything.
func (s *Store) connectToRead() *sql.DB {
	if log, err := os.Stat(s.path + "-wal"); err == nil && log.Size() > 0 {
		return nil
	}
	db, err := s.open(url.Values{"mode": {"ro"}, "immutable": {"1"}})
	if err != nil {
		return nil
	}
	if version, err := readVersion(db); err != nil || version != schemaVersion {
		_ = db.Close()
		return nil
	}
	return db
}

func (s *Store) open(options url.Values) (*sql.DB, error) {
	address := url.URL{Path: filepath.ToSlash(s.path)}
	return sql.Open("sqlite", "file:"+address.EscapedPath()+"?"+options.Encode())
}

// prepare gives an empty database its tables. It writes to no other.
func prepare(db *sql.DB) error {
	if version, err := readVersion(db); err != nil || version == schemaVersion {
		return err
	}
	if _, err := db.Exec("PRAGMA journal_mode = WAL"); err != nil {
		return err
	}
	return transact(db, false, func(tx *sql.Tx) error {
		if version, err := versionOf(tx); err != nil || version == schemaVersion {
			return err
		}
		_, err := tx.Exec(fmt.Sprintf("%s PRAGMA application_id = %d; PRAGMA user_version = %d", schema, applicationID, schemaVersion))
		return err
	})
}

// readVersion returns the format of a database, which is 0 only for an empty one.
func readVersion(db *sql.DB) (version int, err error) {
	err = transact(db, true, func(tx *sql.Tx) error {
		var application, tables int
		err := tx.QueryRow("SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version, pragma_application_id").
			Scan(&version, &application, &tables)
		if err == nil && tables+version != 0 && (application != applicationID || version < 1) {
			return ErrDamaged
		}
		return err
	})
	return version, err
}

func versionOf(tx *sql.Tx) (version int, err error) {
	if err = tx.QueryRow("PRAGMA user_version").Scan(&version); err == nil && version > schemaVersion {
		err = ErrNewer
	}
	return version, err
}
