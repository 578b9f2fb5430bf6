package store

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Repaired is what [Store.Repair] did.
type Repaired struct {
	Damaged    string // where the damaged file is now; empty if there was no damage
	Read       int    // solves that could be read
	FromBackup int    // solves that could not, and that the backup had
	TimesOnly  int    // solves that it lacked too, and whose times and dates the index had
	Backup     Backup // without a name if there is none
	Incomplete bool   // whether some rows could not be read, which the backup may lack
}

// Repair replaces a damaged file by a new one, with all that can still be read of it.
// What cannot comes from the latest sound backup.
func (s *Store) Repair() (done Repaired, err error) {
	if !s.exists() {
		return done, nil
	}
	if err := s.write(checkIntact); !errors.Is(err, ErrDamaged) {
		return done, err
	}
	_ = s.disconnect() // a damaged file may not close cleanly
	folder, err := os.MkdirTemp(filepath.Dir(s.path), "repair")
	if err != nil {
		return done, s.explain(err)
	}
	defer func() { _ = os.RemoveAll(folder) }()
	fresh := Open(folder)
	err = fresh.write(func(tx *sql.Tx) error { return s.rescue(tx, &done) })
	if err := cmp.Or(err, fresh.Close()); err != nil {
		return Repaired{}, err
	}
	done.Damaged, err = s.moveAside()
	if err == nil {
		err = os.Rename(fresh.path, s.path)
	}
	return done, s.explain(err)
}

// rescuedTables are all but the cache. In those marked, a row's rowid is the same in every copy.
var rescuedTables = [...]struct {
	name         string
	stableRowids bool
}{
	{"sessions", true}, {"session_states", true}, {"solves", true}, {"bin", true}, {"originals", true}, {"imports", true},
	{"attempts", true}, {"current_sessions", false}, {"before_import", false}, {"documents", false},
}

// mendReferences makes what was rescued agree with itself, and keeps any id from being used again.
const mendReferences = `
	DELETE FROM solves WHERE id IN (SELECT id FROM bin);
	DELETE FROM before_import WHERE import NOT IN (SELECT id FROM imports);
	INSERT OR IGNORE INTO sessions SELECT session, 'Session ' || session, '333' FROM (
		SELECT session FROM solves UNION SELECT session FROM bin
		UNION SELECT session FROM session_states UNION SELECT session FROM current_sessions);
	DELETE FROM sqlite_sequence;
	INSERT INTO sqlite_sequence SELECT 'sessions', coalesce(max(id), 0) FROM (
		SELECT id FROM sessions UNION ALL SELECT last_session FROM imports);
	INSERT INTO sqlite_sequence SELECT 'solves', coalesce(max(id), 0) FROM (
		SELECT id FROM solves UNION ALL SELECT id FROM bin UNION ALL SELECT solve FROM originals UNION ALL SELECT last_solve FROM imports);
` + moveCubeInPlay

func (s *Store) rescue(tx *sql.Tx, done *Repaired) error {
	if err := execute(tx, "PRAGMA defer_foreign_keys = ON"); err != nil {
		return err
	}
	everything := func(string) []idRange { return []idRange{allRows} }
	gaps, err := copyReadable(tx, s.path, everything)
	if err != nil {
		return err
	}
	unlinked, noneLost := unlinkedRows(s.path, gaps["solves"])
	if err := addMissing(tx, unlinked); err != nil {
		return err
	}
	if noneLost {
		delete(gaps, "solves")
	}
	done.Incomplete, done.Read = len(gaps) > 0, countSolves(tx)
	if done.Incomplete {
		done.Backup = s.latestSoundBackup()
	}
	if done.Backup.Name != "" {
		if _, err := copyReadable(tx, s.BackupPath(done.Backup), func(table string) []idRange { return gaps[table] }); err != nil {
			return err
		}
	}
	done.FromBackup = countSolves(tx) - done.Read
	if len(gaps["solves"]) > 0 {
		if err := addMissing(tx, timesOnly(s.path)); err != nil {
			return err
		}
	}
	done.TimesOnly = countSolves(tx) - done.Read - done.FromBackup
	if err := execute(tx, mendReferences); err != nil {
		return err
	}
	return refreshAll(tx)
}

// countSolves is for a new file, in which a failure shows at the commit.
func countSolves(tx *sql.Tx) (count int) {
	_ = tx.QueryRow("SELECT count(*) FROM solves WHERE id NOT IN (SELECT id FROM bin)").Scan(&count)
	return count
}

func (s *Store) latestSoundBackup() Backup {
	backups, _ := s.Backups() // without them, less is rescued
	for _, backup := range backups {
		if _, unsound := s.SolvesIn(backup); unsound == nil {
			return backup
		}
	}
	return Backup{}
}

// timesOnly returns the solves as a file's index knows them, without their scrambles and comments.
func timesOnly(path string) (rows []row) {
	_ = readFile(path, func(tx *sql.Tx) (err error) { // what cannot be read is lost
		rows, err = indexedSolves(tx)
		return err
	})
	for i, r := range rows {
		rows[i].date = sql.NullInt64{Int64: r.place, Valid: r.place != 0}
	}
	return rows
}

// addMissing inserts the solves whose ids are not there yet.
func addMissing(tx *sql.Tx, rows []row) error {
	insert, err := tx.Prepare(insertSolve + " ON CONFLICT DO NOTHING")
	if err != nil {
		return err
	}
	defer func() { _ = insert.Close() }()
	for _, r := range rows {
		if _, err := insert.Exec(r.values()...); err != nil {
			return err
		}
	}
	return nil
}

// copyReadable adds the wanted rows of each table of a file, and returns those that it could not read.
func copyReadable(tx *sql.Tx, path string, wanted func(table string) []idRange) (map[string][]idRange, error) {
	gaps := map[string][]idRange{}
	for _, table := range rescuedTables {
		gaps[table.name] = []idRange{allRows}
	}
	var failure error
	_ = readFile(path, func(from *sql.Tx) error { // a failure to read leaves the gaps as they are
		for _, table := range rescuedTables {
			missed, err := copyTable(tx, from, table.name, wanted(table.name))
			failure = cmp.Or(failure, err)
			if len(missed) == 0 {
				delete(gaps, table.name)
			} else if table.stableRowids {
				gaps[table.name] = missed
			}
		}
		return nil
	})
	return gaps, failure
}

func copyTable(tx, from *sql.Tx, table string, wanted []idRange) (missed []idRange, failure error) {
	var count int
	if err := tx.QueryRow("SELECT count(*) FROM pragma_table_info(?)", table).Scan(&count); err != nil {
		return nil, err
	}
	insert, err := tx.Prepare(fmt.Sprintf("INSERT INTO %s VALUES (?%s) ON CONFLICT DO NOTHING", table, strings.Repeat(", ?", count-1)))
	if err != nil {
		return nil, err
	}
	defer func() { _ = insert.Close() }()
	values, fields := make([]any, count), make([]any, count)
	for i := range fields {
		fields[i] = &values[i]
	}
	for _, rows := range wanted {
		missed = append(missed, eachReadableRow(from, table, rows, "*", fields, func() error {
			if table == "solves" || table == "bin" {
				if details, _ := values[8].(string); details != "" && !json.Valid([]byte(details)) {
					return ErrDamaged
				}
			}
			if blob, ok := values[count-1].([]byte); ok && blob == nil {
				values[count-1] = []byte{} // the driver reads an empty document as nil
			}
			_, err := insert.Exec(values...)
			if !isBadRow(err) {
				failure = cmp.Or(failure, err)
			}
			return err
		})...)
	}
	return missed, failure
}
