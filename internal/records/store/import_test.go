package store

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"cubist/internal/event"
	"cubist/internal/records/exchange"
	"cubist/internal/records/timing"
)

func logOf(name string, solves ...timing.Solve) timing.Log {
	return timing.Log{Session: timing.Session{Name: name, Event: "333"}, Solves: solves}
}

// contents returns each session's name and times, and checks its cached summary on the way.
func contents(t *testing.T, s *Store) (all string) {
	t.Helper()
	for _, session := range must(s.Sessions()) {
		solves := must(s.Solves(session.ID))
		if session.Summary != timing.ScoringOf(session.Event).Summarize(solves) {
			t.Errorf("the summary of %s is stale", session.Name)
		}
		all += fmt.Sprint(session.Name, solves)
	}
	return all
}

func TestImportOnlyAdds(t *testing.T) {
	a, b, c := solveAt(1, 1000), solveAt(2, 2000), solveAt(3, 3005)
	bare := timing.Solve{Time: 9 * time.Second}
	changed := func(s timing.Solve, change func(*timing.Solve)) timing.Solve { change(&s); return s }
	coarse := logOf("A", changed(c, func(s *timing.Solve) { s.Date = s.Date.Truncate(time.Minute) }))
	coarse.DateSlack = time.Minute
	for name, c := range map[string]struct {
		first, second []timing.Log
		added         int
		want          string
	}{
		"by date":             {[]timing.Log{logOf("A", c, a)}, []timing.Log{logOf("A", b)}, 1, "A[1.00 2.00 3.00]"},
		"equal rows":          {[]timing.Log{logOf("A", a, a)}, []timing.Log{logOf("A", a, a, a)}, 1, "A[1.00 1.00 1.00]"},
		"no date keeps place": {[]timing.Log{logOf("A", c, bare, a)}, []timing.Log{logOf("A", c, bare, a)}, 0, "A[1.00 3.00 9.00]"},
		"bare times":          {[]timing.Log{logOf("A", bare)}, []timing.Log{logOf("B", bare)}, 1, "A[9.00]B[9.00]"},
		"renamed":             {[]timing.Log{logOf("A", a)}, []timing.Log{logOf("B", a, b)}, 1, "A[1.00 2.00]"},
		"one name twice":      {[]timing.Log{logOf("A", a), logOf("A", b)}, []timing.Log{logOf("A", b, c), logOf("A", a)}, 1, "A[1.00]A[2.00 3.00]"},
		"coarse dates":        {[]timing.Log{logOf("A", c)}, []timing.Log{coarse}, 0, "A[3.00]"},
		"a second later": {[]timing.Log{logOf("A", a)},
			[]timing.Log{logOf("A", changed(a, func(s *timing.Solve) { s.Date = s.Date.Add(time.Second) }))}, 1, "A[1.00 1.00]"},
		"another format": {[]timing.Log{logOf("A", c)}, []timing.Log{logOf("export", changed(c, func(s *timing.Solve) {
			s.Time, s.Date, s.Scramble, s.Penalty = 3*time.Second, s.Date.Add(-999*time.Millisecond), " R  U ", timing.PlusTwo
		}))}, 0, "A[5.00+]"},
	} {
		s := openIn(t, t.TempDir())
		must(s.ImportFrom("file", c.first))
		if report := must(s.ImportFrom("file", c.second)); report.Added != c.added || contents(t, s) != c.want {
			t.Errorf("%s: %v, leaving %s", name, report, contents(t, s))
		}
		if again := must(s.ImportFrom("file", c.second)); again.Added != 0 {
			t.Errorf("%s, again: %v", name, again)
		}
	}
}

func TestChangesAndTheirUndoing(t *testing.T) {
	s := openIn(t, t.TempDir())
	must(saveTo(s, 3, Physical, solveAt(5, 1000)))
	middle := must(saveTo(s, 3, Physical, solveAt(0, 2000))).Solve // the clock was set back
	must(saveTo(s, 3, Physical, solveAt(1, 3000)))
	check(t, s.Edit(middle.ID, func(s *timing.Solve) { s.Penalty = timing.PlusTwo }))
	check(t, s.Delete(middle.ID))
	if err := s.Edit(middle.ID, func(s *timing.Solve) { s.Comment = "late" }); !errors.Is(err, ErrGone) || contents(t, s) != "3x3[1.00 3.00]" {
		t.Errorf("after deleting: %v, %s", err, contents(t, s))
	}
	if _, err := s.Undo(2); !errors.Is(err, ErrNoChange) {
		t.Errorf("another session's undo gives %v", err)
	}
	if id := must(s.Undo(1)); id != middle.ID || contents(t, s) != "3x3[1.00 4.00+ 3.00]" {
		t.Errorf("after restoring solve %d: %s", id, contents(t, s))
	}
	check(t, openIn(t, filepath.Dir(s.path)).Edit(middle.ID, func(s *timing.Solve) { s.Comment = "from another copy" }))
	must(s.Undo(1))
	if got := must(s.Solves(1))[1]; got.Comment == "" || s.CanUndo(1) || contents(t, s) != "3x3[1.00 2.00 3.00]" {
		t.Errorf("undoing the penalty leaves %#v", got)
	}
}

func TestOrderSurvivesExports(t *testing.T) {
	s := openIn(t, t.TempDir())
	for i, minute := range []int{5, 5, 0, 1, 9} { // the clock is set back once
		must(saveTo(s, 3, Physical, solveAt(minute, int64(i+1)*1000)))
	}
	for _, format := range []exchange.Format{exchange.CsTimer, exchange.CSV} {
		var file bytes.Buffer
		check(t, exchange.Write(&file, format, must(s.AllLogs())))
		other := openIn(t, t.TempDir())
		must(other.ImportFrom("file", must(exchange.Parse(&file, "", time.UTC)).Logs))
		if got := contents(t, other); got != "3x3[1.00 2.00 3.00 4.00 5.00]" {
			t.Errorf("%s came back as %s", format, got)
		}
	}
}

func TestSessionsTakeNewSolves(t *testing.T) {
	s := openIn(t, t.TempDir())
	must(s.ImportFrom("file", []timing.Log{logOf("3x3 keyboard", solveAt(0, 1000))}))
	first := must(saveTo(s, 3, Keyboard, solveAt(1, 2000)))
	check(t, s.Rename(first.ID, "Old"))
	must(saveTo(s, 3, Keyboard, solveAt(2, 3000)))
	must(s.UseSession(timing.Session{Name: "New", Event: "333"}, Keyboard))
	must(saveTo(s, 3, Keyboard, solveAt(3, 4000)))
	must(saveTo(s, 4, Keyboard, solveAt(4, 5000)))
	if got := contents(t, s); got != "Old[1.00 2.00 3.00]New[4.00]4x4 keyboard[5.00]" {
		t.Errorf("got %s", got)
	}
}

func manySolves(count int) []timing.Log {
	solves := make([]timing.Solve, count)
	for i := range solves {
		solves[i] = solveAt(i-count, int64(9000+i*7919%8009))
		solves[i].Scramble = "U R' U D' F' U2 B2 L' D B2 U2 B D2 L2 B2 D2 B' D2 B' R2"
	}
	return []timing.Log{logOf("3x3", solves...)}
}

// bySize runs a benchmark on folders whose stores hold so many solves.
func bySize(b *testing.B, counts []int, run func(b *testing.B, dir string)) {
	for _, count := range counts {
		dir := b.TempDir()
		s := Open(dir)
		must(s.ImportFrom("file", manySolves(count)))
		must(saveTo(s, 3, Physical, solveAt(0, 9000)))
		check(b, s.Close())
		b.Run(fmt.Sprint(count), func(b *testing.B) { run(b, dir) })
	}
}

func BenchmarkSave(b *testing.B) {
	bySize(b, []int{0, 200_000}, func(b *testing.B, dir string) {
		s := openIn(b, dir)
		for b.Loop() {
			must(saveTo(s, 3, Physical, solveAt(1, 12000)))
		}
	})
}

func BenchmarkOpen(b *testing.B) {
	bySize(b, []int{0, 200_000}, func(b *testing.B, dir string) {
		for b.Loop() {
			s := Open(dir)
			must(s.CurrentSession(event.Cube(3), Physical))
			check(b, s.Close())
		}
	})
}

func BenchmarkSolves(b *testing.B) {
	bySize(b, []int{20_000, 200_000}, func(b *testing.B, dir string) {
		s := openIn(b, dir)
		for b.Loop() {
			must(s.Solves(1))
		}
	})
}

func BenchmarkAmend(b *testing.B) {
	bySize(b, []int{20_000, 200_000}, func(b *testing.B, dir string) {
		s := openIn(b, dir)
		last := must(s.Latest(1, 1))[0]
		for b.Loop() {
			last.Penalty = timing.PlusTwo - last.Penalty
			check(b, s.Edit(last.ID, func(s *timing.Solve) { s.Penalty = last.Penalty }))
		}
	})
}

func BenchmarkImport(b *testing.B) {
	for _, count := range []int{20_000, 200_000} {
		logs := manySolves(count)
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				must(openIn(b, b.TempDir()).ImportFrom("file", logs))
			}
		})
	}
}

func TestImportRespectsWhatTheUserDid(t *testing.T) {
	skipIfShort(t)
	s := openIn(t, t.TempDir())
	penalised := solveAt(2, 3000)
	penalised.Penalty = timing.PlusTwo
	logs := []timing.Log{logOf("A", solveAt(0, 1000), solveAt(1, 2000), penalised), logOf("B", solveAt(3, 4000))}
	must(s.ImportFrom("file", logs))
	check(t, s.Delete(1))
	check(t, s.Edit(2, func(s *timing.Solve) { s.Time, s.Scramble = 7*time.Second, "F" }))
	check(t, s.Edit(3, func(s *timing.Solve) { s.Penalty = timing.NoPenalty }))
	check(t, s.DeleteSession(2))
	if report := must(s.ImportFrom("file", logs)); report.Tally != (Tally{Known: 2, Deleted: 2}) || contents(t, s) != "A[7.00 3.00]" {
		t.Errorf("%v, leaving %s", report, contents(t, s))
	}
}

func TestImportIsPreviewedAndTakenBack(t *testing.T) {
	skipIfShort(t)
	dir := t.TempDir()
	s := openIn(t, dir)
	first := []timing.Log{logOf("A", solveAt(0, 14340))}
	if report := must(s.Preview(first)); report.String() != "would add 1 solve to 1 session; already had 0" || s.exists() {
		t.Errorf("the preview says %q", report)
	}
	must(s.ImportFrom("first", first))
	marked := solveAt(0, 12340)
	marked.Penalty = timing.PlusTwo
	second := []timing.Log{logOf("Renamed", marked, solveAt(1, 2000)), logOf("B", solveAt(2, 3000)), logOf("C", solveAt(3, 4000))}
	preview, report := must(s.Preview(second)), must(s.ImportFrom("second", second))
	const want = "Renamed (3x3): added 1 to A; skipped 1 already there, of which the file knows more about 1"
	if preview.Tally != report.Tally || report.Lines()[0] != want || contents(t, s) != "A[14.34+ 2.00]B[3.00]C[4.00]" {
		t.Errorf("%q, leaving %s", report.Lines(), contents(t, s))
	}
	must(s.Flush(must(s.Queue(report.BySession[2].Session, Physical, solveAt(4, 5000)))))
	check(t, s.Close())
	for _, want := range []string{"A[14.34]C[5.00]", "C[5.00]"} {
		if undone := must(s.UndoImport()); contents(t, s) != want {
			t.Errorf("undoing %v leaves %s", undone, contents(t, s))
		}
	}
	if _, err := s.UndoImport(); !errors.Is(err, ErrNoImport) || must(s.ImportFrom("first", first)).Added != 1 {
		t.Errorf("got %v", err)
	}
}

func TestPairsOfFilesInEitherOrder(t *testing.T) {
	skipIfShort(t)
	const folder = "../exchange/testdata/"
	for _, line := range strings.Split(strings.TrimSpace(string(must(os.ReadFile(folder+"pairs.tsv")))), "\n")[1:] {
		cells := strings.Split(line, "\t")
		var results [2][]string
		for order := range results {
			s := openIn(t, t.TempDir())
			for _, name := range []string{cells[order], cells[1-order]} {
				must(s.ImportFrom(name, must(exchange.ParseFile(folder+name, time.UTC)).Logs))
			}
			logs := must(s.AllLogs())
			for _, log := range logs {
				for _, solve := range log.Solves {
					results[order] = append(results[order], solve.String())
				}
			}
			slices.Sort(results[order])
			if fmt.Sprint(len(logs), len(results[order])) != cells[2]+" "+cells[3] {
				t.Errorf("%s first: %s", cells[order], contents(t, s))
			}
		}
		if !slices.Equal(results[0], results[1]) {
			t.Errorf("%s: the order decides between %v", cells[0], results)
		}
	}
}

func BenchmarkLargeStore(b *testing.B) {
	s := openIn(b, b.TempDir())
	must(s.ImportFrom("file", append(manySolves(200_000), logOf("Other", solveAt(1, 1000)))))
	undo := func(err error) { check(b, err); must(s.Undo(AnySession)) }
	for name, work := range map[string]func(){
		"Solves":        func() { must(s.Solves(1)) },
		"Sessions":      func() { must(s.Sessions()) },
		"Main":          func() { must(s.MainSession()) },
		"Delete+Undo":   func() { undo(s.Delete(100)) },
		"Merge+Undo":    func() { undo(s.Merge(1, 2)) },
		"Backup":        func() { check(b, s.backUpNow(daily)) },
		"DeleteSession": func() { undo(s.DeleteSession(1)) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				work()
			}
		})
	}
}

func TestTwoSessionsOfOneNameStayTwo(t *testing.T) {
	s := openIn(t, t.TempDir())
	main := func(minute int, ms int64) timing.Log {
		return timing.Log{Session: timing.Session{Name: "Main", Event: "333"}, Solves: []timing.Solve{solveAt(minute, ms)}}
	}
	must(s.ImportFrom("first", []timing.Log{main(0, 1000)}))
	must(s.ImportFrom("second", []timing.Log{main(1, 2000), main(2, 3000)}))
	if got := contents(t, s); got != "Main[1.00 2.00]Main[3.00]" {
		t.Errorf("got %s", got)
	}
}
