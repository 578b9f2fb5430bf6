package timing

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

func typed(t *testing.T, sc Scoring, texts ...string) (solves []Solve) {
	t.Helper()
	for _, text := range texts {
		solve, err := sc.Parse(text)
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		solves = append(solves, solve)
	}
	return solves
}

func TestResultsAreTypedAndShownByTheirScoring(t *testing.T) {
	for sc, cases := range map[Scoring]map[string]string{
		ByTime:   {"1234": "12.34", "dnf": "DNF", "DNF(12.34)": "DNF(12.34)", "12.34+2": "14.34+"},
		ByMoves:  {"28": "28", "65": "65", "28.00": "28", "DNF(31)": "DNF(31)"},
		ByPoints: {"8/10 54:03": "8/10 54:03", "8 / 10 in 1:00:00": "8/10 60:00", "1/2 9:00": "DNF(1/2 9:00)", "2/5 9:00": "DNF(2/5 9:00)", "2/4 9:00+2": "2/4 9:02+"},
	} {
		for text, want := range cases {
			if got := sc.Text(typed(t, sc, text)[0]); got != want || sc.Text(typed(t, sc, want)[0]) != want {
				t.Errorf("%q is shown as %s, want %s", text, got, want)
			}
		}
	}
	for sc, texts := range map[Scoring][]string{
		ByTime: {"0", "0+2", "2.00+", "x"}, ByMoves: {"0", "81", "28.5", "28+2"}, ByPoints: {"8/10", "11/10 5:00", "54:03", "8/10 5403", "1/1 1:00"},
	} {
		for _, text := range texts {
			if solve, err := sc.Parse(text); err == nil {
				t.Errorf("%q is taken as %s", text, sc.Text(solve))
			}
		}
	}
	if got := ByMoves.Average(ByMoves.Summarize(typed(t, ByMoves, "65", "61", "64")).Current(Mo3)); got != "63.33" {
		t.Errorf("the mean of moves is %s", got)
	}
}

func FuzzScoringParse(f *testing.F) {
	f.Add("DNF(8/10 54:03)", uint8(2))
	f.Fuzz(func(t *testing.T, text string, kind uint8) {
		sc := Scoring(kind % 3)
		if solve, err := sc.Parse(text); err == nil && solve.Time == 0 && sc.Result(solve) != DNF {
			t.Errorf("%q is a result without a time", text)
		}
	})
}

func TestMultiBlindRanksByPointsThenTimeThenMisses(t *testing.T) {
	ranked := []string{"199/199 60:00", "10/10 59:00", "6/6 40:00", "7/8 40:00", "6/6 40:01", "2/2 5:00", "2/4 5:00", "99/198 5:00"}
	solves := typed(t, ByPoints, ranked...)
	results := ByPoints.Results(solves)
	for i, result := range results {
		if got := ByPoints.Single(result); got != ranked[i] || i > 0 && results[i-1] >= result {
			t.Errorf("%s is %s, or out of order", ranked[i], got)
		}
	}
	before := ByPoints.Summarize([]Solve{solves[3], {Time: time.Second}})
	if got := before.Bests().BeatenBy(before.With(solves[2]).Bests()); fmt.Sprint(got) != "[single]" || before.Mean() != None {
		t.Errorf("one miss fewer beats %v", got)
	}
	solve := ByPoints.Remarked(Solve{Time: time.Minute, Comment: "got 8 of 10 today"}, "2 twists")
	solve, _ = ByPoints.Retyped(solve, "9/10 1:00")
	if solve.Comment != "9/10 2 twists" {
		t.Errorf("the comment is %q", solve.Comment)
	}
}

func TestTakingBackADNFRestoresWhatWasThere(t *testing.T) {
	solve, _ := typed(t, ByTime, "12.34+2")[0].ToggleDNF()
	if back, err := solve.ToggleDNF(); err != nil || solve.Result() != DNF || back.String() != "14.34+" {
		t.Errorf("%v comes back as %v, %v", solve, back, err)
	}
	for _, change := range []func(Solve) (Solve, error){Solve.ToggleDNF, Solve.TogglePlusTwo, Solve.AddTwo} {
		if got, err := change(typed(t, ByTime, "DNF")[0]); err == nil || got.Result() != DNF {
			t.Errorf("a DNF without a time becomes %v", got)
		}
	}
	if got, _ := ByTime.Retyped(Solve{Time: 12345 * ms}, "12.34+2"); got.Result() != 14345 {
		t.Errorf("retyping loses the thousandths: %d", got.Result())
	}
}

func TestCheckSolution(t *testing.T) {
	const scramble = "R U F2 D L"
	for solution, want := range map[string]string{
		"y F' D' L2 U' B'":                 "", // wrong
		"Rw' x D' F2 U' R'":                "5",
		"L' D' F2 U' R'":                   "backwards",
		"M' R' x D' F2 U' R'":              "slice",
		"R U":                              "not solved after 2 moves",
		strings.Repeat("x ", 76) + "L' D'": "not solved",
		strings.Repeat("x ", 80) + "L' D'": "limit is 80",
	} {
		solve, err := CheckSolution(scramble, solution)
		got := ByMoves.Text(solve)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) || (err == nil) != (want == "5") {
			t.Errorf("%s: %s, want %q", solution, got, want)
		}
	}
}

func TestRounds(t *testing.T) {
	round := Round{"333", ByTime.Results(typed(t, ByTime, "10.00", "12.00", "11.00", "15.00"))}
	if best, worst, _ := round.Possible(); best != 11000 || worst != 12670 || round.Result() != None {
		t.Errorf("the average can be %v to %v", best, worst)
	}
	for target, want := range map[Result]Result{12000: 13010, 10990: None, 11000: 10010, 12670: DNF} {
		if got := round.Needed(target); got != want {
			t.Errorf("%v needs %v, want %v", target, got, want)
		}
	}
	for want, round := range map[Result]Round{
		601_000: {"777wca", []Result{600_990, 601_990, 601_990}},
		30_120:  {"444bld", []Result{DNF, 30_129, DNF}},
		DNF:     {"333", []Result{DNF, 9000, 9000, 9000, DNF}},
	} {
		if got := round.Result(); got != want {
			t.Errorf("%v gives %v, want %v", round, got, want)
		}
	}
	if got := (Round{"333fm", []Result{25_000, 28_000}}).Needed(26_330); got != 26_000 {
		t.Errorf("a mean of 26.33 needs %v", got)
	}
	if first := SeededScramble("555wca", "Club  night", 0); first != SeededScramble("555", " club night", 0) || first == SeededScramble("555wca", "club night", 1) {
		t.Error("a seed does not decide the scramble")
	}
}

func TestProgress(t *testing.T) {
	solves := typed(t, ByTime, "2", "4", "4", "4", "DNF", "5", "5", "7", "9", "1.50")
	day := time.Date(2026, time.March, 1, 22, 0, 0, 0, time.UTC)
	for i := range solves[1:] {
		solves[i+1].Date = day.Add(time.Duration(i) * 20 * time.Minute)
	}
	solves[3].Comment = "PLL Skip"
	spread := DistributionOf(ByTime.Results(solves[:9]))
	if spread.Deviation() != 2140 || spread.Under(5000) != 4 || len(spread.Sorted) != 8 { // the textbook's 2.138
		t.Errorf("deviation %v, under five %d", spread.Deviation(), spread.Under(5000))
	}
	if days := ByTime.Days(solves, time.FixedZone("", 3600)); len(days) != 2 || days[1].Solves != 3 || days[0].Mean != 5500 || days[0].Best != 1500 {
		t.Errorf("the days are %v", days)
	}
	solves[5].Splits, solves[7].Splits, solves[0].Splits = []time.Duration{time.Second}, []time.Duration{2 * time.Second}, []time.Duration{1, 2}
	if got := fmt.Sprint(MeanPhases(solves).Phases()); got != "[1.50 4.50]" {
		t.Errorf("the mean phases are %s", got)
	}
	const history = "[{single [1.50] 1.50 2.00} {mo3 [2.00 4.00 4.00] 3.33 -} {single [2.00] 2.00 -}]"
	if got := fmt.Sprint(ByTime.History(solves[8:], solves[:4])); got != history {
		t.Errorf("the history is %s", got)
	}
	if got := Interleave(solves[4:], solves[:4]); fmt.Sprint(got) != fmt.Sprint(solves) {
		t.Errorf("interleaved, they are %v", got)
	}
	for search, want := range map[string][]int{"<4": {9, 0}, ">5": {7, 8}, "dnf": {4}, "skip": {3}, "#2": {1}, "5.0": {5, 6}, "2026-03-02": {9, 7, 8}} {
		if got := ByTime.Find(solves, search, BestFirst, time.UTC); !slices.Equal(got, want) {
			t.Errorf("%s finds %v, want %v", search, got, want)
		}
	}
}

func TestPeriods(t *testing.T) {
	now := time.Date(2026, time.March, 10, 15, 0, 0, 0, time.UTC)
	for text, want := range map[string]string{
		"": "0001-01-01 0001-01-01", "Today": "2026-03-10 2026-03-11", "last 7 days": "2026-03-04 0001-01-01", "week": "2026-03-04 0001-01-01",
		"30": "2026-02-09 0001-01-01", "2025": "2025-01-01 2026-01-01", "2025-2 to 2025/04/15": "2025-02-01 2025-04-16", "..2024": "0001-01-01 2025-01-01",
	} {
		if p, err := ParsePeriod(text, now); err != nil || p.From.Format(time.DateOnly)+" "+p.To.Format(time.DateOnly) != want {
			t.Errorf("%q is %v, %v", text, p, err)
		}
	}
	for _, text := range []string{"soon", "0 days", "2026 to 2024", "2025-13", "1/2/2025"} {
		if p, err := ParsePeriod(text, now); err == nil {
			t.Errorf("%q is taken as %v", text, p)
		}
	}
}

func TestReport(t *testing.T) {
	solves := typed(t, ByTime, "9.99", "12.34+2", "DNF(8.00)", "11.00", "12.00")
	solves[1].Scramble, solves[2].Comment, solves[3].Splits = "R U\nF", "pop", []time.Duration{1200 * ms}
	const want = `Generated By cubist on 2026-03-01
avg of 5: 12.45

Time List:
1. (9.99)
2. 14.34+   R U F
3. (DNF(8.00)[pop])
4. 11.00=1.20+9.80
5. 12.00
`
	if got := ByTime.Report(solves, time.Date(2026, time.March, 1, 0, 0, 0, 0, time.UTC)); got != want {
		t.Error(got)
	}
}

func TestStopwatchPhasesLimitAndInterruption(t *testing.T) {
	at := func(millis int) time.Time { return time.Unix(1e9, 0).Add(time.Duration(millis) * ms) }
	w := Stopwatch{Procedure: Procedure{Phases: 3, Limit: time.Minute}}
	w.Press(at(0))
	w.Press(at(800)) // this could be the held key's first repeat
	w.Tick(at(900))
	w.Tap(at(3000))
	w.Tap(at(3020)) // the same hand
	if solve, ended := w.Press(at(5000)); !ended || fmt.Sprint(solve.Phases()) != "[0.80 2.20 2.00]" {
		t.Errorf("the phases are %v", solve.Phases())
	}
	w.Press(at(10_000))
	if solve, ended := w.Interrupt(at(12_000)); !ended || solve.Time != 0 || solve.Penalty != DidNotFinish {
		t.Errorf("an interrupted solve is %v", solve)
	}
	w.Press(at(20_000))
	if solve, ended := w.Tick(at(80_020)); !ended || solve.String() != "1:00.00" {
		t.Errorf("at the limit the solve is %v", solve)
	}
}

func TestATimedSolveIsNoCountOfMoves(t *testing.T) {
	timed := []Solve{{Time: 12340 * time.Millisecond}, {Time: time.Hour}}
	solves := slices.Concat(timed[:1], typed(t, ByMoves, "28", "30", "35"), timed[1:])
	s := ByMoves.Summarize(solves)
	got := fmt.Sprintln(ByMoves.Text(solves[0]), ByMoves.Single(s.Best()), s.Mean(), s.BestOf(Mo3), s.Current(Mo3), s.Current(Ao5), s.DNFs())
	if got != "? 12.34 28 31.00 31.00 - - 0\n" || ByMoves.Summarize(timed).Mean() != None || len(ByMoves.History(timed)) != 0 {
		t.Errorf("got %s", got)
	}
	if counted, _ := ByMoves.Retyped(solves[0], "27"); ByMoves.Result(counted) != 27*oneMove {
		t.Errorf("edited, it is %v", counted)
	}
}
