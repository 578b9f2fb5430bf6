package store

import (
	"database/sql"
	_ "embed"
	"fmt"
	"strings"

	"cubist/internal/records/timing"
)

const applicationID = 0x43554245 // "CUBE"

var (
	//go:embed formats/1.sql
	tablesOfFormat1 string
	//go:embed formats/2.sql
	tablesOfFormat2 string
	//go:embed formats/3.sql
	cubesToLists string
)

// migration leads from one format of the file to the next. It only adds tables,
// so that a file that cannot be written can be read with temporary ones.
type migration struct {
	tables  string
	fill    func(*sql.Tx) error // may be nil
	cleanUp string              // drops what the new tables replace, and makes indexes
}

// moveCubeInPlay makes the one cube that format 1 kept the first of a list.
const moveCubeInPlay = "UPDATE OR IGNORE documents SET key = 'play/cubes/000000000000001/work' WHERE key = 'play'"

// latestFormat is the number of migrations.
const latestFormat = 3

func migrations() [latestFormat]migration {
	return [...]migration{
		{tables: tablesOfFormat1},
		{tablesOfFormat2, currentByEvent, "DROP TABLE current; DROP TABLE summaries; " + keyboardIndex + moveCubeInPlay},
		{cleanUp: cubesToLists},
	}
}

// migrate brings a database to the latest format in one transaction, so that a
// kill leaves it as it was. It writes to no file of another program's.
func (s *Store) migrate(db *sql.DB) error {
	format, err := readFormat(db)
	if err != nil || format == latestFormat {
		return err
	}
	if _, err := db.Exec("PRAGMA journal_mode = WAL"); err != nil {
		return err
	}
	return transact(db, false, func(tx *sql.Tx) error {
		format, err := formatOf(tx) // another copy may have been quicker
		if err != nil || format == latestFormat {
			return err
		}
		if format > 0 {
			if err := s.backUp(db, beforeUpgrade); err != nil {
				return err
			}
		}
		all := migrations()
		for _, m := range all[format:] {
			if err := m.apply(tx); err != nil {
				return err
			}
		}
		if err := refreshAll(tx); err != nil {
			return err
		}
		return execute(tx, fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, latestFormat))
	})
}

// migrateInMemory lets the one connection of db read an older file, which stays as it is.
func migrateInMemory(db *sql.DB, format int) error {
	all := migrations()
	for _, m := range all[format:] {
		if _, err := db.Exec(strings.ReplaceAll(m.tables, "CREATE TABLE", "CREATE TEMP TABLE")); err != nil {
			return err
		}
		if m.fill != nil {
			_ = transact(db, true, m.fill) // a damaged file is read without
		}
	}
	return nil
}

func (m migration) apply(tx *sql.Tx) error {
	if err := execute(tx, m.tables); err != nil {
		return err
	}
	if m.fill != nil {
		if err := m.fill(tx); err != nil {
			return err
		}
	}
	return execute(tx, m.cleanUp)
}

// currentByEvent gives each session that took a size's solves those of its event.
// One that took the keyboard's whole solves into another event no longer does.
func currentByEvent(tx *sql.Tx) error {
	type choice struct {
		session timing.Session
		input   Input
	}
	var choices []choice
	err := eachRow(tx, func(rows *sql.Rows) error {
		var c choice
		err := rows.Scan(&c.session.ID, &c.session.Event, &c.input)
		if checkInput(c.input, c.session.Event) == nil {
			choices = append(choices, c)
		}
		return err
	}, "SELECT id, puzzle, input FROM current JOIN sessions ON session = id ORDER BY size")
	for _, c := range choices {
		if err == nil {
			err = makeCurrent(tx, c.session, c.input)
		}
	}
	return err
}

// readFormat returns the format of a database, which is 0 only for an empty one.
func readFormat(db *sql.DB) (format int, err error) {
	err = transact(db, true, func(tx *sql.Tx) error {
		var application, tables int
		err := tx.QueryRow("SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version, pragma_application_id").
			Scan(&format, &application, &tables)
		if err == nil && tables+format != 0 && (application != applicationID || format < 1) {
			return ErrDamaged
		}
		return err
	})
	return format, err
}

func formatOf(tx *sql.Tx) (format int, err error) {
	err = tx.QueryRow("PRAGMA user_version").Scan(&format)
	if err == nil && format > latestFormat {
		err = ErrNewer
	}
	return format, err
}
