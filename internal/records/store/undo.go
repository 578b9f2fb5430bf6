package store

import (
	"cmp"
	"database/sql"
	"errors"
	"slices"
	"sync"
)

// maxUndos is how many changes can be taken back.
const maxUndos = 1000

// AnySession asks for the last change of all.
const AnySession int64 = 0

// ErrNoChange is the answer of [Store.Undo] when there is nothing to take back.
var ErrNoChange = errors.New("there is nothing to undo")

// errGrown is the answer of an undo that would also take along solves made since.
var errGrown = errors.New("the session has gained solves since")

// undo takes back one change, and touches nothing else.
type undo struct {
	what     string  // such as "the deletion of 2 solves"
	solve    int64   // one of those that were changed, if any
	sessions []int64 // that were changed
	do       func(*sql.Tx) error
}

// history is the changes of this run, oldest first.
type history struct {
	mutex sync.Mutex // never held while waiting for the disk
	undos []*undo
}

// change writes the queued solves and then a change, and remembers the way back.
func (s *Store) change(do func(*sql.Tx) (undo, error)) error {
	if err := s.flush(); err != nil {
		return err
	}
	var back undo
	err := s.writeRecords(func(tx *sql.Tx) (err error) {
		back, err = do(tx)
		return err
	})
	if err == nil && back.do != nil {
		s.history.add(&back)
	}
	return err
}

// unlessGrown guards the way back from a change to a whole session.
func unlessGrown(tx *sql.Tx, session int64, back func(*sql.Tx) error) (func(*sql.Tx) error, error) {
	count := func(tx *sql.Tx) (solves int, err error) {
		err = tx.QueryRow("SELECT count(*) FROM solves WHERE session = ?", session).Scan(&solves)
		return solves, err
	}
	then, err := count(tx)
	return func(tx *sql.Tx) error {
		if now, err := count(tx); err != nil || now > then {
			return cmp.Or(err, errGrown)
		}
		return back(tx)
	}, err
}

// Undo takes back the last change that this store has made to a session or to its
// solves, and returns the ID of a solve that it concerned, or 0.
func (s *Store) Undo(session int64) (solve int64, err error) {
	back := s.history.last(session)
	if back == nil {
		return 0, ErrNoChange
	}
	if err := s.flush(); err != nil {
		return 0, err
	}
	err = s.writeRecords(back.do)
	if err == nil || errors.Is(err, ErrGone) || errors.Is(err, errGrown) { // after any other failure it can be tried again
		s.history.remove(func(u *undo) bool { return u == back })
	}
	return back.solve, err
}

// CanUndo reports whether a session has a change to take back. It never waits.
func (s *Store) CanUndo(session int64) bool { return s.history.last(session) != nil }

// NextUndo names what [Store.Undo] would take back, such as "the deletion of 2 solves". It never waits.
func (s *Store) NextUndo(session int64) string {
	if back := s.history.last(session); back != nil {
		return back.what
	}
	return ""
}

func (h *history) add(back *undo) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.undos = append(h.undos[max(0, len(h.undos)+1-maxUndos):], back)
}

func (h *history) remove(unwanted func(*undo) bool) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.undos = slices.DeleteFunc(h.undos, unwanted)
}

func (h *history) last(session int64) *undo {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for _, back := range slices.Backward(h.undos) {
		if session == AnySession || slices.Contains(back.sessions, session) {
			return back
		}
	}
	return nil
}

func (h *history) solves() (ids idList) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for _, back := range h.undos {
		ids = append(ids, back.solve)
	}
	return ids
}
