package store

import (
	"cmp"
	"database/sql"
	"fmt"

	"cubist/internal/records/timing"
)

// Imported is what an import found.
type Imported struct {
	Added, Known int     // solves that were new, and solves that were there already
	Sessions     []int64 // those that gained a solve
}

// String says it in a sentence.
func (i Imported) String() string {
	if i.Added == 0 {
		return fmt.Sprintf("added 0 solves; already had %d", i.Known)
	}
	return fmt.Sprintf("added %s to %s; already had %d", timing.Count(i.Added, "solve"), timing.Count(len(i.Sessions), "session"), i.Known)
}

// Import adds the solves of one file that the store does not hold yet, all or
// none. It changes no solve that is there.
func (s *Store) Import(logs []timing.Log) (report Imported, err error) {
	if len(logs) == 0 {
		return report, nil
	}
	err = s.write(func(tx *sql.Tx) error {
		if err := checkIntact(tx); err != nil {
			return err
		}
		sessions, err := allSessions(tx)
		if err != nil {
			return err
		}
		holders, err := findHolders(tx, logs)
		if err != nil {
			return err
		}
		for i, session := range destinations(logs, holders, sessions) {
			added, err := addMissing(tx, &session, logs[i], holders[i])
			if err != nil {
				return err
			}
			report.Added, report.Known = report.Added+added, report.Known+len(logs[i].Solves)-added
			if added > 0 {
				report.Sessions = append(report.Sessions, session.ID)
			}
		}
		return nil
	})
	if err != nil {
		return Imported{}, err
	}
	return report, nil
}

// checkIntact reads the whole file, which is too slow for anything but an import.
func checkIntact(tx *sql.Tx) error {
	var verdict string
	err := tx.QueryRow("PRAGMA quick_check(1)").Scan(&verdict)
	if err == nil && verdict != "ok" {
		return ErrDamaged
	}
	return err
}

// destinations chooses a session for each log: one of its name and puzzle, or else
// one that holds some of its solves and so has been renamed on either side, or
// else a new one. No two logs of a file share a session.
func destinations(logs []timing.Log, holders [][]int64, sessions []timing.Session) []timing.Session {
	chosen := make([]timing.Session, len(logs))
	taken := make([]bool, len(sessions))
	for _, rule := range []struct{ sameName, sharesSolves bool }{{true, true}, {true, false}, {false, true}} {
		for i, log := range logs {
			if chosen[i].ID != 0 {
				continue
			}
			shared := map[int64]int{}
			for _, holder := range holders[i] {
				shared[holder]++
			}
			best := -1
			for j, session := range sessions {
				fits := !taken[j] && (!rule.sameName || session.Name == log.Name && session.Event == log.Event) &&
					(!rule.sharesSolves || shared[session.ID] > 0)
				if fits && (best < 0 || shared[session.ID] > shared[sessions[best].ID]) {
					best = j
				}
			}
			if chosen[i] = (timing.Session{Name: log.Name, Event: log.Event}); best >= 0 {
				chosen[i], taken[best] = sessions[best], true
			}
		}
	}
	return chosen
}

// addMissing inserts the solves that no session holds, and returns their number.
func addMissing(tx *sql.Tx, session *timing.Session, log timing.Log, holders []int64) (added int, err error) {
	insert, err := tx.Prepare(insertSolve)
	if err != nil {
		return 0, err
	}
	defer func() { _ = insert.Close() }()
	var r row
	for i, solve := range log.Solves {
		before := r.place
		if r, err = rowOf(solve, 0, before); err != nil {
			return 0, err
		}
		if log.KeepOrder {
			r.place = max(r.place, before)
		}
		if holders[i] != 0 {
			continue
		}
		if err := ensureSession(tx, session); err != nil {
			return 0, err
		}
		r.session = session.ID
		if _, err := insert.Exec(r.values()...); err != nil {
			return 0, err
		}
		added++
	}
	if added > 0 {
		err = refresh(tx, session.ID)
	}
	return added, err
}

// Logs returns sessions with all their solves, for an export. With an error, they
// hold what could be read and the solves that wait for the disk.
func (s *Store) Logs(sessions []Standing) (logs []timing.Log, failure error) {
	for _, session := range sessions {
		solves, err := s.Solves(session.ID)
		logs, failure = append(logs, timing.Log{Session: session.Session, Solves: solves}), cmp.Or(failure, err)
	}
	return logs, failure
}
