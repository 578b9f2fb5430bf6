package store

import (
	"cmp"
	"database/sql"
	"hash/maphash"
	"slices"
	"strings"
	"time"

	"cubist/internal/plain"
	"cubist/internal/records/timing"
)

// sighting is a solve in the store or in a file, reduced to what tells it from
// others in every format: its time to a hundredth, its scramble and its date. The
// penalty, the comment and the session are left out, since people change them.
type sighting struct {
	identity uint64
	date     int64  // 0 for none
	holder   *int64 // of a solve in a file: where to note the session that holds it
	session  int64  // of a solve in the store
}

// findHolders returns, for each solve of each log, the session that holds it
// already, or 0. A stored solve answers for only one solve of the file, so equal
// rows stay as many as they are.
func findHolders(tx *sql.Tx, logs []timing.Log) ([][]int64, error) {
	seed := maphash.MakeSeed()
	holders := make([][]int64, len(logs))
	var incoming, stored []sighting
	slack := time.Second
	for i, log := range logs {
		holders[i], slack = make([]int64, len(log.Solves)), max(slack, log.DateSlack)
		for j, solve := range log.Solves {
			var date int64
			if !solve.Date.IsZero() {
				date = solve.Date.UnixMilli()
			}
			identity := identify(seed, solve.Time.Milliseconds(), date, solve.Scramble, log.Name)
			incoming = append(incoming, sighting{identity: identity, date: date, holder: &holders[i][j]})
		}
	}
	var session, date, taken int64
	var scramble, name string
	err := eachRow(tx, func(rows *sql.Rows) error {
		err := rows.Scan(&session, &date, &taken, &scramble, &name)
		stored = append(stored, sighting{identity: identify(seed, taken, date, scramble, name), date: date, session: session})
		return err
	}, "SELECT session, coalesce(date, 0), time, scramble, name FROM solves JOIN sessions ON session = sessions.id")
	pairUp(incoming, stored, slack.Milliseconds())
	return holders, err
}

// identify hashes all but the date. A bare time, without a date or a scramble, is
// the same solve only within a session of the same name.
func identify(seed maphash.Seed, millis, date int64, scramble, session string) uint64 {
	scramble = strings.Join(strings.Fields(plain.Line(scramble)), " ")
	if date != 0 || scramble != "" {
		session = ""
	}
	type identity struct {
		hundredths        int64
		scramble, session string
	}
	return maphash.Comparable(seed, identity{millis / 10, scramble, session})
}

// pairUp walks both lists in order, and pairs solves whose dates are less than slack apart.
func pairUp(incoming, stored []sighting, slack int64) {
	order := func(a, b sighting) int {
		return cmp.Or(cmp.Compare(a.identity, b.identity), cmp.Compare(a.date, b.date))
	}
	slices.SortStableFunc(incoming, order)
	slices.SortStableFunc(stored, order)
	for len(incoming) > 0 && len(stored) > 0 {
		switch a, b := incoming[0], stored[0]; {
		case a.identity == b.identity && max(a.date-b.date, b.date-a.date) < slack:
			*a.holder = b.session
			incoming, stored = incoming[1:], stored[1:]
		case order(a, b) < 0:
			incoming = incoming[1:]
		default:
			stored = stored[1:]
		}
	}
}
