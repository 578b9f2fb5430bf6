package store

import "database/sql"

// Put keeps a small document under a key, in place of the one before.
func (s *Store) Put(key string, data []byte) error {
	return s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec("REPLACE INTO documents VALUES (?, coalesce(?, x''))", key, data)
		return err
	})
}

// Get returns the document under a key, or nil if there is none.
func (s *Store) Get(key string) (data []byte, err error) {
	err = s.read(func(tx *sql.Tx) error {
		return optional(tx.QueryRow("SELECT data FROM documents WHERE key = ?", key).Scan(&data))
	})
	return data, err
}
