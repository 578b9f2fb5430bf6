package store

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// What can keep the store from its file. Each says briefly what to do, and is
// followed by the file's path, so that a narrow screen cuts only the path.
var (
	ErrFull     = errors.New("the disk is full; free some space")
	ErrReadOnly = errors.New("the data folder cannot be written; check its permissions")
	ErrDisk     = errors.New("the disk failed or is full; check it, or free some space")
	ErrBusy     = errors.New("another program keeps the records locked; close it")
	ErrDamaged  = errors.New("the records file is damaged; run 'cubist times repair'")
	ErrNewer    = errors.New("the records are from a newer cubist; update this one")
)

// ErrRefused is the answer of [Store.Queue] for a solve that it will never write.
var ErrRefused = errors.New("this solve cannot be kept")

// ErrGone is the answer for a solve or a session that is no longer there.
var ErrGone = errors.New("it has been deleted meanwhile")

// ErrOtherEvent is the answer for solves that would leave their event.
var ErrOtherEvent = errors.New("a solve stays in its event")

// explain puts a failure of the file in plain words.
func (s *Store) explain(err error) error {
	var cause error
	switch code := codeOf(err); {
	case errors.Is(err, ErrDamaged), code == sqlite3.SQLITE_CORRUPT, code == sqlite3.SQLITE_NOTADB:
		s.damaged.Store(true)
		cause = ErrDamaged
	case errors.Is(err, ErrNewer):
		cause = ErrNewer
	case errors.Is(err, syscall.ENOSPC), code == sqlite3.SQLITE_FULL:
		cause = ErrFull
	case errors.As(err, new(*fs.PathError)), code == sqlite3.SQLITE_READONLY, code == sqlite3.SQLITE_CANTOPEN:
		cause = ErrReadOnly
	case code == sqlite3.SQLITE_IOERR:
		cause = ErrDisk
	case code == sqlite3.SQLITE_BUSY:
		cause = ErrBusy
	default:
		return err
	}
	return fmt.Errorf("%w (%s)", cause, s.path)
}

// codeOf returns SQLite's primary result code, or 0 for an error from elsewhere.
func codeOf(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff
	}
	return 0
}

// isBadRow reports whether SQLite refused the values of a row.
func isBadRow(err error) bool {
	return codeOf(err) == sqlite3.SQLITE_CONSTRAINT || codeOf(err) == sqlite3.SQLITE_MISMATCH
}
