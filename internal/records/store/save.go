package store

import (
	"database/sql"
	"fmt"

	"cubist/internal/records/timing"
)

// Saved is a solve that is on disk, and where its session now stands.
type Saved struct {
	Standing
	Solve timing.Solve // with its ID
	Bests []string     // the personal bests that it set: "single", "ao5" and so on
}

// Save adds a solve to the current session for a cube of that size. It takes the
// same time however many solves are stored.
//
// A solve that cannot be written is kept, and is written with the next one or by
// [Store.Close]. So do not save it again. Only one that gets [ErrRefused] is dropped.
func (s *Store) Save(size int, input Input, solve timing.Solve) (Saved, error) {
	if err := solve.Check(); err != nil {
		return Saved{}, fmt.Errorf("%w: %w", ErrRefused, err)
	}
	s.saving.Lock()
	defer s.saving.Unlock()
	s.unsaved = append(s.unsaved, unsavedSolve{size: size, input: input, solve: solve})
	saved, err := s.flush()
	if err != nil {
		s.unsaved[len(s.unsaved)-1].session = s.sessionFor(size, input)
	}
	return saved, err
}

// flush writes the unsaved solves, and reports on the last.
func (s *Store) flush() (saved Saved, err error) {
	err = s.write(func(tx *sql.Tx) error {
		for _, next := range s.unsaved {
			if saved, err = save(tx, next); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return Saved{}, err
	}
	s.unsaved = nil
	return saved, nil
}

// destination returns the session that a solve was made in, which is stored if it is new.
func destination(tx *sql.Tx, next unsavedSolve) (timing.Session, error) {
	if next.session.ID > 0 {
		return next.session, nil
	}
	session, err := currentSession(tx, next.size, next.input)
	if err == nil {
		err = use(tx, next.size, next.input, &session)
	}
	return session, err
}

func save(tx *sql.Tx, next unsavedSolve) (Saved, error) {
	session, err := destination(tx, next)
	if err != nil {
		return Saved{}, err
	}
	before, err := standingOf(tx, session)
	if err != nil {
		return Saved{}, err
	}
	var lastPlace int64
	if err := tx.QueryRow("SELECT coalesce(max(place), 0) FROM solves WHERE session = ?", session.ID).Scan(&lastPlace); err != nil {
		return Saved{}, err
	}
	r, err := rowOf(next.solve, session.ID, lastPlace)
	if err != nil {
		return Saved{}, err
	}
	// The solve just made is the latest, even if the system's clock has been set back.
	r.place = max(r.place, lastPlace)
	saved := Saved{Standing: Standing{session, before.Summary.With(next.solve)}, Solve: next.solve}
	saved.Bests = saved.Summary.Beats(before.Summary)
	if err := tx.QueryRow(insertSolve+" RETURNING id", r.values()...).Scan(&saved.Solve.ID); err != nil {
		return Saved{}, err
	}
	return saved, cacheSummary(tx, session.ID, saved.Summary)
}
