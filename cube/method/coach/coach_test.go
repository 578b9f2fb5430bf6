package coach_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"cubist/cube"
	"cubist/cube/method"
	"cubist/cube/method/cases"
	"cubist/cube/method/coach"
	"cubist/cube/notation"
)

// review splits the solve that the stages make, with a second's thought before
// each and a tenth of a second between moves.
func review(t *testing.T, stages ...string) coach.Report {
	t.Helper()
	var moves cube.Moves
	var times []time.Duration
	var now time.Duration
	for _, stage := range stages {
		now += 900 * time.Millisecond
		for _, move := range notation.MustParse(3, stage) {
			now += 100 * time.Millisecond
			moves, times = append(moves, move), append(times, now)
		}
	}
	report, ok := coach.Review(cube.New(3).Apply(moves.Inverse()...), moves, times)
	if !ok {
		t.Fatal("refused")
	}
	return report
}

func names(report coach.Report) string {
	var all []string
	for _, split := range report.Splits {
		all = append(all, split.Case.Name())
	}
	return strings.Join(all, ",")
}

func TestTimesMovesAndCases(t *testing.T) {
	report := review(t, "F F R D", "R U R'", "y U R U' R'", "y F' U' F", "y R U U R' U' R U R'", "R U R' U R U2 R'", "M2 U M2 U2 M2 U M2 U")
	if got, want := names(report), ",F2L 4,F2L 1,F2L 3,F2L 17,OLL 27,PLL H"; got != want || report.Colour != cube.D || !report.Layered() {
		t.Errorf("got %s on %s", got, report.Colour)
	}
	want := coach.Split{Stage: coach.Pair4, From: 16, To: 25, Thinking: 1100 * time.Millisecond, Turning: 700 * time.Millisecond, Moves: 7, Case: cases.F2L.Cases()[16]}
	if got := report.Splits[coach.Pair4]; got != want {
		t.Errorf("got %+v", got)
	}
	if got := report.ShortestCross.Count().HTM; got != 3 {
		t.Errorf("the shortest cross has %d turns", got)
	}
}

func TestALastTurnIsNoStageOfAnotherColour(t *testing.T) {
	report := review(t, "R2 F", "R U R'", "F R U R' U' F'")
	oll, pll := report.Splits[coach.OLL], report.Splits[coach.PLL]
	if report.Colour != cube.D || oll.Moves != 6 || oll.Case.Label != "45" || pll.Moves != 0 || pll.Time() != 0 {
		t.Errorf("got %+v", report)
	}
}

func TestRouxIsNotLayered(t *testing.T) {
	if report := review(t, "r U R' U2 M U' R U r' F R U R' U' F' M' U M U' M' U' M' U2 M' U2 M2"); report.Layered() {
		t.Errorf("got %+v", report)
	}
}

func TestRefusals(t *testing.T) {
	turn := notation.MustParse(3, "R")
	for name, start := range map[string]cube.Cube{
		"unfinished": cube.New(3).Apply(turn...), "2x2": cube.New(2), "impossible": cube.New(3).With(4, cube.F),
	} {
		if _, ok := coach.Review(start, turn, nil); ok {
			t.Errorf("%s is accepted", name)
		}
	}
	if _, ok := coach.Review(cube.New(3).Apply(turn.Inverse()...), turn, make([]time.Duration, 2)); ok {
		t.Error("more times than moves are accepted")
	}
}

func tutorsSolve(tb testing.TB, colour cube.Face, rng *rand.Rand) (start cube.Cube, moves cube.Moves, steps []method.Step) {
	start = cube.New(3).Apply(cube.RandomMoves(3, 30, rng)...)
	steps, err := method.Tutor{Method: method.CFOP, Base: colour, KeepBase: true}.Solve(start)
	if err != nil {
		tb.Fatal(err)
	}
	for _, step := range steps {
		moves = append(moves, step.Moves()...)
	}
	return start, moves, steps
}

func TestTheTutorsSolvesAreReadBackOnEveryColour(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for i := range 60 {
		colour := cube.Faces[i%6]
		start, moves, steps := tutorsSolve(t, colour, rng)
		report, ok := coach.Review(start, moves, nil)
		if !ok || report.Colour != colour || report.ShortestCross.Count().HTM != report.Splits[coach.Cross].Moves {
			t.Fatalf("%s: %+v", moves, report)
		}
		for _, step := range steps {
			found := slices.ContainsFunc(report.Splits[:], func(s coach.Split) bool { return s.Case == step.Case })
			if !found && !strings.Contains(step.Piece, "another slot") {
				t.Errorf("%s: %s is not among %s", moves, step.Case.Name(), names(report))
			}
		}
	}
}

func BenchmarkReview(b *testing.B) {
	start, moves, _ := tutorsSolve(b, cube.U, rand.New(rand.NewPCG(7, 8)))
	times := make([]time.Duration, len(moves))
	for b.Loop() {
		coach.Review(start, moves, times)
	}
}
