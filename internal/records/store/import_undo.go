package store

import (
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"time"

	"cubist/internal/plain"
	"cubist/internal/records/timing"
)

// ErrNoImport is the answer when there is no import to take back.
var ErrNoImport = errors.New("there is no import to take back")

// PastImport is an import that can be taken back.
type PastImport struct {
	Name             string
	Date             time.Time
	Added, Completed int // solves
	Kept             int // of the added: edited or moved since, and so not taken back

	id               int64
	solves, sessions idRange // that it made
}

// String returns a phrase such as "the import of a.txt on 2026-01-31 18:30 (5 solves)".
func (p PastImport) String() string {
	counts := timing.Count(p.Added, "solve")
	if p.Completed > 0 {
		counts += fmt.Sprintf(", and what it changed in %d more", p.Completed)
	}
	if p.Kept > 0 {
		counts += fmt.Sprintf("; but for %d that you have changed since", p.Kept)
	}
	return fmt.Sprintf("the import of %s on %s (%s)", plain.Line(p.Name), p.Date.Format("2006-01-02 15:04"), counts)
}

// LastImport returns the import that [Store.UndoImport] would take back, or [ErrNoImport].
func (s *Store) LastImport() (last PastImport, err error) {
	err = s.read(func(tx *sql.Tx) error {
		last, err = lastImport(tx)
		return err
	})
	if err == nil && last.id == 0 {
		err = ErrNoImport
	}
	return last, err
}

// UndoImport takes back the last import, even that of an earlier run, after making a
// backup. Solves that were made, edited or moved since stay, and so do their sessions.
func (s *Store) UndoImport() (last PastImport, err error) {
	if err := s.flush(); err != nil {
		return last, err
	}
	if _, err := s.LastImport(); err != nil {
		return last, err
	}
	if err := s.backUpNow(beforeUndo); err != nil {
		return last, s.explain(err)
	}
	err = s.writeRecords(func(tx *sql.Tx) error {
		last, err = lastImport(tx)
		if err != nil {
			return err
		}
		return last.takeBack(tx)
	})
	if err == nil {
		s.history.remove(func(u *undo) bool {
			return last.solves.holds(u.solve) || slices.ContainsFunc(u.sessions, last.sessions.holds)
		})
	}
	return last, err
}

func lastImport(tx *sql.Tx) (p PastImport, err error) {
	var date int64
	err = tx.QueryRow(`SELECT id, name, date, first_solve, last_solve, first_session, last_session,
		(SELECT count(*) FROM before_import WHERE import = imports.id),
		(SELECT count(*) FROM originals WHERE solve BETWEEN first_solve AND last_solve) FROM imports ORDER BY id DESC LIMIT 1`).
		Scan(&p.id, &p.Name, &date, &p.solves.first, &p.solves.last, &p.sessions.first, &p.sessions.last, &p.Completed, &p.Kept)
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrNoImport
	}
	p.Date, p.Added = time.UnixMilli(date), int(p.solves.last-p.solves.first+1)
	return p, err
}

func (p PastImport) takeBack(tx *sql.Tx) error {
	const restore = ` SET (place, date, time, penalty, scramble, comment, details) = (was.place, was.date, was.time, was.penalty, was.scramble, was.comment, was.details)
		FROM before_import AS was WHERE import = ?5 AND was.id = kept.id AND was.id NOT IN (SELECT solve FROM originals);`
	const emptied = `(SELECT id FROM sessions WHERE id BETWEEN ?3 AND ?4
		AND NOT EXISTS (SELECT 1 FROM solves WHERE session = sessions.id) AND id NOT IN (SELECT session FROM bin));`
	err := execute(tx, `DELETE FROM solves WHERE id BETWEEN ?1 AND ?2 AND id NOT IN (SELECT solve FROM originals);
		DELETE FROM bin WHERE id BETWEEN ?1 AND ?2 AND id NOT IN (SELECT solve FROM originals);
		UPDATE solves AS kept`+restore+`
		UPDATE bin AS kept`+restore+`
		DELETE FROM before_import WHERE import = ?5;
		DELETE FROM imports WHERE id = ?5;
		DELETE FROM statistics WHERE session IN `+emptied+`
		DELETE FROM session_states WHERE session IN `+emptied+`
		DELETE FROM current_sessions WHERE session IN `+emptied+`
		DELETE FROM sessions WHERE id IN `+emptied,
		p.solves.first, p.solves.last, p.sessions.first, p.sessions.last, p.id)
	if err != nil {
		return err
	}
	return refreshAll(tx)
}
