package solves

import (
	"encoding/json"
	"strconv"
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/internal/event"
	"cubist/internal/records/store"
	"cubist/model/screen"
)

// This file says where the screens start. It reports no errors: reading the session does.

// Newest is the latest solve of all. One that waits for the disk has a negative ID.
type Newest struct{ Solve, Session int64 }

// ReadNewest returns a command whose result is [Newest].
func ReadNewest(app *screen.App) tea.Cmd {
	records := app.Store
	return app.Write(func() tea.Msg {
		solve, session, _ := records.Newest()
		return Newest{solve, session}
	})
}

const (
	choiceDocument = "timer.event"
	sizeDocument   = "timer.size" // where the first release kept the size that was last timed
)

// choice is the event that the player last took to. Its JSON is stored.
type choice struct {
	Event  event.Event `json:"event"`
	Import time.Time   `json:"import,omitzero"` // the latest at that time
}

// RememberEvent has the timer open on an event from now on.
func RememberEvent(app *screen.App, e event.Event) tea.Cmd {
	records := app.Store
	return app.Write(func() tea.Msg {
		last, _ := records.LastImport()
		if data, err := json.Marshal(choice{e, last.Date}); err == nil {
			_ = records.Put(choiceDocument, data)
		}
		return nil
	})
}

// EventToOpen is the event that the timer opens on: the remembered one, unless there is
// none, or it has no solves and an import has come since. Then it is the main session's.
type EventToOpen struct{ Event event.Event }

// ReadEventToOpen returns a command whose result is [EventToOpen].
func ReadEventToOpen(app *screen.App) tea.Cmd {
	records := app.Store
	return app.Write(func() tea.Msg {
		if chosen := readChoice(records); chosen.Event != "" {
			current, _ := records.CurrentSession(chosen.Event, store.Physical)
			last, noImport := records.LastImport()
			if current.Summary.Solves() > 0 || noImport != nil || !last.Date.After(chosen.Import) {
				return EventToOpen{chosen.Event}
			}
		}
		main, _ := records.MainSession()
		return EventToOpen{main.Event}
	})
}

func readChoice(records *store.Store) (chosen choice) {
	if data, _ := records.Get(choiceDocument); json.Unmarshal(data, &chosen) == nil {
		return chosen
	}
	data, _ := records.Get(sizeDocument)
	if size, _ := strconv.Atoi(string(data)); cube.CheckSize(size) == nil {
		chosen.Event = event.Cube(size)
	}
	return chosen
}
