package store

import "database/sql"

// Get returns the document under a key, or nil if there is none.
func (s *Store) Get(key string) (data []byte, err error) {
	err = s.read(func(tx *sql.Tx) error {
		data, err = document(tx, key)
		return err
	})
	return data, err
}

// Put keeps a small document under a key, in place of the one before.
func (s *Store) Put(key string, data []byte) error {
	return s.Update(key, func([]byte) ([]byte, error) { return data, nil })
}

// Update replaces a document, which is nil if there is none, by what change makes
// of it. No other copy of the program writes in between. After an error it stays as it was.
func (s *Store) Update(key string, change func(old []byte) ([]byte, error)) error {
	return s.write(func(tx *sql.Tx) error {
		data, err := document(tx, key)
		if err == nil {
			data, err = change(data)
		}
		if err != nil {
			return err
		}
		return execute(tx, "REPLACE INTO documents VALUES (?, coalesce(?, x''))", key, data)
	})
}

func document(tx *sql.Tx, key string) (data []byte, err error) {
	err = tx.QueryRow("SELECT data FROM documents WHERE key = ?", key).Scan(&data)
	return data, optional(err)
}
