package store

import (
	"database/sql"
	"errors"
	"slices"
	"time"

	"cubist/internal/records/timing"
)

// maxUndos is how many changes can be taken back.
const maxUndos = 1000

// ErrNoChange is the answer of [Store.Undo] when there is nothing to take back.
var ErrNoChange = errors.New("there is nothing to undo")

// undo takes back one change to a solve, and touches nothing else of it.
type undo struct {
	solve, session int64
	vacated        int64 // the place of a solve that was deleted
	do             func(*sql.Tx) error
}

// SetPenalty gives a saved solve another penalty.
func (s *Store) SetPenalty(solve int64, penalty timing.Penalty) error {
	if err := (timing.Solve{Penalty: penalty}).Check(); err != nil {
		return err
	}
	return set(s, solve, "penalty", time.Duration(penalty).Milliseconds())
}

// SetComment gives a saved solve another comment.
func (s *Store) SetComment(solve int64, comment string) error {
	if err := (timing.Solve{Comment: comment}).Check(); err != nil {
		return err
	}
	return set(s, solve, "comment", comment)
}

func set[T int64 | string](s *Store, solve int64, column string, value T) error {
	update := func(tx *sql.Tx, value T) error {
		return required(tx.QueryRow("UPDATE solves SET "+column+" = ? WHERE id = ? RETURNING id", value, solve).Scan(new(int64)))
	}
	return s.change(func(tx *sql.Tx) (undo, error) {
		var was T
		back := undo{solve: solve, do: func(tx *sql.Tx) error { return update(tx, was) }}
		if err := tx.QueryRow("SELECT session, "+column+" FROM solves WHERE id = ?", solve).Scan(&back.session, &was); err != nil {
			return back, required(err)
		}
		return back, update(tx, value)
	})
}

// Delete takes a solve out of the records.
func (s *Store) Delete(solve int64) error {
	return s.change(func(tx *sql.Tx) (undo, error) {
		var r row
		err := required(tx.QueryRow("DELETE FROM solves WHERE id = ? RETURNING "+solveColumns, solve).Scan(r.fields()...))
		return undo{solve, r.session, r.place, func(tx *sql.Tx) error {
			_, err := tx.Exec(insertSolve, r.values()...)
			return err
		}}, err
	})
}

// change writes a change to a solve, and remembers the way back.
func (s *Store) change(do func(*sql.Tx) (undo, error)) error {
	var back undo
	err := s.write(func(tx *sql.Tx) (err error) {
		if back, err = do(tx); err != nil {
			return err
		}
		return refresh(tx, back.session)
	})
	if err == nil {
		s.undoing.Lock()
		defer s.undoing.Unlock()
		s.undos = append(s.undos[max(0, len(s.undos)+1-maxUndos):], &back)
	}
	return err
}

// Undo takes back the last change that this store has made to a solve of the
// session, and returns that solve's ID.
func (s *Store) Undo(session int64) (solve int64, err error) {
	back := s.lastUndo(session)
	if back == nil {
		return 0, ErrNoChange
	}
	err = s.write(func(tx *sql.Tx) error {
		if err := back.do(tx); err != nil {
			return err
		}
		return refresh(tx, session)
	})
	if err == nil || errors.Is(err, ErrGone) { // after any other failure it can be tried again
		s.undoing.Lock()
		defer s.undoing.Unlock()
		s.undos = slices.DeleteFunc(s.undos, func(u *undo) bool { return u == back })
	}
	return back.solve, err
}

// CanUndo reports whether a session has a change to take back. It never waits for the disk.
func (s *Store) CanUndo(session int64) bool { return s.lastUndo(session) != nil }

func (s *Store) lastUndo(session int64) *undo {
	s.undoing.Lock()
	defer s.undoing.Unlock()
	for _, back := range slices.Backward(s.undos) {
		if back.session == session {
			return back
		}
	}
	return nil
}
