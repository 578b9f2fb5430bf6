package store

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"cubist/internal/records/timing"
)

func threeSessions(t *testing.T, dir string) *Store {
	s := openIn(t, dir)
	must(s.ImportFrom("file", []timing.Log{
		logOf("A", solveAt(0, 1000), solveAt(3, 4000)), logOf("B", solveAt(1, 2000), solveAt(4, 5000)), logOf("C", solveAt(2, 3000)),
	}))
	return s
}

func TestHousekeeping(t *testing.T) {
	s := threeSessions(t, t.TempDir())
	must(s.UseSession(timing.Session{ID: 1}, Physical))
	check(t, s.Merge(1, 2))
	if current := must(s.CurrentSession("333", Physical)); contents(t, s) != "B[1.00 2.00 4.00 5.00]C[3.00]" || current.Name != "B" || len(must(s.Bin(-1))) != 0 {
		t.Errorf("a merge leaves %s, and %s current", contents(t, s), current.Name)
	}
	must(s.Move(timing.Session{Name: "D", Event: "333"}, 1, 5))
	check(t, s.Archive(2, true))
	if current := must(s.CurrentSession("333", Physical)); contents(t, s) != "B[2.00 4.00 5.00]C[]D[1.00 3.00]" || current.Name != "D" {
		t.Errorf("a move leaves %s, and %s current", contents(t, s), current.Name)
	}
	if err := s.Edit(1, func(s *timing.Solve) { s.Time = 0 }); !errors.Is(err, timing.ErrNoTime) || s.NextUndo(AnySession) != "the archiving of B" {
		t.Errorf("a result without a time gives %v", err)
	}
}

func TestBinOutlivesTheRun(t *testing.T) {
	dir := t.TempDir()
	s := threeSessions(t, dir)
	check(t, s.Delete(1))
	check(t, s.DeleteSession(2))
	check(t, s.Close())
	s = openIn(t, dir)
	bin := must(s.Bin(10))
	if len(bin) != 2 || bin[0].Count+bin[1].Count != 3 || contents(t, s) != "A[4.00]C[3.00]" || len(must(s.AllLogs())) != 2 {
		t.Fatalf("the bin holds %v", bin)
	}
	check(t, errors.Join(s.Recover(bin[0]), s.Recover(bin[1])))
	if got := contents(t, s); got != "A[1.00 4.00]B[2.00 5.00]C[3.00]" || len(must(s.Bin(10))) != 0 {
		t.Errorf("got %s", got)
	}
}

func TestAnyChangesCanBeUndone(t *testing.T) {
	skipIfShort(t)
	s := threeSessions(t, t.TempDir())
	must(s.UseSession(timing.Session{ID: 1}, Physical))
	state := func() (all string) {
		for _, session := range must(s.Sessions()) {
			all += fmt.Sprintln(session.Session, session.Archived, session.Takes, session.LastUsed)
		}
		return all + contents(t, s)
	}
	for seed := range uint64(8) {
		rng := rand.New(rand.NewPCG(seed, 0))
		solve, session := func() int64 { return 1 + rng.Int64N(5) }, func() int64 { return 1 + rng.Int64N(3) }
		changes := []func() error{
			func() error { return s.Delete(solve(), solve()) },
			func() error { return s.Edit(solve(), func(s *timing.Solve) { s.Time += millis(10) }) },
			func() error { _, err := s.Move(timing.Session{ID: session()}, solve(), solve()); return err },
			func() error { return s.Merge(session(), session()) },
			func() error { return s.Archive(session(), rng.IntN(2) == 0) },
			func() error { return s.Rename(session(), "X") },
			func() error { return s.SetEvent(session(), "333fm") },
			func() error { return s.DeleteSession(session()) },
		}
		var states []string
		for range 8 {
			before, undos := state(), len(s.history.undos)
			_ = changes[rng.IntN(len(changes))]() // some are refused
			if len(s.history.undos) > undos {
				states = append(states, before)
			} else if state() != before {
				t.Fatalf("seed %d: a change cannot be undone", seed)
			}
		}
		for _, want := range slices.Backward(states) {
			what := s.NextUndo(AnySession)
			must(s.Undo(AnySession))
			if got := state(); got != want {
				t.Fatalf("seed %d: undoing %s gives\n%s\nnot\n%s", seed, what, got, want)
			}
		}
	}
}

func TestUndoTakesNoLaterWorkAlong(t *testing.T) {
	s := threeSessions(t, t.TempDir())
	check(t, s.DeleteSession(3))
	check(t, s.Recover(must(s.Bin(1))[0]))
	must(s.Queue(timing.Session{ID: 3, Event: "333"}, Physical, solveAt(9, 9000)))
	if _, err := s.Undo(3); !errors.Is(err, errGrown) {
		t.Errorf("undoing the recovery gives %v", err)
	}
	check(t, s.Edit(1, func(s *timing.Solve) { s.Comment = "mine" }))
	must(s.Move(timing.Session{ID: 3}, 3))
	if undone := must(s.UndoImport()); undone.Kept != 2 || contents(t, s) != "A[1.00]C[2.00 9.00]" {
		t.Errorf("undoing %v leaves %s", undone, contents(t, s))
	}
}

func TestEmptyingTheBin(t *testing.T) {
	s := threeSessions(t, t.TempDir())
	logs := must(s.AllLogs())
	check(t, s.Edit(1, func(s *timing.Solve) { s.Comment = "private" }))
	check(t, errors.Join(s.Delete(1), s.DeleteSession(2)))
	bin := must(s.Bin(-1))
	if emptied := must(s.EmptyBin()); emptied != 3 || len(must(s.Bin(-1))) != 0 || must(s.EmptyBin()) != 0 || s.CanUndo(AnySession) {
		t.Fatalf("emptied %d, leaving %v", emptied, must(s.Bin(-1)))
	}
	// Another copy of the program may still list it.
	check(t, s.Recover(bin[slices.IndexFunc(bin, func(d Deleted) bool { return d.Solve.ID == 1 })]))
	if report := must(s.ImportFrom("file", logs)); report.Deleted != 1 || contents(t, s) != "A[4.00]C[3.00]B[2.00 5.00]" {
		t.Errorf("an import %v, leaving %s", report, contents(t, s))
	}
	must(s.Restore(must(s.Backups())[0]))
	if must(s.BinSize()) != 3 {
		t.Errorf("the backup's bin holds %v", must(s.Bin(-1)))
	}
}
