package solves

import (
	"errors"
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/event"
	"cubist/internal/records/store"
	"cubist/internal/records/timing"
	"cubist/model/screen"
	"cubist/view"
)

// SessionStats is a session with its statistics.
type SessionStats = store.SessionStats

// Outcome is the store's answer about a finished solve, once it has come.
type Outcome struct {
	Solve timing.Solve
	Stats SessionStats // of its session, once the solve is on disk

	scoring  timing.Scoring
	answered bool
	err      error
}

// Saved carries the store's answer. The screen that saved the solve calls [Saved.Announce].
type Saved struct {
	of    *Outcome
	saved store.Saved
	err   error
}

// SaveKeyboard saves a solve made on the keyboard, in the event's session for those.
func SaveKeyboard(app *screen.App, e event.Event, solve timing.Solve) (*Outcome, tea.Cmd) {
	return save(app, timing.Session{Event: e}, store.Keyboard, solve)
}

func save(app *screen.App, into timing.Session, input store.Input, solve timing.Solve) (*Outcome, tea.Cmd) {
	records, outcome := app.Store, &Outcome{Solve: solve, scoring: timing.ScoringOf(into.Event)}
	id, err := records.Queue(into, input, solve)
	if err != nil {
		Saved{of: outcome, err: err}.Announce(app)
		return outcome, nil
	}
	outcome.Solve.ID = id
	return outcome, app.Write(func() tea.Msg {
		saved, err := records.Flush(id)
		return Saved{outcome, saved, err}
	})
}

// Announce settles the outcome, and tells of a failure or a personal best. Only the first call counts.
func (s Saved) Announce(app *screen.App) {
	if s.of.answered {
		return
	}
	s.of.answered, s.of.err = true, s.err
	switch {
	case errors.Is(s.err, store.ErrRefused):
		app.Fail(s.err)
	case s.err != nil:
		app.Fail(fmt.Errorf("not saved yet: %w", s.err))
	default:
		s.of.Solve, s.of.Stats = s.saved.Solve, s.saved.SessionStats
		if len(s.saved.Bests) > 0 {
			app.Say(app.Theme.Good("★ New personal best: " + strings.Join(s.saved.Bests, ", ") + "! ★"))
		}
	}
}

// OnDisk reports whether the solve is saved, and so whether Stats is known.
func (o *Outcome) OnDisk() bool { return o.answered && o.err == nil }

// Status returns the line below the panes. The figures follow a solve that is saved.
func (o *Outcome) Status(t *view.Theme, figures string) string {
	text := o.scoring.Text(o.Solve)
	switch {
	case !o.answered:
		return t.Dim("Saving…")
	case o.err == nil:
		return "Saved " + t.Bold(text) + t.Dim(" · "+figures)
	case errors.Is(o.err, store.ErrRefused):
		return t.Bad(text + ": " + o.err.Error() + ".")
	}
	return waiting(t, text)
}

func waiting(t *view.Theme, solve string) string {
	return t.Bad(solve + " is not saved yet; cubist will try again.")
}

// KeyboardStats is the answer to [ReadKeyboardStats].
type KeyboardStats struct {
	Event event.Event // as it was asked for
	Stats SessionStats
}

// ReadKeyboardStats reads the session that takes an event's keyboard solves, after
// whatever is still being written.
func ReadKeyboardStats(app *screen.App, e event.Event) tea.Cmd {
	records := app.Store
	return app.Write(func() tea.Msg {
		stats, _ := records.CurrentSession(e, store.Keyboard) // saving reports a store that fails
		return KeyboardStats{e, stats}
	})
}
