package store

import (
	"cmp"
	"database/sql"
	"sort"

	"cubist/internal/records/sameness"
	"cubist/internal/records/timing"
)

// holdings is every solve that an import must not add again, deleted ones too.
type holdings struct {
	solves          []sameness.Stored // by ID
	deleted, edited map[int64]bool
	earlier         map[int64][]timing.Solve // what solves were before imports changed them
}

// datesOfImport is what is known of the dates that an import brought.
type datesOfImport struct {
	first, last int64 // solves
	dates       sameness.Dates
}

func readHoldings(tx *sql.Tx) (held holdings, err error) {
	held = holdings{deleted: map[int64]bool{}, edited: map[int64]bool{}, earlier: map[int64][]timing.Solve{}}
	sessions, deletedSession := map[int64]*timing.Session{}, map[int64]bool{}
	err = eachRow(tx, func(rows *sql.Rows) error {
		var session timing.Session
		var deleted bool
		err := rows.Scan(&session.ID, &session.Name, &session.Event, &deleted)
		sessions[session.ID], deletedSession[session.ID] = &session, deleted
		return err
	}, "SELECT id, name, puzzle, id IN "+deletedSessions+" FROM sessions")
	if err != nil {
		return held, err
	}
	imports, err := readDatesOfImports(tx)
	if err != nil {
		return held, err
	}
	var r row
	fields := r.fields()
	for _, table := range []string{"solves", "bin"} {
		err = eachRow(tx, func(rows *sql.Rows) error {
			if err := rows.Scan(fields...); err != nil {
				return err
			}
			var dates sameness.Dates
			if i := sort.Search(len(imports), func(i int) bool { return imports[i].last >= r.id }); i < len(imports) && imports[i].first <= r.id {
				dates = imports[i].dates
			}
			if table == "bin" || deletedSession[r.session] {
				held.deleted[r.id] = true
			}
			solve, err := r.solve()
			if sessions[r.session] == nil {
				return ErrDamaged
			}
			held.solves = append(held.solves, sameness.NewStored(solve, sessions[r.session], r.place, dates))
			return err
		}, "SELECT "+solveColumns+" FROM "+table)
		if err != nil {
			return held, err
		}
	}
	sort.Slice(held.solves, func(i, j int) bool { return held.solves[i].ID < held.solves[j].ID })
	return held, cmp.Or(held.readOriginals(tx), held.readEarlier(tx))
}

func (held holdings) readEarlier(tx *sql.Tx) error {
	return eachRow(tx, func(rows *sql.Rows) error {
		var r row
		if err := rows.Scan(r.fields()...); err != nil {
			return err
		}
		solve, err := r.solve()
		held.earlier[r.id] = append(held.earlier[r.id], solve)
		return err
	}, "SELECT "+solveColumns+" FROM before_import")
}

func (held holdings) readOriginals(tx *sql.Tx) error {
	return eachRow(tx, func(rows *sql.Rows) error {
		var id, taken int64
		var scramble string
		err := rows.Scan(&id, &taken, &scramble)
		held.edited[id] = true
		if i := sort.Search(len(held.solves), func(i int) bool { return held.solves[i].ID >= id }); i < len(held.solves) && held.solves[i].ID == id {
			held.solves[i].WasOnce(millis(taken), scramble)
		}
		return err
	}, "SELECT solve, time, scramble FROM originals")
}

func readDatesOfImports(tx *sql.Tx) (imports []datesOfImport, err error) {
	err = eachRow(tx, func(rows *sql.Rows) error {
		var i datesOfImport
		var slack int64
		err := rows.Scan(&i.first, &i.last, &slack, &i.dates.Local)
		i.dates.Slack = millis(slack)
		imports = append(imports, i)
		return err
	}, "SELECT first_solve, last_solve, date_slack, local_dates FROM imports WHERE first_solve <= last_solve ORDER BY id")
	return imports, err
}
