package solves

import (
	"fmt"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/plain"
	"cubist/internal/records/store"
	"cubist/model/screen"
)

// jobs is the work on the store that the player waits for, such as an import.
type jobs struct {
	running int
	doing   string // the latest, for the status line
	hidden  bool   // whether another screen is in sight
	held    []answer
}

// answer is a job's result: what to say, and what to do next.
type answer struct {
	list   *SessionList
	report string
	advice string // styled, to follow the report
	err    error
	then   func() tea.Cmd
}

// Busy reports whether a job is under way, which may yet open an overlay or another session.
func (l *SessionList) Busy() bool { return l.jobs.running > 0 }

func (l *SessionList) announce(doing string, job func(*store.Store) answer) func(*store.Store) tea.Msg {
	l.jobs.running++
	l.jobs.doing = doing
	return func(records *store.Store) tea.Msg {
		result := job(records)
		result.list = l
		return result
	}
}

// work runs a job that changes the records.
func (l *SessionList) work(doing string, job func(*store.Store) answer) tea.Cmd {
	return l.change(l.announce(doing, job))
}

// look runs a job that changes nothing. It comes after the writes so far, and holds up no later one.
func (l *SessionList) look(doing string, job func(*store.Store) answer) tea.Cmd {
	records, run, earlier := l.app.Store, l.announce(doing, job), l.app.Write(func() tea.Msg { return nil })
	return func() tea.Msg {
		earlier()
		return run(records)
	}
}

// updateJobs takes answers while the screen is in sight, so that nothing opens over another.
func (l *SessionList) updateJobs(msg tea.Msg) (cmd tea.Cmd) {
	switch msg := msg.(type) {
	case screen.Hidden:
		l.jobs.hidden = true
	case screen.Shown:
		l.jobs.hidden = false
	case answer:
		if msg.list == l {
			l.jobs.held = append(l.jobs.held, msg)
		}
	}
	if l.jobs.hidden {
		return nil
	}
	for _, result := range l.jobs.held {
		l.jobs.running--
		cmd = tea.Batch(cmd, l.takeAnswer(result))
	}
	l.jobs.held = nil
	return cmd
}

func (l *SessionList) takeAnswer(result answer) tea.Cmd {
	if result.err != nil {
		l.app.Fail(result.err)
		return nil
	}
	if result.report != "" {
		l.app.Say(plain.Line(result.report) + " " + result.advice)
	}
	if result.then == nil {
		return nil
	}
	return result.then()
}

// explained says what did not happen because of an error, if there is one.
func explained(what string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", what, err)
}

// failure is the result of a job that has nothing to say unless it failed.
func failure(what string, err error) tea.Msg { return screen.Report(explained(what, err)) }
