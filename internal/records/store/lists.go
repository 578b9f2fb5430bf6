package store

import (
	"database/sql"
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Listed is a document in a list. Its key is the list's name, its ID and its tag.
type Listed struct {
	ID   int64 // when it was added, in milliseconds since 1970, or as soon after as is free
	Tag  string
	Data []byte
}

// inList is the condition for the keys that start with ?1 and a slash, which 0 follows.
const inList = "key > ?1 || '/' AND key < ?1 || '0'"

func listKey(list string, id int64) string { return fmt.Sprintf("%s/%015d", list, id) }

// AddToList makes a document the list's latest, and returns its ID. The one with
// the ID that it had before goes, and so do all but the latest few with its tag.
//
// A changed document gets a new ID, so two copies of the program that change the
// same one leave two, and neither's work is lost.
func (s *Store) AddToList(list string, document Listed, now time.Time, keep int) (id int64, err error) {
	err = s.write(func(tx *sql.Tx) error {
		latest, err := readList(tx, list, 1)
		if err != nil {
			return err
		}
		id = now.UnixMilli()
		if len(latest) > 0 {
			id = max(id, latest[0].ID+1)
		}
		if _, err := tx.Exec("DELETE FROM documents WHERE "+inList, listKey(list, document.ID)); err != nil {
			return err
		}
		if _, err := tx.Exec("INSERT INTO documents (key, data) VALUES (?, ?)", listKey(list, id)+"/"+document.Tag, document.Data); err != nil {
			return err
		}
		_, err = tx.Exec("DELETE FROM documents WHERE key IN (SELECT key FROM documents WHERE "+inList+
			" AND key LIKE '%/' || ?2 ORDER BY key DESC LIMIT -1 OFFSET ?3)", list, document.Tag, keep)
		return err
	})
	return id, err
}

// List returns so many of a list's documents, the latest first, or for -1 all.
func (s *Store) List(list string, count int) (documents []Listed, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		documents, err = readList(tx, list, count)
		return err
	})
	return documents, err
}

func readList(tx *sql.Tx, list string, count int) (documents []Listed, err error) {
	err = eachRow(tx, func(rows *sql.Rows) (err error) {
		var key string
		var document Listed
		if err := rows.Scan(&key, &document.Data); err != nil {
			return err
		}
		id, tag, _ := strings.Cut(strings.TrimPrefix(key, list+"/"), "/")
		document.Tag = tag
		document.ID, err = strconv.ParseInt(id, 10, 64)
		documents = append(documents, document)
		return err
	}, "SELECT key, data FROM documents WHERE "+inList+" ORDER BY key DESC LIMIT ?2", list, count)
	return documents, err
}
