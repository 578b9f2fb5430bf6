package solves

import (
	"errors"
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/records/store"
	"cubist/internal/records/timing"
	"cubist/model/screen"
)

// Bindings returns the keys that change the chosen solve, and those that choose another.
func (b *Book) Bindings() []screen.Binding {
	some := len(b.Solves) > 0
	penalise := func(penalty func(was timing.Penalty) timing.Penalty) func() tea.Cmd {
		return b.onChosen(func(solve timing.Solve) tea.Cmd {
			solve.Penalty = penalty(solve.Penalty)
			return b.amend(solve, func(records *store.Store, id int64) error { return records.SetPenalty(id, solve.Penalty) })
		})
	}
	bindings := []screen.Binding{
		{Action: b.keys.undo, Do: b.undo, Label: screen.LabelIf(b.app.Store.CanUndo(b.ID), "undo")},
		{Action: b.keys.plusTwo, Label: screen.LabelIf(some, "plus two"), Do: penalise(func(was timing.Penalty) timing.Penalty {
			if was > timing.NoPenalty {
				return timing.NoPenalty
			}
			return timing.PlusTwo
		})},
		{Action: b.keys.dnf, Label: screen.LabelIf(some, "DNF"), Do: penalise(func(was timing.Penalty) timing.Penalty {
			if was == timing.DidNotFinish {
				return timing.NoPenalty
			}
			return timing.DidNotFinish
		})},
		{Action: b.keys.addTwo, Do: penalise(timing.PlusTwo.Plus)},
		{Action: b.keys.delete, Do: b.onChosen(b.delete), Label: screen.LabelIf(some, "delete")},
		{Action: b.keys.comment, Do: b.onChosen(b.askComment), Label: screen.LabelIf(some, "comment")},
	}
	for _, move := range b.cursor.Bindings(len(b.Solves)) {
		bindings = append(bindings, screen.Binding{Action: move.Action, Do: move.Do})
	}
	return bindings
}

func (b *Book) onChosen(do func(timing.Solve) tea.Cmd) func() tea.Cmd {
	return func() tea.Cmd {
		solve, ok := b.Chosen()
		switch {
		case !ok:
			b.app.Say("There is no solve here yet.")
		case solve.ID == 0:
			b.app.Fail(errors.New("this solve cannot be changed until it is saved"))
		default:
			return do(solve)
		}
		return nil
	}
}

func (b *Book) askComment(solve timing.Solve) tea.Cmd {
	b.Prompt.Ask("Comment on "+solve.String(), solve.Comment, func(text string) (tea.Cmd, error) {
		if solve.Comment = text; !b.Prompt.Edited() {
			return nil, nil // the line would have flattened a comment of several
		}
		return b.amend(solve, func(records *store.Store, id int64) error { return records.SetComment(id, text) }), nil
	})
	return nil
}

// amend shows another version of a solve, and has write store what differs.
func (b *Book) amend(solve timing.Solve, write func(records *store.Store, id int64) error) tea.Cmd {
	if i := b.find(solve.ID); i >= 0 {
		b.Solves = slices.Clone(b.Solves)
		b.Solves[i] = solve
		b.choose(solve.ID)
	}
	return b.Change(func(records *store.Store) tea.Msg { return failure("not changed", write(records, b.realID(solve.ID))) })
}

func (b *Book) delete(solve timing.Solve) tea.Cmd {
	at := b.Index()
	b.Solves = slices.Concat(b.Solves[:at], b.Solves[at+1:])
	b.cursor.Move(0, len(b.Solves))
	b.app.Say(fmt.Sprintf("Deleted %s. %s brings it back.", b.app.Theme.Bold(solve.String()), b.app.Keys.Show(b.keys.undo)))
	return b.Change(func(records *store.Store) tea.Msg { return failure("not deleted", records.Delete(b.realID(solve.ID))) })
}

// undo takes back the session's last change, on whichever screen that was made.
func (b *Book) undo() tea.Cmd {
	session := b.ID
	return b.Change(func(records *store.Store) tea.Msg {
		solve, err := records.Undo(session)
		if b.undone.Store(solve); errors.Is(err, store.ErrNoChange) {
			return screen.Report(err)
		}
		return failure("not undone", err)
	})
}

// failure returns a job's result: nothing, or what did not happen and why.
func failure(what string, err error) tea.Msg {
	if err != nil {
		err = fmt.Errorf("%s: %w", what, err)
	}
	return screen.Report(err)
}
