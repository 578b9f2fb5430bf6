package coach_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"cubist/cube"
	"cubist/cube/method"
	"cubist/cube/method/coach"
	"cubist/cube/method/layers"
	"cubist/cube/notation"
	"cubist/cube/solve/steps"
)

var solves = flag.Int("solves", 12, "how many solves of each method to read")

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

func cfopSolve(t *testing.T, oll string) coach.Report {
	t.Helper()
	return review(t, "F F R D", "R U R'", "y U R U' R'", "y F' U' F", "y R U U R' U' R U R'", oll, "M2 U M2 U2 M2 U M2 U")
}

const sune = "R U R' U R U2 R'"

func TestTheReconstructionHasALineForEachStage(t *testing.T) {
	report := cfopSolve(t, "U U' "+sune).Compared(t.Context())
	got := report.Script(nil, cube.Face.Colour).String()
	for _, line := range []string{"F2 R D // Cross (yellow): 3 moves, 1.30 s\n", ", F2L 17): 7 moves, 1.80 s", "// OLL 27: 9 moves, 1.80 s. In 7: " + sune + "\n", "// PLL H: 8", "// CFOP: 37 moves"} {
		if !strings.Contains(got, line) {
			t.Errorf("%q is missing from\n%s", line, got)
		}
	}
	if pair := report.Splits[4]; pair.Thinking != 1100*time.Millisecond || pair.Turning != 700*time.Millisecond {
		t.Errorf("the last pair took %s and %s", pair.Thinking, pair.Turning)
	}
}

func TestAStageThatDidMoreIsHeldAgainstTheSameGoal(t *testing.T) {
	if testing.Short() {
		t.Skip("too slow under the race detector")
	}
	report := review(t, "D R' D2 D", "R U R'", "U' L' U' L", "F R U R' U' F'", "M2 U M2 U2 M2 U M2").Compared(t.Context())
	if got := report.Splits[0]; got.Name != "XXCross" || got.Shorter.String() != "D R' D'" {
		t.Errorf("%s is shortened to %q", got.Name, got.Shorter)
	}
	report = review(t, "R U R' U' R U2 R' F2 D", "F U F'", "R' U' R", "L U L'", sune).Compared(t.Context())
	if got := report.Splits[0]; got.Name != "XCross" || got.Lost() == 0 {
		t.Errorf("got %s", report.Script(nil, cube.Face.Colour))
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

func tutorsSolve(tb testing.TB, m method.Method, colour cube.Face, rng *rand.Rand) (start cube.Cube, moves cube.Moves) {
	start = cube.New(3).Apply(cube.RandomMoves(3, 30, rng)...)
	steps, err := method.Tutor{Method: m, Base: colour, KeepBase: true}.Solve(start)
	if err != nil {
		tb.Fatal(err)
	}
	for _, step := range steps {
		moves = append(moves, step.Moves()...)
	}
	return start, moves
}

// faceTurns returns the moves as a smart cube reports them: quarter turns of the faces, by their centres.
func faceTurns(moves cube.Moves) (turns cube.Moves) {
	var rotations cube.Moves
	for _, m := range moves {
		first, last := m.Layers()
		var outer cube.Moves
		for side, face := range []cube.Face{m.Axis().Face(), m.Axis().Face().Opposite()} {
			layer, quarters := 2*side, 0
			if first <= layer && layer <= last {
				quarters = m.Quarters()
			}
			if first <= 1 && 1 <= last {
				quarters -= m.Quarters()
			}
			outer = append(outer, slices.Repeat(cube.Moves{cube.Turn(3, face, 1-layer)}, quarters&3)...).Simplify()
		}
		turns = append(turns, outer.After(rotations.Inverse()...)...)
		if first <= 1 && 1 <= last {
			rotations = append(rotations, cube.Rotation(3, m.Axis(), m.Quarters()))
		}
	}
	return turns
}

func TestTheTutorsSolvesAreToldApartOnEveryColour(t *testing.T) {
	if testing.Short() {
		t.Skip("too slow under the race detector")
	}
	rng, count := rand.New(rand.NewPCG(5, 6)), *solves
	for want, m := range []method.Method{method.CFOP, method.Roux, method.ZZ, method.Beginner} {
		misread := 0
		for i := range count {
			start, moves := tutorsSolve(t, m, cube.Faces[i%6], rng)
			if i%2 == 1 {
				moves = faceTurns(moves)
			}
			report, ok := coach.Review(start, moves, nil)
			if !ok || report.Method.ID != m.ID || report.MethodID() != []string{"cfop", "roux", "zz", "other"}[want] {
				misread++
			} else if i < 2 {
				checkSplits(t, start, report.Compared(t.Context()))
			}
		}
		// Some solves fit two methods by luck, and one such may be among a few.
		t.Logf("%s: %d of %d misread", m.Name, misread, count)
		if misread > max(1, count/20) {
			t.Errorf("%s is misread too often", m.Name)
		}
	}
}

// checkSplits holds that the splits cover the moves, and that a shorter way reaches the same stage.
func checkSplits(t *testing.T, start cube.Cube, report coach.Report) {
	t.Helper()
	from := report.Inspection
	for _, split := range report.Splits {
		if split.From != from {
			t.Errorf("%s begins at %d, not %d", split.Name, split.From, from)
		}
		from = split.To
		if stage := report.Method.Stages[split.Stage]; len(split.Shorter) > 0 && stage.Part == "" {
			end := start.Apply(report.Moves[:split.From]...).Apply(split.Shorter...)
			if split.Lost() < 1 || !reached(&stage, end) {
				t.Errorf("%s is no shorter %s", split.Shorter, split.Name)
			}
		}
	}
	if from != len(report.Moves) {
		t.Errorf("the splits end at %d of %d", from, len(report.Moves))
	}
}

func TestSolvesWithoutStagesAreOther(t *testing.T) {
	if testing.Short() {
		t.Skip("too slow under the race detector")
	}
	rng := rand.New(rand.NewPCG(9, 9))
	commutators := func(text string, count int) (moves cube.Moves) {
		for range count {
			setup := cube.RandomMoves(3, 3, rng)
			moves = slices.Concat(moves, setup, notation.MustParse(3, text), setup.Inverse())
		}
		return moves
	}
	for range *solves {
		blindfolded := slices.Concat(commutators("[M', U2]", 7), commutators("[R U R', D]", 5))
		for _, moves := range []cube.Moves{blindfolded, cube.RandomMoves(3, 22, rng)} {
			if report, _ := coach.Review(cube.New(3).Apply(moves.Inverse()...), moves, nil); report.Layered() || len(report.Splits) != 1 {
				t.Errorf("%s is read as %s", moves, report.MethodName())
			}
		}
	}
}

// petrus solves a 2x2x2, a 2x2x3, the edges' orientation and then the rest.
func petrus(t *testing.T, start cube.Cube, finders []*steps.Finder) (moves cube.Moves) {
	t.Helper()
	for _, finder := range finders {
		ways, err := finder.Shortest(t.Context(), start.Apply(moves...), 1)
		if err != nil {
			t.Fatal(err)
		}
		moves = append(moves, ways[0]...)
	}
	rest, _ := method.Tutor{Method: method.ZZ, Base: cube.D, KeepBase: true}.Solve(start.Apply(moves...))
	for _, step := range rest {
		moves = append(moves, step.Moves()...)
	}
	return moves
}

func TestPetrusIsOther(t *testing.T) {
	if testing.Short() {
		t.Skip("builds three tables")
	}
	var finders []*steps.Finder
	for _, goal := range []string{"DB DL BL DBL", "fb DB DF", "fb DB DF eofb"} {
		finders = append(finders, steps.NewFinder(steps.MustGoal(goal), steps.Faces(3)))
	}
	rng := rand.New(rand.NewPCG(3, 3))
	count, misread := *solves/2, 0
	for range count {
		start := cube.New(3).Apply(cube.RandomMoves(3, 30, rng)...)
		moves := petrus(t, start, finders)
		if report, _ := coach.Review(start, moves, nil); report.Layered() {
			misread++
		}
	}
	// With a lucky cross, it cannot be told from CFOP.
	t.Logf("%d of %d misread", misread, count)
	if 5*misread > count {
		t.Error("Petrus is misread too often")
	}
}

func TestAnUnfinishedSolveIsReadAsFarAsItGoes(t *testing.T) {
	moves := cfopSolve(t, sune).Moves
	report, err := coach.Read(cube.New(3).Apply(moves.Inverse()...), moves[:len(moves)-3], nil)
	if last := report.Splits[len(report.Splits)-1]; err != nil || report.Solved || report.MethodID() != "cfop" || last.Name != "Unfinished" || last.Moves != 5 {
		t.Errorf("got %s, %v", report.Script(nil, cube.Face.Colour), err)
	}
}

func TestStudyFindsTheWeakestStepOfTheUsualMethod(t *testing.T) {
	slow := cfopSolve(t, "R U2 R' U' R U' R'")
	slow.Splits[5].Thinking = time.Minute
	start, moves := tutorsSolve(t, method.Roux, cube.U, rand.New(rand.NewPCG(1, 1)))
	roux, _ := coach.Review(start, moves, slices.Repeat([]time.Duration{time.Hour}, len(moves)))
	h := coach.Study([]coach.Report{cfopSolve(t, sune), slow, cfopSolve(t, sune), roux})
	oll := h.Steps[h.Weakest()]
	if h.Method != "CFOP" || h.Solves != 3 || oll.Drill != "oll" || oll.Cases[0].Case.Label != "26" || oll.Cases[1].Seen != 2 {
		t.Errorf("got %+v", h)
	}
	h = coach.Study([]coach.Report{roux})
	if h.Method != "Roux" || h.Steps[2].Drill != "cmll" {
		t.Errorf("got %+v", h)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("R U R' U'", "U R U' R'")
	f.Add("", "x M y")
	f.Add("F R U R' U' F' R U' R' D", "D' R U R' F U R U' R' F' U U' x")
	f.Fuzz(func(t *testing.T, scramble, solution string) {
		setup, _ := notation.Parse(3, scramble)
		moves, _ := notation.Parse(3, solution)
		if len(setup)+len(moves) > 200 {
			return
		}
		for _, start := range []cube.Cube{cube.New(3).Apply(setup...), cube.New(3).Apply(moves.Inverse()...)} {
			report, err := coach.Read(start, moves, nil)
			if err != nil {
				t.Fatal(err)
			}
			if got := report.Script(nil, cube.Face.Colour).Moves; start.Apply(got...) != start.Apply(moves...) {
				t.Errorf("%s is written as %s", moves, got)
			}
		}
	})
}

func BenchmarkReview(b *testing.B) {
	start, moves := tutorsSolve(b, method.CFOP, cube.U, rand.New(rand.NewPCG(7, 8)))
	times := make([]time.Duration, len(moves))
	for b.Loop() {
		coach.Review(start, moves, times)
	}
}

func TestALoneAlgorithmIsReadAsItself(t *testing.T) {
	moves := notation.MustParse(3, "R U2 R' U' R U' R'")
	report, _ := coach.Review(cube.New(3).Apply(moves.Inverse()...), moves, nil)
	text := report.Script(nil, cube.Face.Colour).String()
	if !strings.Contains(text, "// Cross: skip") || !strings.Contains(text, "Pair 4: skip") || !strings.Contains(text, "OLL 26") {
		t.Errorf("the review is\n%s", text)
	}
}

// reached reports whether a cube, held in any way, has finished the stage on any colour.
func reached(stage *method.Stage, c cube.Cube) bool {
	poses := layers.Poses(c, layers.See(c).Scheme(), stage.Goal.Solved&layers.Centres, cube.Faces[:]...)
	return slices.ContainsFunc(poses, func(p layers.Pose) bool { return stage.Holds(p.View) })
}
