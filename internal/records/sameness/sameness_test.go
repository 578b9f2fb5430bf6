package sameness

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"cubist/internal/records/timing"
)

var midnight = time.Date(2024, 3, 1, 0, 0, 0, 0, time.UTC)

// practice returns bare times as one cuber makes them.
func practice(seed uint64, count int) []timing.Solve {
	rng := rand.New(rand.NewPCG(seed, 0))
	solves := make([]timing.Solve, count)
	for i := range solves {
		solves[i].Time = time.Duration(1500+rng.NormFloat64()*120) * 10 * time.Millisecond
	}
	return solves
}

func changed(solves []timing.Solve, change func(int, *timing.Solve)) []timing.Solve {
	solves = slices.Clone(solves)
	for i := range solves {
		change(i, &solves[i])
	}
	return solves
}

func named(name string, solves []timing.Solve) timing.Log {
	return timing.Log{Session: timing.Session{Name: name, Event: "333"}, Solves: solves}
}

// known returns how many solves of the second log are found in the first.
func known(first, second timing.Log) (count int) {
	var stored []Stored
	for i, solve := range first.Solves {
		solve.ID = int64(i + 1)
		stored = append(stored, NewStored(solve, &first.Session, 0, Dates{first.DateSlack, first.LocalDates}))
	}
	for _, match := range Match([]timing.Log{second}, stored)[0] {
		if match.Stored != nil && match.Differs == NoField {
			count++
		}
	}
	return count
}

func TestDifferentListsShareNothing(t *testing.T) {
	oneDay := func(_ int, s *timing.Solve) { s.Date = midnight }
	moves := func(_ int, s *timing.Solve) { s.Time = s.Time.Round(time.Second) }
	for seed := range uint64(100) {
		a, b := practice(2*seed, 100), practice(2*seed+1, 100)
		for name, pair := range map[string][2]timing.Log{
			"bare":          {named("A", a), named("B", b)},
			"one name":      {named("A", a), named("A", b)},
			"one day":       {named("A", changed(a, oneDay)), named("B", changed(b, oneDay))},
			"whole seconds": {named("A", changed(a, moves)), named("B", changed(b, moves))},
			"a few":         {named("A", a), named("A", b[:3])},
		} {
			if count := known(pair[0], pair[1]); count != 0 {
				t.Errorf("seed %d, %s: %d are taken for known", seed, name, count)
			}
		}
	}
	if count := known(named("A", practice(1, 30_000)), named("B", practice(2, 10_000))); count != 0 {
		t.Errorf("of long lists, %d are taken for known", count)
	}
}

func TestCopiesAreKnown(t *testing.T) {
	bare := practice(7, 40)
	dated := changed(bare, func(i int, s *timing.Solve) { s.Date = midnight.Add(time.Duration(i*47+5) * time.Second) })
	scrambled := changed(dated, func(_ int, s *timing.Solve) { s.Scramble = "R U F2 D L2 B R2 U2 " + s.Time.String() })
	shift := func(solves []timing.Solve, by time.Duration) timing.Log {
		log := named("B", changed(solves, func(_ int, s *timing.Solve) { s.Date = s.Date.Add(by) }))
		log.LocalDates = true
		return log
	}
	byDay := named("B", changed(scrambled, func(_ int, s *timing.Solve) { s.Date = midnight }))
	byDay.DateSlack = 24 * time.Hour
	reversed := slices.Clone(bare)
	slices.Reverse(reversed)
	for name, c := range map[string]struct {
		first  []timing.Solve
		second timing.Log
		want   int
	}{
		"renamed":            {bare, named("B", bare), 40},
		"renamed and short":  {bare[:2], named("B", bare[:2]), 2},
		"grown":              {bare[:3], named("B", bare), 3},
		"overlapping":        {bare[:25], named("B", bare[15:]), 10},
		"an average of five": {scrambled, named("B", bare[10:15]), 5},
		"one left out":       {bare, named("B", slices.Delete(slices.Clone(bare), 1, 2)), 39},
		"a typo mended":      {bare, named("B", slices.Replace(slices.Clone(bare), 38, 39, timing.Solve{Time: time.Second})), 39},
		"sorted":             {bare, named("B", reversed), 40},
		"another zone":       {scrambled[:1], shift(scrambled[:1], -(9*time.Hour + 30*time.Minute)), 1},
		"no scrambles":       {dated, shift(dated, 5*time.Hour), 40},
		"the next day":       {scrambled, shift(scrambled, 24*time.Hour), 0},
		"a retry":            {scrambled[:1], shift(scrambled[:1], 50*time.Second), 0},
		"dated by its end":   {scrambled[:1], shift(scrambled[:1], scrambled[0].Time), 1},
		"days only":          {scrambled[5:6], byDay, 1},
		"thousandths":        {dated, named("B", changed(dated, func(_ int, s *timing.Solve) { s.Time += 9 * time.Millisecond })), 40},
		"one bare time":      {bare[:1], named("B", bare[:1]), 0},
	} {
		if got := known(named("A", c.first), c.second); got != c.want {
			t.Errorf("%s: %d are known, want %d", name, got, c.want)
		}
	}
}

func TestChanceIsNoEvidence(t *testing.T) {
	seconds := func(counts ...time.Duration) (solves []timing.Solve) {
		for _, count := range counts {
			solves = append(solves, timing.Solve{Time: count * time.Second})
		}
		return solves
	}
	const scramble = "R U F2 D L2 B R2 U2"
	one := func(taken time.Duration, penalty timing.Penalty, date time.Time, scramble string) timing.Log {
		return named("A", []timing.Solve{{Time: taken, Penalty: penalty, Date: date, Scramble: scramble}})
	}
	renamed := func(log timing.Log) timing.Log { return named("B", log.Solves) }
	const taken = 15250 * time.Millisecond
	moment, bare := midnight.Add(7*time.Second), practice(3, 40)
	byDay, otherEvent := one(taken, 0, midnight, ""), named("B", bare[5:])
	byDay.DateSlack, otherEvent.Event = 24*time.Hour, "333oh"
	reversed := slices.Clone(bare[:5])
	slices.Reverse(reversed)
	reversed[0].Time += time.Second
	for name, pair := range map[string][2]timing.Log{
		"moves in another order":        {named("A", seconds(28, 30, 29)), named("B", seconds(30, 29, 28))},
		"moves that begin alike":        {named("A", seconds(28, 30, 29)), named("B", seconds(28, 30, 29, 31))},
		"sorted, but not all the same":  {named("A", bare[:5]), named("B", reversed)},
		"another event":                 {named("A", bare), otherEvent},
		"one moment, another scramble":  {one(taken, 0, moment, "R"), renamed(one(taken, 0, moment, "U"))},
		"one day":                       {byDay, renamed(one(taken, 0, midnight, ""))},
		"an hour apart in a known zone": {one(taken, 0, moment, scramble), renamed(one(taken, 0, moment.Add(time.Hour), scramble))},
		"a time and a DNF without one":  {one(taken, 0, moment, ""), renamed(one(0, timing.DidNotFinish, moment, ""))},
	} {
		if count := known(pair[0], pair[1]); count != 0 {
			t.Errorf("%s: %d are taken for known", name, count)
		}
	}
}

func TestCombineChangesNoResultForItsThousandths(t *testing.T) {
	stored := timing.Solve{Time: 12350 * time.Millisecond}
	if got := Combine(stored, timing.Solve{Time: 12349 * time.Millisecond}); got.Time != stored.Time {
		t.Errorf("got %v", got)
	}
}

func TestCombineKeepsWhatEitherKnows(t *testing.T) {
	unmarked := timing.Solve{Time: 14340 * time.Millisecond, Comment: "mine"}
	marked := timing.Solve{Time: 12345 * time.Millisecond, Penalty: timing.PlusTwo, Comment: "theirs", Scramble: "R"}
	for _, got := range []timing.Solve{Combine(unmarked, marked), Combine(marked, unmarked)} {
		if got.Time != marked.Time || got.Penalty != timing.PlusTwo || got.Scramble != "R" {
			t.Errorf("got %#v", got)
		}
	}
	if got := Combine(unmarked, marked).Comment; got != "mine" {
		t.Errorf("the comment is %q", got)
	}
}
