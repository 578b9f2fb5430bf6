package store

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"cubist/internal/records/exchange"
	"cubist/internal/records/timing"
)

// importSheet imports rows that are parted by blanks, and returns what is said of them.
func importSheet(s *Store, rows string) string {
	text := strings.NewReplacer(" ", "\n", "_", " ").Replace(rows)
	file := must(exchange.Parse(strings.NewReader(text), "A", time.Local))
	return strings.Join(must(s.ImportFrom("A.csv", file.Logs)).Lines(), "\n")
}

func TestASheetIsImportedAgainWithATypoMended(t *testing.T) {
	skipIfShort(t)
	const (
		list  = "11.21 2.34 13.57 14.68"
		dated = "Date,Time 2024-02-28,9.99 2024-03-01,11.21 2024-03-01,12.34 "
		exact = "Date,Scramble,Time 2024-03-01_10:00:07,R_U_F_D_L_B_R,"
	)
	s := openIn(t, t.TempDir())
	for name, c := range map[string]struct{ first, second, want, says string }{
		"in the middle":   {list, "11.21 12.34 13.57 14.68", "11.21 12.34 13.57 14.68", "solve 2: 2.34 becomes 12.34"},
		"of three":        {"11.21 2.34 13.57", "11.21 15.98 13.57 9.99", "11.21 15.98 13.57 9.99", "the file corrects 1"},
		"two of four":     {list, "11.21 12.34 13.57 14.86", "11.21 12.34 13.57 14.86", "the file corrects 2"},
		"of two":          {"11.21 2.34", "11.21 12.34", "11.21 2.34 11.21 12.34", "2 to check"},
		"the first":       {list, "112.10 2.34 13.57 14.68", "1:52.10 2.34 13.57 14.68", "11.21 becomes 1:52.10"},
		"the last":        {list, "11.21 2.34 13.57 14.86 9.99", "11.21 2.34 13.57 14.86 9.99", "14.68 becomes 14.86"},
		"or another":      {list, "11.21 2.34 13.57 17.23", list + " 17.23", "17.23 stands where 14.68 was"},
		"two ways on":     {list + " 9.11", "11.21 2.34 13.57 14.61 8.27", list + " 9.11 14.61 8.27", "1 to check"},
		"beside a new":    {list + " 9.11", "11.21 12.34 8.88 13.57 14.68 9.11", "11.21 12.34 13.57 14.68 9.11 8.88", "2.34 becomes 12.34"},
		"a date":          {dated + "2023-03-02,13.57", dated + "2024-03-02,13.57", "9.99 11.21 12.34 13.57", "2023-03-02 00:00:00 becomes 2024"},
		"another day's":   {dated + "2024-03-02,13.57", dated + "2024-03-03,13.58", "9.99 11.21 12.34 13.57 13.58", "added 1"},
		"a penalty":       {"11.21 12.34+2 13.57", "11.21 DNF(12.34) 13.57", "11.21 DNF(12.34) 13.57", "14.34+ becomes DNF(12.34)"},
		"no more penalty": {"11.21 DNF(12.34) 13.57", "11.21 12.34 13.57", "11.21 DNF(12.34) 13.57", "DNF(12.34) stays"},
		"at one moment":   {exact + "2.34", exact + "15.98", "15.98", "2.34 becomes 15.98"},
		"only rounded":    {exact + "12.34", exact + "12.3", "12.34", "it is more exact"},
	} {
		importSheet(s, c.first)
		before := contents(t, s)
		if says := importSheet(s, c.second); contents(t, s) != "A["+c.want+"]" || !strings.Contains(says, c.says) {
			t.Errorf("%s: %s, leaving %s", name, says, contents(t, s))
		}
		for _, again := range []string{c.second, c.first} {
			if says := importSheet(s, again); contents(t, s) != "A["+c.want+"]" {
				t.Errorf("%s, and %s again: %s, leaving %s", name, again, says, contents(t, s))
			}
		}
		for contents(t, s) != before {
			must(s.UndoImport())
		}
		must(s.UndoImport())
	}
}

func TestACorrectionRespectsWhatTheUserDid(t *testing.T) {
	s := openIn(t, t.TempDir())
	importSheet(s, "11.21 2.34 13.57 14.68 5.79 16.81 17.92")
	check(t, s.Delete(2))
	check(t, s.Edit(5, func(s *timing.Solve) { s.Time = 15700 * time.Millisecond }))
	for range 2 {
		says := importSheet(s, "11.21 12.34 13.57 14.68 15.79 16.81 17.92")
		if contents(t, s) != "A[11.21 13.57 14.68 15.70 16.81 17.92 12.34]" || !strings.Contains(says, "15.70 stays, since you have edited it") {
			t.Errorf("%s, leaving %s", says, contents(t, s))
		}
	}
}

func TestTheStoreFollowsASheetThatIsKeptUp(t *testing.T) {
	skipIfShort(t)
	for _, seed := range []uint64{0, 9, 29} {
		rng, s := rand.New(rand.NewPCG(seed, 0)), openIn(t, t.TempDir())
		next := func() string { return fmt.Sprintf("%.2f", 12+rng.Float64()*6) }
		var rows []string
		for range 12 {
			rows = append(rows, next())
		}
		for range 8 {
			switch at := 1 + rng.IntN(len(rows)-2); rng.IntN(4) {
			case 0:
				rows = append(rows, next(), next())
			case 1:
				rows = slices.Insert(rows, 0, next())
			case 2:
				rows = slices.Insert(rows, at, next())
			default:
				rows[at] = "2" + rows[at][1:]
			}
			says := importSheet(s, strings.Join(rows, " "))
			stored := strings.Fields(strings.Trim(contents(t, s), "A[]"))
			if !slices.Equal(slices.Sorted(slices.Values(stored)), slices.Sorted(slices.Values(rows))) {
				t.Fatalf("seed %d: %s\n%v gives\n%v", seed, says, rows, stored)
			}
		}
	}
}
