package store

import (
	"database/sql"
	"fmt"
	"slices"
	"strings"

	"cubist/internal/plain"
	"cubist/internal/records/timing"
)

// unsavedSolve waits for the disk. Reading shows it last in its session, without an ID.
type unsavedSolve struct {
	size  int
	input Input
	solve timing.Solve
	// session is noted once writing has failed. One that is not in the file has a negative ID.
	session timing.Session
}

// sessionFor returns the session for a solve that could not be written.
func (s *Store) sessionFor(size int, input Input) timing.Session {
	session := defaultSession(size, input)
	_ = s.read(func(tx *sql.Tx) (err error) { // the failure to write has been reported
		session, err = currentSession(tx, size, input)
		return err
	})
	if session.ID == 0 {
		session.ID = standInID(size, input)
	}
	return session
}

func standInID(size int, input Input) int64 {
	if input == Keyboard {
		return int64(-2*size - 1)
	}
	return int64(-2*size - 2)
}

// readBeside runs a query, and returns the solves that it could not see, even if it fails.
func (s *Store) readBeside(query func(*sql.Tx) error) ([]unsavedSolve, error) {
	s.saving.Lock()
	unsaved := slices.Clone(s.unsaved)
	if len(unsaved) == 0 {
		s.saving.Unlock() // so that a long reading holds up no save
	} else {
		defer s.saving.Unlock() // so that none is seen twice
	}
	return unsaved, s.read(query)
}

func solvesIn(session int64, unsaved []unsavedSolve) (solves []timing.Solve) {
	for _, waiting := range unsaved {
		if waiting.session.ID == session {
			solves = append(solves, waiting.solve)
		}
	}
	return solves
}

// lost lists the unsaved solves after the cause, since that is the last that is seen of them.
func (s *Store) lost(cause error) error {
	var list strings.Builder
	for _, waiting := range s.unsaved {
		line := fmt.Sprintf("%s  %s  %s", waiting.session.Name, waiting.solve, waiting.solve.Scramble)
		list.WriteString("\n  " + strings.TrimSpace(plain.Line(line)))
	}
	return fmt.Errorf("%w\n%s could not be saved:%s", cause, timing.Count(len(s.unsaved), "solve"), &list)
}
