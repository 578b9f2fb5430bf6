package screen

import (
	"encoding/json"
	"fmt"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/records/store"
)

// Document is the key of a small map that a screen keeps in the store.
type Document[V any] string

// Read returns the stored map, which is empty before the first change and with an error.
func (d Document[V]) Read(records *store.Store) (map[string]V, error) {
	var entries map[string]V
	data, err := records.Get(string(d))
	if err == nil && data != nil {
		if err = json.Unmarshal(data, &entries); err != nil {
			entries, err = nil, fmt.Errorf("what is stored as %q cannot be read, and is left as it is: %w", d, err)
		}
	}
	if entries == nil {
		entries = map[string]V{}
	}
	return entries, err
}

// Change returns a command that changes the map as the store has it then, so
// that what another copy of the program has put there stays.
func (d Document[V]) Change(app *App, change func(entries map[string]V)) tea.Cmd {
	records := app.Store
	return app.Write(func() tea.Msg {
		entries, err := d.Read(records)
		if err != nil {
			return Report(err)
		}
		change(entries)
		data, err := json.Marshal(entries)
		if err == nil {
			err = records.Put(string(d), data)
		}
		return Report(err)
	})
}
