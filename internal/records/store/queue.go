package store

import (
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"cubist/internal/plain"
	"cubist/internal/records/timing"
)

// queue holds the solves on their way to the disk. Until they are there, they and
// any session that is made for them go by negative IDs, which stay valid for the run.
type queue struct {
	flushing sync.Mutex // held while solves are both here and in a transaction

	mutex    sync.Mutex // never held while waiting for the disk
	solves   []queuedSolve
	lastID   int64
	written  map[int64]Saved
	standIns []slot // the first is session -1
}

type queuedSolve struct {
	into  timing.Session
	input Input
	solve timing.Solve
}

func (q queuedSolve) slot() slot { return slot{q.into.Event.Canonical(), q.input} }

// Queue takes a new solve for a session, or for the current one of its event if the
// session has no ID. It never waits. From now on every reading shows the solve, and
// [Store.Flush] or [Store.Close] writes it. The only error is [ErrRefused].
func (s *Store) Queue(into timing.Session, input Input, solve timing.Solve) (id int64, err error) {
	if into.Event == "" {
		return 0, fmt.Errorf("%w: it has no event", ErrRefused)
	}
	if err := errors.Join(solve.Check(), checkInput(input, into.Event)); err != nil {
		return 0, fmt.Errorf("%w: %w", ErrRefused, err)
	}
	q := &s.queue
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.lastID--
	solve.ID = q.lastID
	q.solves = append(q.solves, queuedSolve{into, input, solve})
	return solve.ID, nil
}

// Waiting reports whether a queued solve is not on disk yet. It never waits.
func (s *Store) Waiting(id int64) bool {
	return slices.ContainsFunc(s.queue.snapshot(), func(q queuedSolve) bool { return q.solve.ID == id })
}

func (q *queue) snapshot() []queuedSolve {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	return slices.Clone(q.solves)
}

// markWritten takes the first solves off the queue.
func (q *queue) markWritten(saved []Saved) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if q.written == nil {
		q.written = map[int64]Saved{}
	}
	for i := range saved {
		q.written[q.solves[i].solve.ID] = saved[i]
	}
	q.solves = q.solves[len(saved):]
}

func (q *queue) outcome(id int64) (Saved, bool) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	saved, ok := q.written[id]
	return saved, ok
}

// storedID returns the ID under which a solve is in the file, if it is.
func (q *queue) storedID(id int64) int64 {
	if saved, ok := q.outcome(id); ok {
		return saved.Solve.ID
	}
	return id
}

// standIn returns the session that a slot has before its first solve is written.
func (q *queue) standIn(wanted slot) timing.Session {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if !slices.Contains(q.standIns, wanted) {
		q.standIns = append(q.standIns, wanted)
	}
	return timing.Session{ID: int64(-1 - slices.Index(q.standIns, wanted)), Name: wanted.defaultName(), Event: wanted.event}
}

func (q *queue) slotOf(standIn int64) slot {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	return q.standIns[-1-standIn]
}

// storedSessionID returns the ID under which a session is in the file, if it is.
func (s *Store) storedSessionID(tx *sql.Tx, id int64) (int64, error) {
	if id >= 0 {
		return id, nil
	}
	sessions, err := listSessions(tx)
	if err != nil {
		return id, err
	}
	current, err := sessions.current(tx, s.queue.slotOf(id))
	if current.ID == 0 {
		return id, err
	}
	return current.ID, err
}

// readWithQueue runs a query, and returns the solves that are not in the state that
// it sees, each with the session that it will go to. It does so even if the query fails.
func (s *Store) readWithQueue(query func(*sql.Tx) error) ([]queuedSolve, error) {
	s.queue.flushing.Lock()
	unlock := sync.OnceFunc(s.queue.flushing.Unlock)
	defer unlock()
	queued := s.queue.snapshot()
	err := s.read(func(tx *sql.Tx) error {
		unlock() // the transaction has its state, and a long reading must hold up no save
		if err := findSessions(tx, queued); err != nil {
			return err
		}
		return query(tx)
	})
	s.giveStandIns(queued)
	return queued, err
}

func findSessions(tx *sql.Tx, queued []queuedSolve) error {
	if len(queued) == 0 {
		return nil
	}
	sessions, err := listSessions(tx)
	if err != nil {
		return err
	}
	for i, q := range queued {
		found, gone := sessions.of(q.into.Event).byID(q.into.ID)
		if gone != nil {
			found, err = sessions.current(tx, q.slot())
		}
		if err != nil {
			return err
		}
		queued[i].into.ID = found.ID
		if found.ID != 0 {
			queued[i].into = found.Session
		}
	}
	return nil
}

func (s *Store) giveStandIns(queued []queuedSolve) {
	for i, q := range queued {
		if q.into.ID <= 0 {
			queued[i].into = s.queue.standIn(q.slot())
		}
	}
}

func solvesIn(session int64, queued []queuedSolve) (solves []timing.Solve) {
	for _, q := range queued {
		if q.into.ID == session {
			solves = append(solves, q.solve)
		}
	}
	return solves
}

// listLost lists the queued solves after the cause, since that is the last that is seen of them.
func (s *Store) listLost(cause error) error {
	queued := s.queue.snapshot()
	s.giveStandIns(queued)
	var list strings.Builder
	for _, q := range queued {
		line := fmt.Sprintf("%s  %s  %s", q.into.Name, q.solve, q.solve.Scramble)
		list.WriteString("\n  " + strings.TrimSpace(plain.Line(line)))
	}
	return fmt.Errorf("%w\n%s could not be saved:%s", cause, timing.Count(len(queued), "solve"), &list)
}
