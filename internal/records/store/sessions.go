package store

import (
	"database/sql"
	"errors"
	"slices"

	"cubist/internal/event"
	"cubist/internal/records/timing"
)

// Input is what solves are made on. Each has its own current session for each size.
type Input string

// The inputs.
const (
	Keyboard Input = "keyboard"
	Physical Input = "physical"
)

// Standing is a session with its statistics.
type Standing struct {
	timing.Session
	Summary timing.Summary
}

// Sessions returns every session, in the order in which they were made. Here and
// below, solves that wait for the disk count, and their sessions come even with an error.
func (s *Store) Sessions() (standings []Standing, err error) {
	unsaved, err := s.readBeside(func(tx *sql.Tx) error {
		sessions, err := allSessions(tx)
		if err != nil {
			return err
		}
		standings = make([]Standing, len(sessions))
		for i, session := range sessions {
			if standings[i], err = standingOf(tx, session); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		standings = nil
	}
	for _, waiting := range unsaved {
		i := slices.IndexFunc(standings, func(s Standing) bool { return s.ID == waiting.session.ID })
		if i < 0 {
			i, standings = len(standings), append(standings, Standing{Session: waiting.session})
		}
		standings[i].Summary = standings[i].Summary.With(waiting.solve)
	}
	return standings, err
}

// Current returns the session that takes the next solve of a cube of that size.
// Until its first solve it may have no ID. It takes the same time however many
// solves are stored, and returns an empty session along with an error.
func (s *Store) Current(size int, input Input) (Standing, error) {
	standing := Standing{Session: defaultSession(size, input)}
	unsaved, err := s.readBeside(func(tx *sql.Tx) error {
		session, err := currentSession(tx, size, input)
		if err == nil && session.ID != 0 {
			standing, err = standingOf(tx, session)
		}
		return err
	})
	for _, waiting := range unsaved {
		if standing.ID == 0 && waiting.size == size && waiting.input == input {
			standing.Session = waiting.session
		}
	}
	standing.Summary = standing.Summary.With(solvesIn(standing.ID, unsaved)...)
	return standing, err
}

// InUse returns, for each session that takes new solves, the inputs that they come from.
func (s *Store) InUse() (map[int64][]Input, error) {
	inputs := map[int64][]Input{}
	return inputs, s.read(func(tx *sql.Tx) error {
		return eachRow(tx, func(rows *sql.Rows) error {
			var session int64
			var input Input
			err := rows.Scan(&session, &input)
			inputs[session] = append(inputs[session], input)
			return err
		}, "SELECT session, input FROM current ORDER BY input")
	})
}

// Newest returns the IDs of the latest solve of all and of its session, or zeros.
// A solve that waits for the disk has no ID, but has a session. One that
// [Store.Undo] can bring back counts too.
func (s *Store) Newest() (solve, session int64, err error) {
	var place int64
	unsaved, err := s.readBeside(func(tx *sql.Tx) error {
		return optional(tx.QueryRow(`SELECT id, session, place FROM solves WHERE id IN (
			SELECT (SELECT id FROM solves WHERE session = sessions.id ORDER BY place DESC, id DESC LIMIT 1) FROM sessions)
			ORDER BY place DESC, id DESC LIMIT 1`).Scan(&solve, &session, &place))
	})
	if len(unsaved) > 0 {
		return 0, unsaved[len(unsaved)-1].session.ID, err
	}
	s.undoing.Lock()
	defer s.undoing.Unlock()
	for _, back := range s.undos {
		if back.vacated > place {
			solve, session, place = back.solve, back.session, back.vacated
		}
	}
	return solve, session, err
}

// Use makes a session the current one for a size and an input, and returns it. A
// session without an ID is made first.
func (s *Store) Use(size int, input Input, session timing.Session) (timing.Session, error) {
	err := s.write(func(tx *sql.Tx) error { return use(tx, size, input, &session) })
	return session, err
}

// Rename gives a session another name.
func (s *Store) Rename(session int64, name string) error {
	if session < 0 {
		return errors.New("this session cannot be renamed until its solves are saved")
	}
	return s.write(func(tx *sql.Tx) error {
		return required(tx.QueryRow("UPDATE sessions SET name = ? WHERE id = ? RETURNING id", name, session).Scan(&session))
	})
}

func use(tx *sql.Tx, size int, input Input, session *timing.Session) error {
	if err := ensureSession(tx, session); err != nil {
		return err
	}
	_, err := tx.Exec("REPLACE INTO current VALUES (?, ?, ?)", size, string(input), session.ID)
	return err
}

// ensureSession stores a session that has no ID yet.
func ensureSession(tx *sql.Tx, session *timing.Session) error {
	if session.ID < 0 { // a default session, which may have been stored since it was listed
		session.ID = 0
		err := tx.QueryRow("SELECT id FROM sessions WHERE name = ? AND puzzle = ? ORDER BY id", session.Name, string(session.Event)).Scan(&session.ID)
		if err := optional(err); err != nil {
			return err
		}
	}
	if session.ID != 0 {
		return nil
	}
	return tx.QueryRow("INSERT INTO sessions (name, puzzle) VALUES (?, ?) RETURNING id",
		session.Name, string(session.Event)).Scan(&session.ID)
}

func defaultSession(size int, input Input) timing.Session {
	puzzle := event.Cube(size)
	if input == Keyboard {
		return timing.Session{Name: puzzle.Name() + " keyboard", Event: puzzle}
	}
	return timing.Session{Name: puzzle.Name(), Event: puzzle}
}

// currentSession returns the chosen session or else the default one, which an
// import from another computer may have brought.
func currentSession(tx *sql.Tx, size int, input Input) (timing.Session, error) {
	session := defaultSession(size, input)
	err := tx.QueryRow(`SELECT id, name, puzzle FROM sessions WHERE id = coalesce(
		(SELECT session FROM current WHERE size = ? AND input = ?),
		(SELECT min(id) FROM sessions WHERE name = ? AND puzzle = ?))`,
		size, string(input), session.Name, string(session.Event)).Scan(&session.ID, &session.Name, &session.Event)
	return session, optional(err)
}

func allSessions(tx *sql.Tx) (sessions []timing.Session, err error) {
	err = eachRow(tx, func(rows *sql.Rows) error {
		var session timing.Session
		err := rows.Scan(&session.ID, &session.Name, &session.Event)
		sessions = append(sessions, session)
		return err
	}, "SELECT id, name, puzzle FROM sessions ORDER BY id")
	return sessions, err
}
