package screen

import (
	tea "charm.land/bubbletea/v2"

	"cubist/internal/records/store"
)

// Document is the key of a small map that a screen keeps in the store.
type Document[V any] string

// Load returns the stored map, which is empty before the first change and with an
// error. It waits for the store, so it is for a screen that is being opened.
func (d Document[V]) Load(app *App) (map[string]V, error) { return store.Map[V](d).Read(app.Store) }

// Change returns a command that changes the map as the store has it then, so that
// what another copy of the program has put there stays.
func (d Document[V]) Change(app *App, change func(entries map[string]V)) tea.Cmd {
	records := app.Store
	return app.Write(func() tea.Msg { return Report(store.Map[V](d).Change(records, change)) })
}
