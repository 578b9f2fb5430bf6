package store

import (
	"cmp"
	"database/sql"
	"strconv"
	"strings"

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

// summarize works a summary out from all of a session's solves.
func summarize(tx *sql.Tx, session timing.Session) (timing.Summary, error) {
	scoring := timing.ScoringOf(session.Event)
	if scoring == timing.ByPoints { // the results are in the comments
		solves, err := latest(tx, session.ID, -1)
		return scoring.Summarize(solves), err
	}
	// Two long lists come out of the index several times quicker than a row for each solve.
	var times, penalties []int64
	err := tx.QueryRow(`SELECT json_group_array(time), json_group_array(penalty)
		FROM (SELECT time, penalty FROM solves WHERE session = ? ORDER BY place, id)`, session.ID).Scan((*numbers)(&times), (*numbers)(&penalties))
	keyboard, unread := madeOnKeyboard(tx, session.ID)
	err = cmp.Or(err, unread)
	summary := scoring.Summarize(nil)
	batch := make([]timing.Solve, 0, min(len(times), 16<<10))
	for i := 0; i < len(times) && err == nil; i++ {
		batch = append(batch, timing.Solve{Time: millis(times[i]), Penalty: timing.Penalty(millis(penalties[i]))})
		if i < len(keyboard) {
			batch[len(batch)-1].Recording.Turns = int(keyboard[i]) // all that a summary asks of a recording
		}
		if len(batch) == cap(batch) {
			summary, batch = summary.With(batch...), batch[:0]
		}
	}
	return summary.With(batch...), err
}

// onKeyboard is [timing.Solve.Input] as a condition on a row.
const (
	onKeyboard    = `instr(details, '"turns":') > 0`
	keyboardIndex = "CREATE INDEX keyboard_solves ON solves (session) WHERE " + onKeyboard + "; "
)

// madeOnKeyboard returns 1 or 0 for each of a session's solves in order, or nothing if all are 0.
func madeOnKeyboard(tx *sql.Tx, session int64) (flags numbers, err error) {
	const theirs = "(SELECT id FROM solves WHERE session = ?1 AND " + onKeyboard + ")"
	var some bool
	if err := tx.QueryRow("SELECT EXISTS "+theirs, session).Scan(&some); err != nil || !some {
		return nil, err
	}
	err = tx.QueryRow("SELECT json_group_array(id IN "+theirs+") FROM (SELECT id FROM solves WHERE session = ?1 ORDER BY place, id)", session).Scan(&flags)
	return flags, err
}

// numbers is scanned from a JSON array.
type numbers []int64

func (n *numbers) Scan(value any) error {
	text, _ := value.(string)
	for digits := range strings.FieldsFuncSeq(strings.Trim(text, "[]"), func(r rune) bool { return r == ',' }) {
		number, err := strconv.ParseInt(digits, 10, 64)
		if err != nil {
			return ErrDamaged
		}
		*n = append(*n, number)
	}
	return nil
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
