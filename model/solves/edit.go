package solves

import (
	"errors"
	"fmt"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/records/store"
	"cubist/internal/records/timing"
	"cubist/model/screen"
	"cubist/model/widget"
)

// Bindings returns the keys that change the chosen solve, and those that choose another.
func (l *SessionList) Bindings() []screen.Binding {
	some, k := l.Rows() > 0, l.keys
	timed := l.Scoring() != timing.ByMoves
	bindings := []screen.Binding{
		{Action: k.undo, Do: l.undo, Label: screen.LabelIf(l.app.Store.CanUndo(l.undoScope()), "undo")},
		{Action: k.plusTwo, Do: l.penalise(timed, timing.Solve.TogglePlusTwo), Label: screen.LabelIf(some && timed, "+2")},
		{Action: k.dnf, Do: l.penalise(true, timing.Solve.ToggleDNF), Label: screen.LabelIf(some, "DNF")},
		{Action: k.addTwo, Do: l.penalise(timed, timing.Solve.AddTwo)},
		{Action: k.delete, Do: l.onChosen(l.delete), Label: screen.LabelIf(some, "delete")},
		{Action: k.edit, Do: l.onChosen(l.askResult), Label: screen.LabelIf(some, "edit")},
		{Action: k.comment, Do: l.onChosen(l.askComment), Label: screen.LabelIf(some, "comment")},
		{Action: k.editScramble, Do: l.onChosen(l.askScramble)},
		{Action: k.move, Do: l.onChosen(l.askWhereTo)},
		{Action: k.copy, Do: l.onChosen(l.askWhatToCopy)},
		{Action: k.openings, Do: l.onChosen(l.showOpenings), Label: screen.LabelIf(some && l.Event.Size() == 3, "best cross")},
		{Action: k.bin, Do: l.openBin},
		{Action: k.takeBack, Do: l.askTakeBack},
	}
	for i := range bindings {
		bindings[i].Once = true
	}
	for _, move := range l.cursor.Bindings(l.Rows()) {
		bindings = append(bindings, screen.Binding{Action: move.Action, Do: move.Do})
	}
	return bindings
}

func (l *SessionList) onChosen(do func(timing.Solve) tea.Cmd) func() tea.Cmd {
	return func() tea.Cmd {
		solve, ok := l.Chosen()
		if !ok {
			l.app.Say("There is no solve here yet.")
			return nil
		}
		return do(solve)
	}
}

func (l *SessionList) penalise(applies bool, change func(timing.Solve) (timing.Solve, error)) func() tea.Cmd {
	return l.onChosen(func(solve timing.Solve) tea.Cmd {
		if !applies {
			l.app.Say("Fewest moves has no +2.")
			return nil
		}
		changed, err := change(solve)
		if errors.Is(err, timing.ErrNoTime) {
			l.app.Say(l.app.Theme.Bad(err.Error()+".") + " " + l.app.Key(l.keys.edit) + " gives it one.")
			return nil
		}
		if err != nil {
			l.app.Fail(err)
			return nil
		}
		return l.amend(solve.ID, func(s *timing.Solve) { s.Penalty, s.BeforeDNF = changed.Penalty, changed.BeforeDNF })
	})
}

// ask offers one of a solve's texts for editing. If it is left alone, nothing changes:
// the prompt's one line would have flattened a text of several.
func (l *SessionList) ask(question widget.Question, solve timing.Solve, edit func(text string) (func(*timing.Solve), error)) tea.Cmd {
	question.Accept = func(text string) (tea.Cmd, error) {
		if !l.Prompt.Edited() {
			return nil, nil
		}
		change, err := edit(text)
		if err != nil {
			return nil, err
		}
		return l.amend(solve.ID, change), nil
	}
	l.Prompt.Ask(l.app, question)
	return nil
}

func (l *SessionList) askResult(solve timing.Solve) tea.Cmd {
	scoring := l.Scoring()
	question := widget.Question{Title: fmt.Sprint("Result of solve ", l.Number(l.Index())), Text: scoring.Text(solve), Hint: "Such as " + scoring.Examples()}
	return l.ask(question, solve, func(text string) (func(*timing.Solve), error) {
		_, err := scoring.Parse(text)
		return func(s *timing.Solve) { *s, _ = scoring.Retyped(*s, text) }, err
	})
}

func (l *SessionList) askComment(solve timing.Solve) tea.Cmd {
	scoring := l.Scoring()
	question := widget.Question{Title: "Comment on " + scoring.Text(solve), Text: scoring.Remark(solve)}
	return l.ask(question, solve, func(text string) (func(*timing.Solve), error) {
		return func(s *timing.Solve) { *s = scoring.Remarked(*s, text) }, nil
	})
}

func (l *SessionList) askScramble(solve timing.Solve) tea.Cmd {
	question := widget.Question{Title: "Scramble of " + l.Scoring().Text(solve), Text: solve.Scramble}
	e := l.Event
	return l.ask(question, solve, func(text string) (func(*timing.Solve), error) {
		var err error
		if text != "" {
			_, err = e.Split(text)
		}
		return func(s *timing.Solve) { s.Scramble = text }, err
	})
}

// amend shows a change to a solve, and has the store make it.
func (l *SessionList) amend(id int64, change func(*timing.Solve)) tea.Cmd {
	if l.moveTo(id) {
		change(&l.Solves[l.Index()])
		l.choose.Store(id) // in another order, it may change its place
	}
	return l.change(func(records *store.Store) tea.Msg { return failure("not changed", records.Edit(id, change)) })
}

func (l *SessionList) undoScope() int64 {
	if l.Query.WholeEvent {
		return store.AnySession
	}
	return l.ID
}

// undo takes back the session's last change, on whichever screen that was made.
func (l *SessionList) undo() tea.Cmd {
	if !l.Loaded {
		return nil
	}
	return l.undoIn(l.undoScope())
}

func (l *SessionList) undoIn(scope int64) tea.Cmd {
	return l.work("Undoing…", func(records *store.Store) answer {
		what := records.NextUndo(scope)
		solve, err := records.Undo(scope)
		l.choose.Store(solve)
		if !errors.Is(err, store.ErrNoChange) {
			err = explained("not undone", err)
		}
		return answer{report: "Undid " + what + ".", err: err}
	})
}
