package timing

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"cubist/cube"
	"cubist/cube/notation"
)

const ms = time.Millisecond

func TestTimesAreShownAndReadBack(t *testing.T) {
	for text, solve := range map[string]Solve{
		"0.01":       {Time: 10 * ms},
		"9.87":       {Time: 9870 * ms},
		"1:02.50":    {Time: 62500 * ms},
		"1:00:02.50": {Time: time.Hour + 2500*ms},
		"14.34+":     {Time: 12340 * ms, Penalty: PlusTwo},
		"DNF(12.34)": {Time: 12340 * ms, Penalty: DidNotFinish},
	} {
		if back, err := Parse(text); err != nil || back.Time != solve.Time || back.Penalty != solve.Penalty {
			t.Errorf("%s reads as %v, %v", text, back, err)
		}
		solve.Time += 9 * ms
		if solve.String() != text {
			t.Errorf("got %s, want %s", solve, text)
		}
	}
}

func TestParseTakesWhatPeopleType(t *testing.T) {
	for text, want := range map[string]string{
		" 9,87 ": "9.87", "12": "12.00", ".5": "0.50", "75.1": "1:15.10", "dnf": "DNF(0.00)", "dnf 9.87": "DNF(9.87)", "12.34 +2": "14.34+",
	} {
		if got, err := Parse(text); err != nil || got.String() != want {
			t.Errorf("%q: got %v, %v, want %s", text, got, err, want)
		}
	}
	for _, text := range []string{"", ".", "-1", "1:", "1.2.3", "1.50+", "9+3", "DNF(x)", "999:00:00", "1e3"} {
		if got, err := Parse(text); err == nil {
			t.Errorf("%q is taken as %v", text, got)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("DNF(1:02.50)")
	f.Add("1:00:14,345+")
	f.Fuzz(func(t *testing.T, text string) {
		if solve, err := Parse(text); err == nil && solve.Check() == nil && solve.Time < MaxTime-time.Minute {
			if back, err := Parse(solve.String()); err != nil || back.String() != solve.String() {
				t.Errorf("%v comes back as %v, %v", solve, back, err)
			}
		}
	})
}

func TestInspection(t *testing.T) {
	for inspected, want := range map[time.Duration]struct {
		call    string
		penalty Penalty
	}{
		7999 * ms: {"", NoPenalty}, 8000 * ms: {"8 seconds", NoPenalty}, 12000 * ms: {"12 seconds", NoPenalty}, 14999 * ms: {"12 seconds", NoPenalty},
		15000 * ms: {"12 seconds", PlusTwo}, 16999 * ms: {"12 seconds", PlusTwo}, 17000 * ms: {"12 seconds", DidNotFinish},
	} {
		if call, penalty := InspectionCall(inspected), InspectionPenalty(inspected); call != want.call || penalty != want.penalty {
			t.Errorf("after %v: got %q and %v", inspected, call, penalty)
		}
	}
	if PlusTwo.Plus(PlusTwo) != Penalty(4*time.Second) || PlusTwo.Plus(DidNotFinish) != DidNotFinish {
		t.Error("penalties do not add up")
	}
}

func timedMoves(moves cube.Moves) (timed []TimedMove) {
	for i, move := range moves {
		timed = append(timed, TimedMove{move, time.Duration(i) * 100 * ms})
	}
	return timed
}

func TestRecordingIsInCsTimersSpelling(t *testing.T) {
	got := Record(timedMoves(notation.MustParse(3, "y r' M E2 S' U2")))
	if want := (Recording{"y@0 Rw'@100 2-2Lw@200 2-2Dw2@300 2-2Fw'@400 U2@500", "333", 5}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestRecordingsComeBackOnEverySize(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for size := cube.MinSize; size <= cube.MaxSize; size++ {
		var moves cube.Moves
		for range 200 {
			outer := 1 + rng.IntN(size)
			moves = append(moves, cube.TurnLayers(size, cube.Faces[rng.IntN(6)], outer, outer+rng.IntN(size-outer+1), 1+rng.IntN(3)))
		}
		if back, err := Record(timedMoves(moves)).Moves(size); err != nil || !slices.Equal(back, timedMoves(moves)) {
			t.Errorf("size %d: %v", size, err)
		}
	}
	for _, text := range []string{"", "R", "R@x", "BR+@5", "(R)9@5"} {
		if _, err := (Recording{Text: text}).Moves(3); err == nil {
			t.Errorf("%q is taken", text)
		}
	}
}

func TestTypedDigitsEndInHundredths(t *testing.T) {
	for text, want := range map[string]string{"12": "12.00", "987": "9.87", "1234+2": "14.34+", "10250": "1:02.50", "120.5": "2:00.50", "7500": "1:15.00", "75:00": "1:15:00.00"} {
		if got, err := ParseTyped(text); err != nil || got.String() != want {
			t.Errorf("%q: got %v, %v, want %s", text, got, err, want)
		}
	}
}

func TestSixtyAfterAColonIsRefused(t *testing.T) {
	for _, text := range []string{"1:75", "1:60.00", "17500", "1:60:00", "DNF(1:75)"} {
		if got, err := ParseTyped(text); err == nil {
			t.Errorf("%q is taken as %v", text, got)
		}
	}
}

func TestMedian(t *testing.T) {
	if odd, even := Median([]Result{1000, 2009, 9000}), Median([]Result{1000, 2000, 3010, 9000}); odd != 2000 || even != 2510 {
		t.Errorf("got %v and %v", odd, even)
	}
}
