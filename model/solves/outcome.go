package solves

import (
	"errors"
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/records/store"
	"cubist/internal/records/timing"
	"cubist/model/screen"
	"cubist/view"
)

// Outcome is what became of a finished solve: it is being saved, is saved, waits
// for the disk, or was refused. A screen makes one, hands [Outcome.Save] to
// [screen.App.Write], and calls [Answer.Take] on the message that comes back.
type Outcome struct {
	store.Saved // until the store has taken the solve, only its Solve
	answered    bool
	err         error
}

// Answer is the store's word on an [Outcome]. Every screen gets it.
type Answer struct {
	of    *Outcome
	saved store.Saved
	err   error
}

// NewOutcome returns the outcome of a solve that is about to be saved.
func NewOutcome(solve timing.Solve) *Outcome { return &Outcome{Saved: store.Saved{Solve: solve}} }

// Save returns the job that stores the solve. Its result is an [Answer].
func (o *Outcome) Save(records *store.Store, size int, input store.Input) func() tea.Msg {
	solve := o.Solve
	return func() tea.Msg {
		saved, err := records.Save(size, input, solve)
		return Answer{o, saved, err}
	}
}

// Take settles the outcome, and tells of a failure or a personal best. Only the first call counts.
func (a Answer) Take(app *screen.App) {
	if a.of.answered {
		return
	}
	switch a.of.answered, a.of.err = true, a.err; {
	case a.err == nil:
		if a.of.Saved = a.saved; len(a.saved.Bests) > 0 {
			app.Say(app.Theme.Good("★ New personal best: " + strings.Join(a.saved.Bests, ", ") + "! ★"))
		}
	case errors.Is(a.err, store.ErrRefused):
		app.Fail(a.err)
	default:
		app.Fail(fmt.Errorf("not saved yet: %w", a.err))
	}
}

// OnDisk reports whether the solve is saved, and so whether its standing is known.
func (o *Outcome) OnDisk() bool { return o.answered && o.err == nil }

// Status returns the line below the panes. The figures follow a solve that is saved.
func (o *Outcome) Status(t *view.Theme, figures string) string {
	switch {
	case !o.answered:
		return t.Dim("Saving…")
	case o.err == nil:
		return "Saved " + t.Bold(o.Solve.String()) + t.Dim(" · "+figures)
	case errors.Is(o.err, store.ErrRefused):
		return t.Bad(o.Solve.String() + ": " + o.err.Error() + ".")
	}
	return Waiting(t, o.Solve)
}

// Waiting returns the status line for a solve that the store could not write.
func Waiting(t *view.Theme, solve timing.Solve) string {
	return t.Bad(solve.String() + " is not saved yet; cubist will try again.")
}
