package store

import (
	"cmp"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"time"

	"cubist/internal/records/timing"
)

// solveColumns are those that [row.fields] lists.
const solveColumns = "id, session, place, date, time, penalty, scramble, comment, details"

const insertSolve = "INSERT INTO solves (" + solveColumns + ") VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?)"

// row is a solve as the file holds it.
type row struct {
	id, session, place int64
	date               sql.NullInt64
	time, penalty      int64
	scramble, comment  string
	details            sql.NullString
}

// details is what few solves have. Its JSON is part of the file's format.
type details struct {
	Splits []int64 `json:"splits,omitempty"`
	Moves  string  `json:"moves,omitempty"`
	Puzzle string  `json:"puzzle,omitempty"`
	Turns  int     `json:"turns,omitempty"`

	BeforeDNF int64 `json:"before_dnf,omitempty"`
}

// fields returns where a row is scanned to.
func (r *row) fields() []any {
	return []any{&r.id, &r.session, &r.place, &r.date, &r.time, &r.penalty, &r.scramble, &r.comment, &r.details}
}

// values returns the arguments of insertSolve.
func (r *row) values() []any {
	return []any{r.id, r.session, r.place, r.date, r.time, r.penalty, r.scramble, r.comment, r.details}
}

// rowOf returns a new row for a solve. Without a date, it takes the given place.
func rowOf(solve timing.Solve, session, place int64) (row, error) {
	r := row{
		session: session, place: place, scramble: solve.Scramble, comment: solve.Comment,
		time: solve.Time.Milliseconds(), penalty: time.Duration(solve.Penalty).Milliseconds(),
	}
	if !solve.Date.IsZero() {
		r.place = solve.Date.UnixMilli()
		r.date = sql.NullInt64{Int64: r.place, Valid: true}
	}
	if len(solve.Splits) == 0 && solve.Recording == (timing.Recording{}) && solve.BeforeDNF == timing.NoPenalty {
		return r, nil
	}
	d := details{Moves: solve.Recording.Text, Puzzle: solve.Recording.Puzzle, Turns: solve.Recording.Turns}
	d.BeforeDNF = time.Duration(solve.BeforeDNF).Milliseconds()
	for _, split := range solve.Splits {
		d.Splits = append(d.Splits, split.Milliseconds())
	}
	data, err := json.Marshal(d)
	r.details = sql.NullString{String: string(data), Valid: true}
	return r, err
}

func (r *row) solve() (timing.Solve, error) {
	solve := timing.Solve{
		ID: r.id, Time: millis(r.time), Penalty: timing.Penalty(millis(r.penalty)),
		Scramble: r.scramble, Comment: r.comment,
	}
	if r.date.Valid {
		solve.Date = time.UnixMilli(r.date.Int64)
	}
	if !r.details.Valid {
		return solve, nil
	}
	var d details
	if json.Unmarshal([]byte(r.details.String), &d) != nil {
		return solve, ErrDamaged
	}
	solve.Recording = timing.Recording{Text: d.Moves, Puzzle: d.Puzzle, Turns: d.Turns}
	solve.BeforeDNF = timing.Penalty(millis(d.BeforeDNF))
	for _, split := range d.Splits {
		solve.Splits = append(solve.Splits, millis(split))
	}
	return solve, nil
}

// checkedSolve is for a row of a damaged file, which may hold anything.
func (r *row) checkedSolve() (timing.Solve, error) {
	solve, err := r.solve()
	return solve, cmp.Or(err, solve.Check())
}

func millis(count int64) time.Duration { return time.Duration(count) * time.Millisecond }

func readRow(tx *sql.Tx, id int64) (r row, err error) {
	err = tx.QueryRow("SELECT "+solveColumns+" FROM solves WHERE id = ?", id).Scan(r.fields()...)
	return r, required(err)
}

func readSolve(tx *sql.Tx, id int64) (timing.Solve, error) {
	r, err := readRow(tx, id)
	if err != nil {
		return timing.Solve{}, err
	}
	return r.solve()
}

// rewrite stores another version of a solve, in the session and the place that it has.
func rewrite(tx *sql.Tx, solve timing.Solve) error {
	r, err := rowOf(solve, 0, 0)
	if err != nil {
		return err
	}
	return execute(tx, "UPDATE solves SET date = ?, time = ?, penalty = ?, scramble = ?, comment = ?, details = ? WHERE id = ?",
		r.date, r.time, r.penalty, r.scramble, r.comment, r.details, solve.ID)
}

// idInList is a condition on the id, whose argument is an [idList].
const idInList = "id IN (SELECT value FROM json_each(?))"

// idList is any number of ids as one argument of a statement.
type idList []int64

func (ids idList) Value() (driver.Value, error) {
	data, err := json.Marshal([]int64(ids))
	return string(data), err
}

func queryIDs(tx *sql.Tx, query string, args ...any) (ids idList, err error) {
	err = eachRow(tx, func(rows *sql.Rows) error {
		var id int64
		err := rows.Scan(&id)
		ids = append(ids, id)
		return err
	}, query, args...)
	return ids, err
}
