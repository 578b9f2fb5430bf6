package store

import (
	"database/sql"

	"cubist/internal/records/timing"
)

// standingOf returns a session with its cached summary.
func standingOf(tx *sql.Tx, session timing.Session) (standing Standing, err error) {
	standing.Session = session
	var data []byte
	if err := optional(tx.QueryRow("SELECT data FROM summaries WHERE session = ?", session.ID).Scan(&data)); err != nil {
		return standing, err
	}
	if standing.Summary.UnmarshalBinary(data) != nil {
		standing.Summary, err = summarize(tx, session.ID)
	}
	return standing, err
}

// summarize works a summary out from all of a session's solves.
func summarize(tx *sql.Tx, session int64) (summary timing.Summary, err error) {
	batch := make([]timing.Solve, 0, 4096)
	var taken, penalty int64
	err = eachRow(tx, func(rows *sql.Rows) error {
		if len(batch) == cap(batch) {
			summary, batch = summary.With(batch...), batch[:0]
		}
		err := rows.Scan(&taken, &penalty)
		batch = append(batch, timing.Solve{Time: millis(taken), Penalty: timing.Penalty(millis(penalty))})
		return err
	}, "SELECT time, penalty FROM solves WHERE session = ? ORDER BY place, id", session)
	return summary.With(batch...), err
}

// refresh makes a session's cached summary anew, after a change anywhere but at its end.
func refresh(tx *sql.Tx, session int64) error {
	summary, err := summarize(tx, session)
	if err != nil {
		return err
	}
	return cacheSummary(tx, session, summary)
}

func cacheSummary(tx *sql.Tx, session int64, summary timing.Summary) error {
	data, err := summary.MarshalBinary()
	if err == nil {
		_, err = tx.Exec("REPLACE INTO summaries VALUES (?, ?)", session, data)
	}
	return err
}
