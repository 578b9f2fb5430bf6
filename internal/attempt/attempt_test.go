package attempt_test

import (
	"encoding/json"
	"flag"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/cube/scramble"
	"cubist/internal/attempt"
	"cubist/internal/event"
)

const (
	realScramble = "D2 F' U2 L2 F2 D2 B' R2 F D2 R' U B' L D' F2 R U' B L2"
	tPerm        = "R U R' U' R' F R2 U' R' U' R U R' F'"
)

var noon = attempt.Conditions{Now: time.Date(2026, time.March, 1, 12, 0, 0, 0, time.UTC)}

func given(t *testing.T, text string) *attempt.Attempt {
	t.Helper()
	a := attempt.New(cube.New(3), notation.Script{})
	a.Paste(script(t, 3, text), noon)
	return a
}

func dealt() *attempt.Attempt {
	return attempt.Deal(cube.New(3), notation.MustParse(3, realScramble), noon)
}

// turn makes a move each second, and returns the time of the last.
func turn(a *attempt.Attempt, moves cube.Moves) time.Time {
	now := noon.Now
	for _, m := range moves {
		now = now.Add(time.Second)
		a.Turn(m, now)
	}
	return now
}

func stored(t *testing.T, a *attempt.Attempt) (again *attempt.Attempt) {
	t.Helper()
	data, err := json.Marshal(a.Clone())
	if err == nil {
		err = json.Unmarshal(data, &again)
	}
	if err != nil {
		t.Fatalf("%s: %v", data, err)
	}
	again.Resume(noon)
	return again
}

func TestWhatIsRanked(t *testing.T) {
	solution := notation.MustParse(3, realScramble).Inverse()
	solved := func(a *attempt.Attempt) *attempt.Attempt { turn(a, solution); return a }
	ended := func(a *attempt.Attempt, turns int, how attempt.Ending) *attempt.Attempt {
		a.End(how, turn(a, solution[:turns]))
		return a
	}
	helped := func() *attempt.Attempt { a := dealt(); a.Helped(attempt.Hint); return a }
	for name, c := range map[string]struct {
		attempt func() *attempt.Attempt
		want    string // the result, or why there is none
	}{
		"dealt":           {func() *attempt.Attempt { return solved(dealt()) }, "19.00"},
		"pasted":          {func() *attempt.Attempt { return solved(given(t, realScramble)) }, "19.00"},
		"again":           {func() *attempt.Attempt { return solved(solved(given(t, realScramble)).Retry(noon)) }, "19.00"},
		"after a restart": {func() *attempt.Attempt { return solved(stored(t, dealt())) }, "19.00"},
		"given up":        {func() *attempt.Attempt { return ended(given(t, realScramble), 7, attempt.GivenUp) }, "DNF(6.00)"},
		"left":            {func() *attempt.Attempt { return ended(dealt(), 7, attempt.Left) }, "DNF(6.00)"},
		"pasted and left": {func() *attempt.Attempt { return ended(given(t, realScramble), 7, attempt.Left) }, "it was left"},
		"a look round":    {func() *attempt.Attempt { return ended(dealt(), 6, attempt.GivenUp) }, "it had hardly begun"},
		"not begun":       {func() *attempt.Attempt { return ended(dealt(), 0, attempt.GivenUp) }, "it has no time"},
		"interrupted":     {func() *attempt.Attempt { return ended(dealt(), 10, attempt.Interrupted) }, "it was interrupted"},
		"hinted":          {func() *attempt.Attempt { return solved(helped()) }, "it had a hint"},
		"hinted, restart": {func() *attempt.Attempt { return solved(stored(t, helped())) }, "it had a hint"},
		"hinted, again":   {func() *attempt.Attempt { return solved(stored(t, helped().Retry(noon)).Retry(noon)) }, "it had a hint"},
		"running, restart": {func() *attempt.Attempt {
			a := dealt()
			turn(a, solution[:9])
			a = stored(t, a)
			turn(a, solution[9:])
			return a
		}, "it was interrupted"},
		"two moves": {func() *attempt.Attempt { a := given(t, "R U"); turn(a, notation.MustParse(3, "U' R'")); return a }, "the cube was not fully scrambled"},
		"pasted solution": {func() *attempt.Attempt {
			a := dealt()
			turn(a, solution[:9])
			a.Paste(notation.Script{Moves: solution[9:]}, noon)
			return a
		}, "it had pasted moves"},
		"read, then tried": {func() *attempt.Attempt {
			return solved(attempt.New(cube.New(3), script(t, 3, "Scramble: "+realScramble+"\n"+solution.String())).Retry(noon))
		}, "you have seen a solution of this scramble"},
		"stickers": {func() *attempt.Attempt {
			a := attempt.New(dealt().Cube(), notation.Script{})
			a.Arm(noon)
			return solved(a)
		}, "it had no scramble"},
		"all at once": {func() *attempt.Attempt {
			a := dealt()
			for _, m := range solution {
				a.Turn(m, noon.Now)
			}
			return a
		}, "it took no time"},
	} {
		a := c.attempt()
		ranked, got := a.Ranked()
		if ranked {
			got = a.Solve().String()
		}
		if got != c.want {
			t.Errorf("%s: %s, want %s", name, got, c.want)
		}
	}
}

func TestPositionsThatAreNotMixed(t *testing.T) {
	const nothing = tPerm + " " + tPerm + " " // makes a short text long
	for name, c := range map[string]struct {
		size  int
		moves string
	}{
		"short":          {3, "R U F L D B R U"},
		"padded":         {3, nothing + "R U F L D B R U F"},
		"last layer":     {3, tPerm + " U " + tPerm + " F R U R' U' F'"},
		"checkerboard":   {3, nothing + "M2 E2 S2"},
		"superflip":      {3, "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"},
		"half turns":     {3, "R2 U2 F2 L2 D2 R2 B2 U2 L2 F2 D2 B2 R2 U2 F2 D2"},
		"two faces":      {3, "R U2 R' U R2 U' R U2 R2 U R' U' R U2 R' U R2"},
		"cross solved":   {3, "R U R' F' U2 F L' U L B U' B' R' U2 R F U F' L U2 L' B' U B"},
		"2x2, padded":    {2, nothing + "R U"},
		"4x4 like a 3x3": {4, realScramble + " " + realScramble},
	} {
		moves := notation.MustParse(c.size, c.moves)
		if attempt.Mixed(cube.New(c.size).Apply(moves...), moves) {
			t.Errorf("%s counts as mixed", name)
		}
	}
}

func TestTrainingScramblesAreNotMixed(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for _, id := range []string{"f2l", "ll", "pll", "edges", "corners", "2gen"} {
		e, _ := event.ByID(id)
		for range 10 {
			if moves := notation.MustParse(3, e.Scramble(rng)); attempt.Mixed(cube.New(3).Apply(moves...), moves) {
				t.Errorf("the %s scramble %v counts as mixed", id, moves)
			}
		}
	}
}

var samples = flag.Int("samples", 40, "scrambles of each size for TestRealScramblesAreMixed")

func TestRealScramblesAreMixed(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for size := cube.MinSize; size <= cube.MaxSize; size++ {
		failed := 0
		for range *samples {
			moves := cube.RandomMoves(size, 20*max(1, size-2), rng)
			if size <= 3 {
				moves = scramble.Random(size, rng)
			}
			if !attempt.Mixed(cube.New(size).Apply(moves...), moves) {
				failed++
			}
		}
		t.Logf("size %d: %d of %d fail", size, failed, *samples)
		if failed > *samples/1000 {
			t.Errorf("too many of size %d do not count as mixed", size)
		}
	}
}

func TestAPatternIsTheSameHoweverTheCubeIsHeld(t *testing.T) {
	pattern := func(text string) string { return attempt.Pattern(cube.New(3).Apply(notation.MustParse(3, text)...)) }
	if want := pattern(realScramble); pattern("z "+realScramble+" x y") != want || pattern(realScramble+" U") == want {
		t.Error("a pattern must ignore colours and rotations, and nothing else")
	}
}

func TestAStoredAttemptKeepsItsLinesAndTimes(t *testing.T) {
	a := dealt()
	turn(a, notation.MustParse(3, realScramble).Inverse())
	a.Undo(3, noon.Now)
	a.Turn(cube.Turn(3, cube.L, 1), noon.Now)
	again := stored(t, a)
	again.Return(noon.Now)
	again.Play(3, noon.Now)
	if !again.Cube().Solved() || again.Solve().Recording != a.Solve().Recording || again.Solve().String() != "19.00" {
		t.Errorf("read back as %v, %v", again.History().Script(), again.Solve())
	}
}

// The first text is in format 1, and must always open.
func FuzzStoredAttempt(f *testing.F) {
	const released = `{"origin":"UUUURRRRFFFFDDDDLLLLBBBB","moves":"F x U2 R","written":"F+ r U2' R","scramble":1,"made":3,"comments":[{"after":3,"text":"pair"}]}`
	var a attempt.Attempt
	if err := json.Unmarshal([]byte(released), &a); err != nil || a.History().Script().String() != "F // scramble\nx U2 // pair\nR" || a.History().Made() != 3 {
		f.Fatalf("format 1 opens as %v, %v", a.History().Script(), err)
	}
	a.Turn(cube.Turn(2, cube.U, 1), noon.Now)
	current, _ := json.Marshal(&a)
	f.Add(released)
	f.Add(string(current))
	f.Fuzz(func(t *testing.T, text string) {
		var a attempt.Attempt
		if a.UnmarshalJSON([]byte(text)) != nil {
			return
		}
		a.Resume(noon)
		a.Return(noon.Now)
		if h := a.History(); h.Cube() != h.Origin().Apply(h.Script().Moves[:h.Made()]...) || a.Retry(noon).Cube() != a.Start() {
			t.Error("the cube is not its history")
		}
	})
}

func TestTheSolveBeginsWhereAPastedScrambleEnds(t *testing.T) {
	a := given(t, "F R2 U")
	a.Undo(2, noon.Now)
	turn(a, notation.MustParse(3, "R R U L"))
	if got := stored(t, a).FromStart().String(); got != "L" || !a.CanSwitch() {
		t.Errorf("after following the scramble in quarter turns, the solve is %q", got)
	}
	a.Undo(3, noon.Now)
	turn(a, notation.MustParse(3, "D B D B"))
	if got := a.FromStart(); len(got) > 0 || a.CanSwitch() {
		t.Errorf("after leaving the scramble, the solve is %v", got)
	}
}

func TestARealScrambleDoesNotSolveItself(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	for size := cube.MinSize; size <= cube.MaxSize; size++ {
		moves := cube.RandomMoves(size, 20*max(1, size-2), rng)
		position := cube.New(size).Apply(moves...)
		if slices.Contains(attempt.SolvedOnTheWay(size, moves), position) ||
			!slices.Contains(attempt.SolvedOnTheWay(size, slices.Concat(moves, moves.Inverse())), position) {
			t.Errorf("size %d: %v", size, moves)
		}
	}
}
