package store

import (
	"database/sql"

	"cubist/internal/records/timing"
)

// summaryOf returns a session's summary, from the cache if that has it.
func summaryOf(tx *sql.Tx, session timing.Session) (timing.Summary, error) {
	summary := timing.ScoringOf(session.Event).Summarize(nil)
	var data []byte
	if err := optional(tx.QueryRow("SELECT data FROM statistics WHERE session = ?", session.ID).Scan(&data)); err != nil {
		return summary, err
	}
	if summary.UnmarshalBinary(data) != nil {
		return summarize(tx, session)
	}
	return summary, nil
}

func summarize(tx *sql.Tx, session timing.Session) (timing.Summary, error) {
	solves, err := times(tx, session)
	return timing.ScoringOf(session.Event).Summarize(solves), err
}

// refresh makes the cached summaries of sessions anew, after a change anywhere but at their ends.
func refresh(tx *sql.Tx, sessions ...int64) error {
	for _, id := range sessions {
		session, err := sessionByID(tx, id)
		if err != nil {
			return err
		}
		summary, err := summarize(tx, session)
		if err != nil {
			return err
		}
		if err := cacheSummary(tx, id, summary); err != nil {
			return err
		}
	}
	return nil
}

func refreshAll(tx *sql.Tx) error {
	sessions, err := queryIDs(tx, "SELECT id FROM sessions")
	if err != nil {
		return err
	}
	return refresh(tx, sessions...)
}

func cacheSummary(tx *sql.Tx, session int64, summary timing.Summary) error {
	data, err := summary.MarshalBinary()
	if err != nil {
		return err
	}
	return execute(tx, "REPLACE INTO statistics VALUES (?, ?)", session, data)
}
