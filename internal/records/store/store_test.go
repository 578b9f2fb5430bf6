package store

import (
	"reflect"
	"slices"
	"testing"
	"time"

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
		saved = must(s.Save(3, Keyboard, solveAt(i, ms)))
	}
	if len(saved.Bests) != 0 {
		t.Errorf("a first ao5 and a slower mo3 beat %v", saved.Bests)
	}
	last := solveAt(9, 7990)
	last.Penalty, last.Comment, last.Splits = timing.PlusTwo, "a\x00b", []time.Duration{time.Second}
	last.Recording = timing.Recording{Text: "U'@0 R'@7990", Puzzle: "333", Turns: 2}
	saved = must(s.Save(3, Keyboard, last))
	if want := []string{"single", "mo3", "ao5"}; !slices.Equal(saved.Bests, want) {
		t.Errorf("bests = %v, want %v", saved.Bests, want)
	}
	check(t, s.Close())

	s = openIn(t, dir)
	current := must(s.Current(3, Keyboard))
	if current != saved.Standing || current.Name != "3x3 keyboard" || current.Summary.Current(timing.Ao5).String() != "12.04" {
		t.Errorf("came back as %v with an ao5 of %v", current.Session, current.Summary.Current(timing.Ao5))
	}
	if got := must(s.Latest(current.ID, 1)); !reflect.DeepEqual(got, []timing.Solve{saved.Solve}) {
		t.Errorf("got %#v, want %#v", got, saved.Solve)
	}
	if other := must(s.Current(3, Physical)); other.Summary.Solves() != 0 || other.Name != "3x3" {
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
