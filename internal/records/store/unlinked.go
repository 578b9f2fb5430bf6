package store

import (
	"database/sql"
	"net/url"
	"os"
	"path/filepath"
)

// tableLeaf is the first byte of a page that holds rows, in SQLite's file format.
const tableLeaf = 0x0d

// indexedSolves returns what the index knows of the solves, as far as it can be read.
func indexedSolves(tx *sql.Tx) (known []row, err error) {
	err = eachRow(tx, func(rows *sql.Rows) error {
		var r row
		err := rows.Scan(&r.id, &r.session, &r.place, &r.time, &r.penalty)
		if err == nil {
			known = append(known, r)
		}
		return err
	}, "SELECT id, session, place, time, penalty FROM solves INDEXED BY solves_in_order")
	return known, err
}

// unlinkedRows returns the solves in gaps whose own pages are sound, though a page that
// leads to them is not. In a copy of the file, it makes each page of rows the whole table
// in turn. A row counts only if the index agrees, since a freed page can hold an old one.
func unlinkedRows(path string, gaps []idRange) (found []row, noneLost bool) {
	if len(gaps) == 0 {
		return nil, false
	}
	folder, err := os.MkdirTemp("", "cubist-damaged")
	if err != nil {
		return nil, false
	}
	defer func() { _ = os.RemoveAll(folder) }()
	copied := filepath.Join(folder, FileName)
	for _, ending := range []string{"", "-wal"} {
		if data, err := os.ReadFile(path + ending); err == nil && os.WriteFile(copied+ending, data, 0o600) != nil {
			return nil, false
		}
	}
	db, err := sql.Open("sqlite", address(copied, url.Values{"_pragma": {"writable_schema(ON)", "synchronous(OFF)"}}))
	if err != nil {
		return nil, false
	}
	defer func() { _ = db.Close() }()
	_, _ = db.Exec("PRAGMA wal_checkpoint") // without it, only the latest pages are missed
	_ = transact(db, false, func(tx *sql.Tx) error {
		wanted := map[int64]row{}
		known, unread := indexedSolves(tx)
		for _, r := range known {
			if inAny(gaps, r.id) {
				wanted[r.id] = r
			}
		}
		for _, page := range leafPages(tx, copied) {
			_ = eachRowOnPage(tx, page, func(r row) { // most are another table's
				if w, ok := wanted[r.id]; ok && w.session == r.session && w.place == r.place && w.time == r.time && w.penalty == r.penalty {
					found = append(found, r)
					delete(wanted, r.id)
				}
			})
		}
		noneLost = unread == nil && len(wanted) == 0
		return nil
	})
	return found, noneLost
}

// leafPages returns the numbers of the pages that hold rows of any table.
func leafPages(tx *sql.Tx, path string) (pages []int) {
	var size int
	data, err := os.ReadFile(path)
	if err != nil || tx.QueryRow("PRAGMA page_size").Scan(&size) != nil {
		return nil
	}
	for at := size; at < len(data); at += size {
		if data[at] == tableLeaf {
			pages = append(pages, at/size+1)
		}
	}
	return pages
}

func eachRowOnPage(tx *sql.Tx, page int, visit func(row)) error {
	if err := execute(tx, "UPDATE sqlite_schema SET rootpage = ? WHERE name = 'solves'", page); err != nil {
		return err
	}
	if err := execute(tx, "PRAGMA writable_schema = RESET; PRAGMA writable_schema = ON"); err != nil {
		return err
	}
	return eachRow(tx, func(rows *sql.Rows) error {
		var r row
		err := rows.Scan(r.fields()...)
		if err == nil {
			_, err = r.checkedSolve()
		}
		if err == nil {
			visit(r)
		}
		return err
	}, "SELECT "+solveColumns+" FROM solves NOT INDEXED")
}
