package store

import (
	"database/sql"
	"reflect"
	"slices"

	"cubist/internal/event"
	"cubist/internal/records/timing"
)

// Edit changes a solve's time, penalty, scramble, comment, splits or recording.
func (s *Store) Edit(id int64, change func(*timing.Solve)) error {
	return s.change(func(tx *sql.Tx) (undo, error) {
		id := s.queue.storedID(id)
		if err := keepOriginals(tx, idList{id}); err != nil {
			return undo{}, err
		}
		var before, after timing.Solve
		session, err := edit(tx, id, func(solve *timing.Solve) error {
			before, solve.Splits = *solve, slices.Clone(solve.Splits)
			change(solve)
			solve.ID, solve.Date = before.ID, before.Date
			after = *solve
			// An older cubist has stored results without a time, which must stay editable.
			if after.Time == 0 && after.Penalty != timing.DidNotFinish && (before.Time != 0 || before.Penalty != after.Penalty) {
				return timing.ErrNoTime
			}
			return after.Check()
		})
		if reflect.DeepEqual(before, after) {
			return undo{}, err
		}
		return undo{"the change to a solve", id, []int64{session}, func(tx *sql.Tx) error {
			_, err := edit(tx, id, func(solve *timing.Solve) error {
				revert(solve, before, after)
				return nil
			})
			return err
		}}, err
	})
}

// keepOriginals marks solves as the user's own work, which no import changes or takes back.
func keepOriginals(tx *sql.Tx, ids idList) error {
	return execute(tx, "INSERT OR IGNORE INTO originals SELECT id, time, scramble FROM solves WHERE "+idInList, ids)
}

func edit(tx *sql.Tx, id int64, change func(*timing.Solve) error) (sessionID int64, err error) {
	r, err := readRow(tx, id)
	if err != nil {
		return 0, err
	}
	session, err := sessionByID(tx, r.session)
	if err != nil {
		return 0, err
	}
	solve, err := r.solve()
	if err != nil {
		return 0, err
	}
	was := solve
	if err := change(&solve); err != nil {
		return 0, err
	}
	err = rewrite(tx, solve)
	if err == nil && (solve.Time != was.Time || solve.Penalty != was.Penalty || session.Event.Rules().Scoring == event.ByPoints) {
		err = refresh(tx, session.ID)
	}
	return session.ID, err
}

// revert puts back only what an edit changed, since another copy may have changed the rest.
func revert(solve *timing.Solve, before, after timing.Solve) {
	if before.Time != after.Time || before.Penalty != after.Penalty || before.BeforeDNF != after.BeforeDNF {
		solve.Time, solve.Penalty, solve.BeforeDNF = before.Time, before.Penalty, before.BeforeDNF
	}
	if before.Scramble != after.Scramble {
		solve.Scramble = before.Scramble
	}
	if before.Comment != after.Comment {
		solve.Comment = before.Comment
	}
	if !slices.Equal(before.Splits, after.Splits) {
		solve.Splits = before.Splits
	}
	if before.Recording != after.Recording {
		solve.Recording = before.Recording
	}
}
