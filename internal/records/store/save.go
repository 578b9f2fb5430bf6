package store

import (
	"database/sql"

	"cubist/internal/records/timing"
)

// Saved is a solve that is on disk, and where its session then stood.
type Saved struct {
	SessionStats
	Solve timing.Solve // with its lasting ID
	Bests []string     // the personal bests that it set in its event, on its input: "single", "ao5" and so on
}

// Flush writes the queued solves, and reports on one of them. It takes the same time
// however many are stored. After an error they stay queued.
func (s *Store) Flush(id int64) (Saved, error) {
	err := s.flush()
	if saved, written := s.queue.outcome(id); written {
		return saved, nil
	}
	if err == nil {
		err = ErrGone
	}
	return Saved{}, err
}

func (s *Store) flush() error {
	s.queue.flushing.Lock()
	defer s.queue.flushing.Unlock()
	queued := s.queue.snapshot()
	if len(queued) == 0 {
		return nil
	}
	saved := make([]Saved, len(queued))
	err := s.writeRecords(func(tx *sql.Tx) (err error) {
		for i := 0; i < len(queued) && err == nil; i++ {
			saved[i], err = save(tx, queued[i])
		}
		return err
	})
	if err == nil {
		s.queue.markWritten(saved)
	}
	return err
}

func save(tx *sql.Tx, q queuedSolve) (Saved, error) {
	sessions, err := listSessions(tx)
	if err != nil {
		return Saved{}, err
	}
	sessions = sessions.of(q.into.Event)
	into, gone := sessions.byID(q.into.ID)
	if gone != nil || !sessions.hasCurrent(q.input) {
		// The first solve settles which session is current.
		if gone == nil {
			err = makeCurrent(tx, into.Session, q.input)
		} else {
			into.Session, err = sessions.ensureCurrent(tx, q.slot())
		}
		if err != nil {
			return Saved{}, err
		}
		into.takes = append(into.takes, q.input)
	}
	earlier, err := sessions.stats(tx)
	if err != nil {
		return Saved{}, err
	}
	saved := Saved{Solve: q.solve}
	saved.SessionStats, err = into.stats(tx)
	if err != nil {
		return Saved{}, err
	}
	saved.add(q.solve)
	saved.Bests = PersonalBests(earlier, q.solve.Input()).BeatenBy(saved.Summary.BestsOn(q.solve.Input()))
	saved.Solve.ID, err = appendSolve(tx, into.ID, q.solve)
	if err != nil {
		return Saved{}, err
	}
	return saved, cacheSummary(tx, into.ID, saved.Summary)
}

func appendSolve(tx *sql.Tx, session int64, solve timing.Solve) (id int64, err error) {
	last, err := lastPlace(tx, session)
	if err != nil {
		return 0, err
	}
	r, err := rowOf(solve, session, last)
	if err != nil {
		return 0, err
	}
	// The solve just made is the latest, even if the system's clock has been set back.
	r.place = max(r.place, last)
	err = tx.QueryRow(insertSolve+" RETURNING id", r.values()...).Scan(&id)
	return id, err
}
