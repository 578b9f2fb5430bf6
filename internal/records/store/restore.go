package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"strings"

	"modernc.org/sqlite"
)

// SolvesIn returns how many solves a backup holds, or why it cannot be restored.
func (s *Store) SolvesIn(backup Backup) (solves int, err error) {
	err = readFile(s.BackupPath(backup), func(tx *sql.Tx) error {
		if err := checkIntact(tx); err != nil {
			return err
		}
		return tx.QueryRow("SELECT count(*) FROM solves WHERE session NOT IN " + deletedSessions).Scan(&solves)
	})
	if err != nil && !errors.Is(err, ErrNewer) {
		err = errors.New("this backup is damaged")
	}
	return solves, err
}

// Restore makes the records what they were in a backup. What they are now is kept
// in the file whose path it returns, if there is anything.
func (s *Store) Restore(backup Backup) (kept string, err error) {
	if _, err := s.SolvesIn(backup); err != nil {
		return "", err
	}
	// Keeping the present state may prune the backup, so it is read under another name.
	source := s.BackupPath(backup) + ".restoring"
	if err := os.Rename(s.BackupPath(backup), source); err != nil {
		return "", s.explain(err)
	}
	kept, err = s.keepPresentState()
	if err := cmp.Or(os.Rename(source, s.BackupPath(backup)), err); err != nil {
		return "", s.explain(err)
	}
	if err := s.copyFrom(s.BackupPath(backup)); err != nil {
		return kept, s.explain(err)
	}
	return kept, nil
}

// keepPresentState makes a backup or, of a damaged file, moves that aside.
func (s *Store) keepPresentState() (path string, err error) {
	if !s.exists() {
		return "", nil
	}
	if err := s.write(checkIntact); errors.Is(err, ErrDamaged) {
		return s.moveAside()
	} else if err != nil {
		return "", err
	}
	if err := s.backUpNow(beforeRestore); err != nil {
		return "", err
	}
	backups, err := s.Backups()
	for _, backup := range backups {
		if backup.Reason == beforeRestore {
			return s.BackupPath(backup), nil
		}
	}
	return "", err
}

func (s *Store) backUpNow(reason string) error {
	db, err := s.connect()
	if err != nil {
		return err
	}
	return s.backUp(db, reason)
}

func (s *Store) moveAside() (path string, err error) {
	_ = s.disconnect() // a damaged file may not close cleanly
	path = strings.TrimSuffix(s.path, ".db") + "-damaged-" + s.now().Format(backupDate+".000") + ".db"
	for _, suffix := range []string{"", "-wal", "-shm"} {
		if err := os.Rename(s.path+suffix, path+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	s.damaged.Store(false)
	return path, nil
}

// copyFrom replaces the content in one transaction, which other running copies see.
func (s *Store) copyFrom(path string) error {
	db, err := s.connect()
	if err != nil {
		return err
	}
	connection, err := db.Conn(context.Background())
	if err != nil {
		return err
	}
	err = connection.Raw(func(driver any) error {
		restore, err := driver.(interface {
			NewRestore(string) (*sqlite.Backup, error)
		}).NewRestore(address(path, url.Values{"mode": {"ro"}, "immutable": {"1"}}))
		if err != nil {
			return err
		}
		_, err = restore.Step(-1)
		return cmp.Or(err, restore.Finish())
	})
	s.history.remove(func(*undo) bool { return true })
	if err := cmp.Or(err, connection.Close(), s.disconnect()); err != nil {
		return err
	}
	_, err = s.connect() // which migrates an older backup
	return err
}

// checkIntact reads the whole file, which is too slow for a save.
func checkIntact(tx *sql.Tx) error {
	var verdict string
	err := tx.QueryRow("PRAGMA quick_check(1)").Scan(&verdict)
	if err == nil && verdict != "ok" {
		return ErrDamaged
	}
	return err
}
