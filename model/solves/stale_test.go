package solves

import (
	"os"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/cube/solve/steps"
	"cubist/internal/config"
	"cubist/internal/records/store"
	"cubist/internal/records/timing"
	"cubist/internal/tables"
	"cubist/model/keymap"
	"cubist/model/screen"
)

// twoSessions returns a list that has read nothing, on a store with the sessions 1 and 2.
func twoSessions(t *testing.T) *SessionList {
	home, group := t.TempDir(), &keymap.Group{Name: "test"}
	records, keys := store.Open(home), AddKeys(group)
	t.Cleanup(func() { _ = records.Close() })
	if _, err := records.ImportFrom("file", []timing.Log{
		{Session: timing.Session{Name: "One", Event: "333"}, Solves: []timing.Solve{{Time: time.Second}, {Time: 2 * time.Second}}},
		{Session: timing.Session{Name: "Two", Event: "333"}, Solves: []timing.Solve{{Time: 3 * time.Second}}},
	}); err != nil {
		t.Fatal(err)
	}
	settings, err := config.Load(home)
	if err != nil {
		t.Fatal(err)
	}
	world := screen.World{Context: t.Context(), Now: time.Now, Store: records, Tables: tables.In(os.DevNull)}
	app, err := screen.NewApp(world, settings, []screen.Tab{{Keys: group}})
	if err != nil {
		t.Fatal(err)
	}
	return NewSessionList(app, keys, Query{})
}

// answers runs a command, and returns its messages undelivered.
func answers(cmd tea.Cmd) (msgs []tea.Msg) {
	if cmd == nil {
		return nil
	}
	msg := cmd()
	batch, isBatch := msg.(tea.BatchMsg)
	if !isBatch {
		return []tea.Msg{msg}
	}
	for _, cmd := range batch {
		msgs = append(msgs, answers(cmd)...)
	}
	return msgs
}

func (l *SessionList) deliver(msgs []tea.Msg) {
	for _, msg := range msgs {
		l.Update(msg)
	}
}

func TestOnlyTheListsOwnLastReadingCounts(t *testing.T) {
	l := twoSessions(t)
	other := NewSessionList(l.app, l.keys, Query{})
	earlier := answers(l.Show(timing.Session{ID: 1}))
	l.deliver(answers(l.Show(timing.Session{ID: 2})))
	l.deliver(earlier)
	other.Reload()
	l.deliver(answers(other.Show(timing.Session{ID: 1})))
	if l.Name != "Two" {
		t.Errorf("the list shows %q", l.Name)
	}
}

func TestNothingIsUndoneInASessionThatIsNotShownYet(t *testing.T) {
	l := twoSessions(t)
	if err := l.app.Store.Delete(1); err != nil {
		t.Fatal(err)
	}
	l.ShowEvent("222so")
	answers(l.undo())
	if !l.app.Store.CanUndo(1) {
		t.Error("the deletion in another session was undone")
	}
}

func TestMarksDoNotPassToOtherSolves(t *testing.T) {
	l := twoSessions(t)
	l.deliver(answers(l.Show(timing.Session{ID: 1})))
	l.ToggleMark()
	if err := l.app.Store.Delete(2); err != nil {
		t.Fatal(err)
	}
	if _, err := l.app.Store.Move(l.Session, 3); err != nil {
		t.Fatal(err)
	}
	l.deliver(answers(l.Reload()))
	if len(l.Solves) != 2 || l.Unmark() {
		t.Errorf("one of %v is marked", l.Solves)
	}
}

func TestTheListOfSessionsTakesOnlyItsOwnLastListing(t *testing.T) {
	l := twoSessions(t)
	o, closed := &sessionsOverlay{list: l}, &sessionsOverlay{list: l}
	none := func() int64 { return 0 }
	closed.read(none)
	stale := []tea.Msg{o.read(none)(), closed.read(none)()}
	o.Update(stale[0])
	changed := answers(o.archive(timing.Session{ID: 1}, true))
	if len(o.sessionBindings()) > 0 {
		t.Error("a key can act on a row that is about to go")
	}
	for _, msg := range append(changed, stale...) {
		o.Update(msg)
	}
	if len(o.rows) != 1 {
		t.Errorf("%d sessions are listed", len(o.rows))
	}
}

func TestAnOverlayTakesNoAnswerOfOneThatWasClosed(t *testing.T) {
	bin, openings := &binOverlay{}, &openingsOverlay{}
	bin.Update(binRead{of: &binOverlay{}})
	openings.Update(openingsFound{&openingsOverlay{}, []steps.Opening{{}}})
	if bin.read || openings.openings != nil {
		t.Errorf("the bin is read: %v; the first steps are %v", bin.read, openings.openings)
	}
}
