package store

import (
	"database/sql"
	"slices"
	"time"

	"cubist/internal/event"
	"cubist/internal/records/timing"
)

// SessionStats is a session with its statistics.
type SessionStats struct {
	timing.Session
	Summary  timing.Summary
	LastUsed time.Time // the date of its latest solve; zero if that is not known
	Archived bool
	Takes    []Input // the inputs whose new solves it takes
}

func (s *SessionStats) add(solve timing.Solve) {
	s.Summary = s.Summary.With(solve)
	if solve.Date.After(s.LastUsed) {
		s.LastUsed = time.UnixMilli(solve.Date.UnixMilli())
	}
}

// PersonalBests returns the best single and averages that were made on an input, in sessions of one event.
func PersonalBests(sessions []SessionStats, input Input) (bests timing.Bests) {
	for _, session := range sessions {
		bests = bests.With(session.Summary.BestsOn(input))
	}
	return bests
}

// Sessions returns every session, archived ones too, in the order in which they were
// made. Here and elsewhere queued solves count, and their sessions come even with an error.
func (s *Store) Sessions() ([]SessionStats, error) {
	return s.sessionsWhere(func(timing.Session) bool { return true })
}

// EventSessions is [Store.Sessions] for one event.
func (s *Store) EventSessions(e event.Event) ([]SessionStats, error) {
	return s.sessionsWhere(func(session timing.Session) bool { return sameEvent(session.Event, e) })
}

func (s *Store) sessionsWhere(wanted func(timing.Session) bool) (all []SessionStats, err error) {
	queued, err := s.readWithQueue(func(tx *sql.Tx) error {
		sessions, err := listSessions(tx)
		if err == nil {
			all, err = sessions.where(func(l listed) bool { return wanted(l.Session) }).stats(tx)
		}
		return err
	})
	for _, q := range queued {
		if !wanted(q.into) {
			continue
		}
		i := slices.IndexFunc(all, func(s SessionStats) bool { return s.ID == q.into.ID })
		if i < 0 {
			i, all = len(all), append(all, emptyStats(q.into))
		}
		all[i].add(q.solve)
	}
	return all, err
}

func sameEvent(a, b event.Event) bool { return a == b || a.Canonical() == b.Canonical() }

// listed is what the list of sessions says of one, without its solves.
type listed struct {
	timing.Session
	archived bool
	takes    []Input
}

type sessionList []listed

// listSessions returns the sessions that are not deleted.
func listSessions(tx *sql.Tx) (sessions sessionList, err error) {
	err = eachRow(tx, func(rows *sql.Rows) error {
		var l listed
		var input sql.Null[Input]
		var takesEvent sql.Null[event.Event]
		if err := rows.Scan(&l.ID, &l.Name, &l.Event, &l.archived, &input, &takesEvent); err != nil {
			return err
		}
		if len(sessions) == 0 || sessions[len(sessions)-1].ID != l.ID {
			sessions = append(sessions, l)
		}
		if input.Valid && !l.archived && sameEvent(takesEvent.V, l.Event) {
			last := &sessions[len(sessions)-1]
			last.takes = append(last.takes, input.V)
		}
		return nil
	}, `SELECT id, name, puzzle, coalesce(archived, 0), input, event FROM sessions
		LEFT JOIN session_states AS state ON state.session = id
		LEFT JOIN current_sessions AS current ON current.session = id
		WHERE deleted IS NULL ORDER BY id, input`)
	return sessions, err
}

func (list sessionList) where(wanted func(listed) bool) sessionList {
	return slices.DeleteFunc(slices.Clone(list), func(l listed) bool { return !wanted(l) })
}

func (list sessionList) of(e event.Event) sessionList {
	return list.where(func(l listed) bool { return sameEvent(l.Event, e) })
}

func (list sessionList) byID(id int64) (listed, error) {
	i := slices.IndexFunc(list, func(l listed) bool { return l.ID == id })
	if i < 0 {
		return listed{}, ErrGone
	}
	return list[i], nil
}

func (list sessionList) stats(tx *sql.Tx) (all []SessionStats, err error) {
	all = make([]SessionStats, len(list))
	for i, l := range list {
		all[i], err = l.stats(tx)
		if err != nil {
			return nil, err
		}
	}
	return all, nil
}

func (l listed) stats(tx *sql.Tx) (SessionStats, error) {
	stats := emptyStats(l.Session)
	stats.Archived, stats.Takes = l.archived, l.takes
	place, err := lastPlace(tx, l.ID)
	if err != nil {
		return stats, err
	}
	if place != 0 {
		stats.LastUsed = time.UnixMilli(place)
	}
	stats.Summary, err = summaryOf(tx, l.Session)
	return stats, err
}

func emptyStats(session timing.Session) SessionStats {
	return SessionStats{Session: session, Summary: timing.ScoringOf(session.Event).Summarize(nil)}
}

func lastPlace(tx *sql.Tx, session int64) (place int64, err error) {
	err = tx.QueryRow("SELECT coalesce(max(place), 0) FROM solves WHERE session = ?", session).Scan(&place)
	return place, err
}

// sessionByID finds a deleted session too.
func sessionByID(tx *sql.Tx, id int64) (session timing.Session, err error) {
	err = tx.QueryRow("SELECT id, name, puzzle FROM sessions WHERE id = ?", id).Scan(&session.ID, &session.Name, &session.Event)
	return session, required(err)
}

func insertSession(tx *sql.Tx, session timing.Session) (timing.Session, error) {
	err := tx.QueryRow("INSERT INTO sessions (name, puzzle) VALUES (?, ?) RETURNING id", session.Name, session.Event).Scan(&session.ID)
	return session, err
}
