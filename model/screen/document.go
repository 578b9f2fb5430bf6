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
	data, err := records.Get(string(d))
	if err != nil {
		return map[string]V{}, err
	}
	return d.decode(data)
}

// Load is [Document.Read] for a screen, when it is first opened.
func (d Document[V]) Load(app *App) (map[string]V, error) { return d.Read(app.Store) }

func (d Document[V]) decode(data []byte) (entries map[string]V, err error) {
	if data != nil {
		if err = json.Unmarshal(data, &entries); err != nil {
			entries, err = nil, fmt.Errorf("what is stored as %q cannot be read, and is left as it is: %w", d, err)
		}
	}
	if entries == nil {
		entries = map[string]V{}
	}
	return entries, err
}

// Change returns a command that changes the map as the store has it then, in one
// transaction, so that what another copy of the program puts there stays.
func (d Document[V]) Change(app *App, change func(entries map[string]V)) tea.Cmd {
	records := app.Store
	return app.Write(func() tea.Msg {
		return Report(records.Update(string(d), func(old []byte) ([]byte, error) {
			entries, err := d.decode(old)
			if err != nil {
				return nil, err
			}
			change(entries)
			return json.Marshal(entries)
		}))
	})
}
