package store

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"sync"
	"testing"
	"time"

	"cubist/internal/event"
	"cubist/internal/records/timing"
)

var firstDay = time.UnixMilli(1_700_000_000_000)

func openIn(t testing.TB, dir string) *Store {
	s := Open(dir)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

// must returns the value, or panics: these tests have no use for a store that fails.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// solveAt returns a solve made so many minutes after firstDay.
func solveAt(minute int, ms int64) timing.Solve {
	return timing.Solve{Date: firstDay.Add(time.Duration(minute) * time.Minute), Time: millis(ms), Scramble: "R U"}
}

func TestSaveKeepsEverythingAndNamesBests(t *testing.T) {
	dir := t.TempDir() + "/a folder?#%20"
	s := openIn(t, dir)
	var saved Saved
	for i, ms := range []int64{12340, 11110, 15670, 13000, 12000} {
		solve := solveAt(i, ms)
		solve.Recording = timing.Recording{Text: "R@0", Turns: 1}
		saved = must(saveTo(s, 3, Keyboard, solve))
	}
	if len(saved.Bests) != 0 {
		t.Errorf("a first ao5 and a slower mo3 beat %v", saved.Bests)
	}
	last := solveAt(9, 7990)
	last.Penalty, last.Comment, last.Splits = timing.PlusTwo, "a\x00b", []time.Duration{time.Second}
	last.Recording = timing.Recording{Text: "U'@0 R'@7990", Puzzle: "333", Turns: 2}
	saved = must(saveTo(s, 3, Keyboard, last))
	if want := []string{"single", "mo3", "ao5"}; !slices.Equal(saved.Bests, want) {
		t.Errorf("bests = %v, want %v", saved.Bests, want)
	}
	check(t, s.Close())

	s = openIn(t, dir)
	current := must(s.CurrentSession(event.Cube(3), Keyboard))
	if current.Session != saved.Session || current.Summary != saved.Summary || current.Name != "3x3 keyboard" || current.Summary.Current(timing.Ao5).String() != "12.04" {
		t.Errorf("came back as %v with an ao5 of %v", current.Session, current.Summary.Current(timing.Ao5))
	}
	if got := must(s.Latest(current.ID, 1)); !reflect.DeepEqual(got, []timing.Solve{saved.Solve}) {
		t.Errorf("got %#v, want %#v", got, saved.Solve)
	}
	if other := must(s.CurrentSession(event.Cube(3), Physical)); other.Summary.Solves() != 0 || other.Name != "3x3" {
		t.Errorf("physical solves would go to %v", other.Session)
	}
}

func TestDocumentsAndAttempts(t *testing.T) {
	s := openIn(t, t.TempDir())
	if data := must(s.Get("cube")); data != nil {
		t.Errorf("an empty store holds %q", data)
	}
	check(t, s.Put("cube", nil))
	check(t, s.Put("cube", []byte("R U")))
	if data := must(s.Get("cube")); string(data) != "R U" {
		t.Errorf("got %q", data)
	}
	attempts := []Attempt{{"pll", "T", firstDay, time.Second, false}, {"oll", "27", firstDay, time.Second, false}, {"pll", "Y", firstDay, 0, true}}
	for _, attempt := range attempts {
		check(t, s.AddAttempt(attempt))
	}
	if got := must(s.Attempts("pll")); !slices.Equal(got, []Attempt{attempts[0], attempts[2]}) {
		t.Errorf("got %v", got)
	}
}

func saveTo(s *Store, size int, input Input, solve timing.Solve) (Saved, error) {
	return s.Flush(must(s.Queue(timing.Session{Event: event.Cube(size)}, input, solve)))
}

func TestRacingCopiesLoseNoUpdate(t *testing.T) {
	dir := t.TempDir()
	var copies sync.WaitGroup
	for range 2 {
		s := openIn(t, dir)
		copies.Go(func() {
			for range 50 {
				if err := s.Update("list", func(old []byte) ([]byte, error) { return append(old, 'x'), nil }); err != nil {
					t.Error(err)
				}
			}
		})
	}
	copies.Wait()
	s := openIn(t, dir)
	err := s.Update("list", func([]byte) ([]byte, error) { return nil, io.EOF })
	if kept := len(must(s.Get("list"))); kept != 100 || !errors.Is(err, io.EOF) {
		t.Errorf("%d entries are kept after %v", kept, err)
	}
}

func TestQueuedSolveShowsAtOnceAndKeepsItsID(t *testing.T) {
	s := openIn(t, t.TempDir())
	session := must(s.CurrentSession("pll", Physical))
	id := must(s.Queue(session.Session, Physical, solveAt(0, 1000)))
	if !s.Waiting(id) || s.exists() || must(s.Solves(session.ID))[0].ID != id || contents(t, s) != "PLL[1.00]" {
		t.Errorf("before it is written, there is %s", contents(t, s))
	}
	check(t, s.Edit(id, func(s *timing.Solve) { s.Penalty, s.BeforeDNF = timing.DidNotFinish, timing.PlusTwo }))
	if got := must(s.Solves(session.ID)); s.Waiting(id) || len(got) != 1 || got[0].BeforeDNF != timing.PlusTwo || must(s.Flush(id)).Solve.ID != got[0].ID {
		t.Errorf("afterwards there is %#v", got)
	}
}

func TestSolveStaysInItsEvent(t *testing.T) {
	s := openIn(t, t.TempDir())
	pll := must(s.UseSession(timing.Session{Name: "PLLs", Event: "pll"}, Physical))
	cube := must(saveTo(s, 3, Physical, solveAt(0, 9000)))
	_, use := s.UseSession(pll, Keyboard)
	_, queue := s.Queue(pll, Keyboard, solveAt(1, 9000))
	_, move := s.Move(pll, cube.Solve.ID)
	for i, err := range []error{use, queue, move, s.Merge(cube.ID, pll.ID)} {
		if !errors.Is(err, ErrOtherEvent) {
			t.Errorf("way %d gives %v", i, err)
		}
	}
	if got := contents(t, s); got != "PLLs[]3x3[9.00]" {
		t.Errorf("got %s", got)
	}
}

func TestBestsAreTheEvents(t *testing.T) {
	s := openIn(t, t.TempDir())
	must(saveTo(s, 2, Physical, solveAt(0, 1000)))
	must(saveTo(s, 3, Physical, solveAt(0, 9000)))
	must(s.UseSession(timing.Session{Name: "New", Event: "333"}, Physical))
	for i, c := range []struct {
		ms   int64
		want string
	}{{12000, "[]"}, {11000, "[]"}, {8000, "[single]"}} {
		if got := fmt.Sprint(must(saveTo(s, 3, Physical, solveAt(i, c.ms))).Bests); got != c.want {
			t.Errorf("%d ms sets %s", c.ms, got)
		}
	}
}

func TestKeyboardAndPhysicalSolvesHaveTheirOwnBests(t *testing.T) {
	s := openIn(t, t.TempDir())
	must(s.UseSession(must(s.UseSession(timing.Session{Name: "Both", Event: "333"}, Physical)), Keyboard))
	for i, c := range []struct {
		input Input
		ms    int64
		want  string
	}{
		{Physical, 15000, "[]"}, {Physical, 15000, "[]"}, {Physical, 15000, "[]"}, {Keyboard, 8000, "[]"},
		{Physical, 12000, "[single]"}, {Keyboard, 9000, "[]"}, {Keyboard, 7000, "[single]"},
	} {
		solve := solveAt(i, c.ms)
		solve.Recording.Text = "R@0" // a smart cube records too
		if c.input == Keyboard {
			solve.Recording.Turns = 1
		}
		if got := fmt.Sprint(must(saveTo(s, 3, c.input, solve)).Bests); got != c.want {
			t.Errorf("solve %d sets %s", i+1, got)
		}
	}
	check(t, s.Delete(5)) // the summary is made anew, and the keyboard's are three in a row
	for input, want := range map[Input]string{Physical: "15.00 15.00", Keyboard: "7.00 8.00"} {
		if bests := PersonalBests(must(s.Sessions()), input); fmt.Sprint(bests.Of(timing.Single), bests.Of(timing.Mo3)) != want {
			t.Errorf("%s: the single is %v and the mo3 %v", input, bests.Of(timing.Single), bests.Of(timing.Mo3))
		}
	}
}

func TestMainSessionIsTheOneUsedMostOfLate(t *testing.T) {
	s := openIn(t, t.TempDir())
	must(s.UseSession(timing.Session{Name: "Empty", Event: "333"}, Physical))
	const year = 400 * 24 * 60
	must(s.ImportFrom("file", []timing.Log{
		logOf("Old", solveAt(0, 1000), solveAt(1, 1010), solveAt(2, 1020)),
		logOf("3x3 keyboard", solveAt(year, 2000), solveAt(year+1, 2010), solveAt(year+2, 2020)),
		logOf("Main", solveAt(year, 3000), solveAt(year+1, 3010)),
		logOf("Once", solveAt(year+9, 4000)),
	}))
	if main, current := must(s.MainSession()), must(saveTo(s, 3, Physical, solveAt(year+10, 5000))); main.Name != "Main" || current.Name != "Main" {
		t.Errorf("the main session is %s, and %s takes solves", main.Name, current.Name)
	}
}

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("SQLite is slow under the race detector")
	}
}
