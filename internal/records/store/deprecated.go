package store

import (
	"cmp"

	"cubist/internal/event"
	"cubist/internal/records/timing"
)

// The forms below stay only until their callers have moved.

// Standing is now [SessionStats].
type Standing = SessionStats

func eventOfSize(size int) event.Event { return cmp.Or(event.Cube(size), event.Cube(3)) }

// Current is now [Store.CurrentSession].
func (s *Store) Current(size int, input Input) (SessionStats, error) {
	return s.CurrentSession(eventOfSize(size), input)
}

// Use is now [Store.UseSession].
func (s *Store) Use(_ int, input Input, session timing.Session) (timing.Session, error) {
	return s.UseSession(session, input)
}

// Save is now [Store.Queue] and [Store.Flush].
func (s *Store) Save(size int, input Input, solve timing.Solve) (Saved, error) {
	id, err := s.Queue(timing.Session{Event: eventOfSize(size)}, input, solve)
	if err != nil {
		return Saved{}, err
	}
	return s.Flush(id)
}

// SetPenalty is now [Store.Edit].
func (s *Store) SetPenalty(id int64, penalty timing.Penalty) error {
	return s.Edit(id, func(solve *timing.Solve) { solve.Penalty = penalty })
}

// SetComment is now [Store.Edit].
func (s *Store) SetComment(id int64, comment string) error {
	return s.Edit(id, func(solve *timing.Solve) { solve.Comment = comment })
}

// InUse is now [SessionStats.Takes].
func (s *Store) InUse() (map[int64][]Input, error) {
	sessions, err := s.Sessions()
	inputs := map[int64][]Input{}
	for _, session := range sessions {
		inputs[session.ID] = session.Takes
	}
	return inputs, err
}

// Import is now [Store.ImportFrom].
func (s *Store) Import(logs []timing.Log) (Imported, error) { return s.ImportFrom("a file", logs) }

// Logs is now [Store.AllLogs].
func (s *Store) Logs(sessions []SessionStats) (logs []timing.Log, failure error) {
	for _, session := range sessions {
		solves, err := s.Solves(session.ID)
		logs, failure = append(logs, timing.Log{Session: session.Session, Solves: solves}), cmp.Or(failure, err)
	}
	return logs, failure
}
