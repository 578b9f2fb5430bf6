package store

import (
	"database/sql"
	"math"
	"slices"
)

// idRange has both its ends.
type idRange struct{ first, last int64 }

func (r idRange) holds(id int64) bool { return r.first <= id && id <= r.last }

func inAny(ranges []idRange, id int64) bool {
	return slices.ContainsFunc(ranges, func(r idRange) bool { return r.holds(id) })
}

var allRows = idRange{0, math.MaxInt64 / 4}

// maxProbes bounds the search for the end of a damaged part, which takes a query for each row in it.
const maxProbes = 30_000

// eachReadableRow scans some of a table's rows into fields, in order. It goes on behind
// those that cannot be read or that visit refuses, and returns where they were.
func eachReadableRow(tx *sql.Tx, table string, wanted idRange, columns string, fields []any, visit func() error) (gaps []idRange) {
	var id int64
	fields = append([]any{&id}, fields...)
	query := "SELECT rowid, " + columns + " FROM " + table + " WHERE rowid BETWEEN ? AND ? ORDER BY rowid"
	next, probes := wanted.first, 0
	singleSteps := maxProbes
	_ = tx.QueryRow("SELECT min(?, (SELECT 100 * page_count FROM pragma_page_count))", maxProbes).Scan(&singleSteps) // a small file has few rows
	for next <= wanted.last {
		err := eachRow(tx, func(rows *sql.Rows) error {
			if rows.Scan(fields...) != nil || id < next || id > wanted.last {
				return ErrDamaged
			}
			if probes > 0 {
				gaps[len(gaps)-1].last = id - 1
			}
			if visit() != nil {
				gaps = append(gaps, idRange{id, id})
			}
			next, probes = id+1, 0
			return nil
		}, query, next, wanted.last)
		if err == nil {
			break
		}
		if probes == 0 {
			gaps = append(gaps, idRange{next, wanted.last})
		}
		next += 1 << max(0, probes-singleSteps) // past the bound, the steps double
		probes++
	}
	return gaps
}
