package timing

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
)

// The answers in the file come from csTimer's own statistics code.
func TestAveragesEqualCsTimers(t *testing.T) {
	data, err := os.ReadFile("testdata/averages.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		var c struct {
			Name, Stat, Current, Best string
			Solves                    [][2]time.Duration
			Single                    string `json:"best_single"`
			Mean                      string `json:"session_mean"`
		}
		if err := json.Unmarshal([]byte(line), &c); err != nil {
			t.Fatal(err)
		}
		var solves []Solve
		for _, pair := range c.Solves {
			solves = append(solves, Solve{Penalty: Penalty(pair[0] * time.Millisecond), Time: pair[1] * time.Millisecond})
		}
		s := ByTime.Summarize(solves)
		average := Averages[slices.IndexFunc(Averages[:], func(a Average) bool { return a.String() == c.Stat })]
		got := [4]string{s.Current(average).String(), s.BestOf(average).String(), s.Best().String(), s.Mean().String()}
		if want := [4]string{c.Current, c.Best, c.Single, c.Mean}; got != want {
			t.Errorf("%s: got %v, want %v", c.Name, got, want)
		}
	}
}

func randomSolves(count int) []Solve {
	rng := rand.New(rand.NewPCG(1, 2))
	solves := make([]Solve, count)
	for i := range solves {
		solves[i].Time = time.Duration(8000+rng.IntN(9000)) * time.Millisecond
		solves[i].Penalty = map[int]Penalty{0: PlusTwo, 1: DidNotFinish}[rng.IntN(25)]
	}
	return solves
}

func TestRollingEqualsEachWindowAlone(t *testing.T) {
	var results []Result
	for _, solve := range randomSolves(1300) {
		results = append(results, solve.Result())
	}
	for _, average := range Averages {
		for i, got := range average.Rolling(results) {
			alone := average.Rolling(results[max(0, i+1-int(average)) : i+1])
			if want := alone[len(alone)-1]; got != want {
				t.Fatalf("%v at %d: got %v, want %v", average, i, got, want)
			}
		}
	}
}

func TestSummaryIsTheSameSolveBySolve(t *testing.T) {
	solves := randomSolves(1100)
	var s Summary
	for _, solve := range solves {
		data, err := s.With(solve).MarshalBinary()
		if err != nil || s.UnmarshalBinary(data) != nil {
			t.Fatal("a summary does not come back from its cache")
		}
	}
	if s != ByTime.Summarize(solves) {
		t.Error("the summaries differ")
	}
}

func TestEmptyAndUnfinishedSessions(t *testing.T) {
	var s Summary
	if got := [...]Result{s.Best(), s.Mean(), s.Current(Ao5), s.BestOf(Mo3)}; got != [...]Result{None, None, None, None} {
		t.Errorf("an empty session has %v", got)
	}
	s = s.With(Solve{Penalty: DidNotFinish})
	if got := [...]Result{s.Best(), s.Mean(), s.Current(Ao5)}; got != [...]Result{DNF, DNF, None} {
		t.Errorf("one DNF has %v", got)
	}
	if bests := s.Bests().BeatenBy(s.With(Solve{Time: time.Second}).Bests()); bests != nil {
		t.Errorf("a first time beats %v", bests)
	}
}

func BenchmarkSummarize20000(b *testing.B)  { benchmarkSummarize(b, 20_000) }
func BenchmarkSummarize200000(b *testing.B) { benchmarkSummarize(b, 200_000) }

func benchmarkSummarize(b *testing.B, count int) {
	solves := randomSolves(count)
	for b.Loop() {
		ByTime.Summarize(solves)
	}
}
