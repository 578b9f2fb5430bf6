package store

import (
	"encoding/json"
	"fmt"
)

// Map is the key of a document that holds a small map.
type Map[V any] string

// Read returns the stored map, which is empty before the first change and with an error.
func (m Map[V]) Read(s *Store) (map[string]V, error) {
	data, err := s.Get(string(m))
	if err != nil {
		return map[string]V{}, err
	}
	return m.decode(data)
}

func (m Map[V]) decode(data []byte) (map[string]V, error) {
	var entries map[string]V
	if data != nil {
		if err := json.Unmarshal(data, &entries); err != nil {
			return map[string]V{}, fmt.Errorf("what is stored as %q cannot be read, and is left as it is: %w", m, err)
		}
	}
	if entries == nil {
		entries = map[string]V{}
	}
	return entries, nil
}

// Change changes the map as the store has it then, so that what another copy of
// the program has put there stays.
func (m Map[V]) Change(s *Store, change func(entries map[string]V)) error {
	return s.Update(string(m), func(old []byte) ([]byte, error) {
		entries, err := m.decode(old)
		if err != nil {
			return nil, err
		}
		change(entries)
		return json.Marshal(entries)
	})
}
