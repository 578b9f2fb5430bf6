package store

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"cubist/internal/event"
	"cubist/internal/plain"
	"cubist/internal/records/timing"
)

const deletedSessions = "(SELECT session FROM session_states WHERE deleted IS NOT NULL)"

// AllLogs returns the sessions that hold a solve, with their solves. With an error,
// they hold all that could be read, and the error says what could not.
func (s *Store) AllLogs() ([]timing.Log, error) {
	found := readableLogs{path: s.path, sessions: map[int64]timing.Session{}, solves: map[int64][]placedSolve{}}
	queued, err := s.readWithQueue(found.read)
	if errors.Is(err, ErrDamaged) && found.loss != "" {
		err = fmt.Errorf("%s: %w", found.loss, err)
	}
	var logs []timing.Log
	for _, id := range slices.Sorted(maps.Keys(found.solves)) {
		placed := found.solves[id]
		slices.SortFunc(placed, func(a, b placedSolve) int {
			return cmp.Or(cmp.Compare(a.place, b.place), cmp.Compare(a.solve.ID, b.solve.ID))
		})
		log := timing.Log{Session: found.session(id), Solves: make([]timing.Solve, len(placed))}
		for i := range placed {
			log.Solves[i] = *placed[i].solve
		}
		logs = append(logs, log)
	}
	for _, q := range queued {
		i := slices.IndexFunc(logs, func(log timing.Log) bool { return log.ID == q.into.ID })
		if i < 0 {
			i, logs = len(logs), append(logs, timing.Log{Session: q.into})
		}
		logs[i].Solves = append(logs[i].Solves, q.solve)
	}
	return logs, err
}

type placedSolve struct {
	place int64
	solve *timing.Solve
}

// readableLogs is what can be read of the file, row by row and without its index.
type readableLogs struct {
	path     string
	sessions map[int64]timing.Session
	solves   map[int64][]placedSolve // by session
	loss     string
}

func (l *readableLogs) session(id int64) timing.Session {
	return cmp.Or(l.sessions[id], timing.Session{ID: id, Name: fmt.Sprint("Session ", id), Event: event.Cube(3)})
}

func (l *readableLogs) add(r *row) error {
	solve, err := r.checkedSolve()
	if err == nil {
		l.solves[r.session] = append(l.solves[r.session], placedSolve{r.place, &solve})
	}
	return err
}

func (l *readableLogs) read(tx *sql.Tx) error {
	var session timing.Session
	unnamed := eachReadableRow(tx, "sessions", allRows, "id, name, puzzle", []any{&session.ID, &session.Name, &session.Event}, func() error {
		l.sessions[session.ID] = session
		return nil
	})
	var r row
	gaps := eachReadableRow(tx, "solves", allRows, solveColumns, r.fields(), func() error { return l.add(&r) })
	unlinked, noneLost := unlinkedRows(l.path, gaps)
	for _, r := range unlinked {
		_ = l.add(&r) // it has been checked
	}
	var losses []string
	if noneLost {
		losses = append(losses, "a page, but found every solve")
	} else if len(gaps) > 0 {
		losses = append(losses, l.missingSolves(tx))
	}
	if len(unnamed) > 0 {
		losses = append(losses, "the names and events of some sessions")
	}
	deleted, err := queryIDs(tx, "SELECT * FROM "+deletedSessions)
	if err != nil {
		losses = append(losses, "which sessions were deleted")
	}
	for _, id := range deleted {
		delete(l.solves, id)
	}
	if len(losses) > 0 {
		l.loss = "could not read " + strings.Join(losses, ", nor ")
		return ErrDamaged
	}
	return nil
}

// missingSolves counts what is lost by the index, if that can be read.
func (l *readableLogs) missingSolves(tx *sql.Tx) string {
	var missing []string
	err := eachRow(tx, func(rows *sql.Rows) error {
		var id int64
		var count int
		err := rows.Scan(&id, &count)
		if lost := count - len(l.solves[id]); lost > 0 {
			missing = append(missing, timing.Count(lost, "solve")+" of "+plain.Line(l.session(id).Name))
		}
		return err
	}, "SELECT session, count(*) FROM solves INDEXED BY solves_in_order GROUP BY session")
	if err != nil || len(missing) == 0 {
		return "some solves"
	}
	return strings.Join(missing, ", ")
}
