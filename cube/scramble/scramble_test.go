package scramble

import (
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/notation"
	"cubist/cube/solve"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, seed)) }

func piecesAfter(t *testing.T, size int, moves cube.Moves) cubie.Cube {
	t.Helper()
	c, _, err := cubie.Read(cube.New(size).Apply(moves...))
	if err != nil || len(moves.Simplify()) != len(moves) {
		t.Fatalf("%v: %v", moves, err)
	}
	return c
}

// checkUniform fails when the counts of so many outcomes are five standard
// deviations from even, by the chi-squared test.
func checkUniform[K comparable](t *testing.T, what string, counts map[K]int, outcomes int) {
	t.Helper()
	total, squares := 0, 0.0
	for _, count := range counts {
		total, squares = total+count, squares+float64(count*count)
	}
	chi, freedom := squares*float64(outcomes)/float64(total)-float64(total), float64(outcomes-1)
	if len(counts) != outcomes || math.Abs(chi-freedom) > 5*math.Sqrt(2*freedom) {
		t.Errorf("%s: %d outcomes of %d, and chi-squared is %.0f", what, len(counts), outcomes, chi)
	}
}

func TestStatesAreUniform(t *testing.T) {
	type sight struct {
		slot  int
		piece cubie.Piece
	}
	rng := seeded(1)
	corners, edges, pairs, odd := map[sight]int{}, map[sight]int{}, map[[2]cubie.Piece]int{}, map[bool]int{}
	lastLayers := map[cubie.Cube]int{}
	for range 12000 {
		c := randomState(3, Full, rng)
		for slot, p := range c.Corners {
			corners[sight{slot, p}]++
		}
		for slot, p := range c.Edges {
			edges[sight{slot, p}]++
		}
		pairs[[2]cubie.Piece{c.Corners[cubie.DRB], c.Edges[cubie.BR]}]++
		odd[cubie.Odd(c.Corners[:])]++
		lastLayers[randomState(3, PLL, rng)]++
	}
	checkUniform(t, "corners", corners, 8*24)
	checkUniform(t, "edges", edges, 12*24)
	checkUniform(t, "the last corner and edge", pairs, 24*24)
	checkUniform(t, "parity", odd, 2)
	checkUniform(t, "permutations of the last layer", lastLayers, 288-4)
}

func TestScramblesReachTheStateThatWasDrawn(t *testing.T) {
	for seed := range uint64(10) {
		moves := Random(3, seeded(seed))
		if piecesAfter(t, 3, moves) != randomState(3, Full, seeded(seed)) || len(moves) > 20 {
			t.Errorf("seed %d: %v", seed, moves)
		}
	}
}

func TestPocketScrambles(t *testing.T) {
	rng, last, count := seeded(2), map[cubie.Piece]int{}, 300
	if testing.Short() {
		count = 10
	}
	for range count {
		moves := Random(2, rng)
		c := piecesAfter(t, 2, moves)
		if len(moves) != 11 || len(solve.Pocket().Solve(c, 0)) < 4 {
			t.Errorf("%v", moves)
		}
		last[c.Corners[cubie.DRB]]++
	}
	if !testing.Short() {
		checkUniform(t, "the last corner", last, 21)
	}
}

func TestBigCubes(t *testing.T) {
	for size, want := range map[int]int{4: 40, 5: 60, 6: 80, 7: 100} {
		if moves, err := New(size, Full, seeded(3)); err != nil || len(moves.Simplify()) != want {
			t.Errorf("%dx%[1]d: %v, %v", size, moves, err)
		}
	}
	if _, err := New(4, PLL, seeded(3)); err == nil {
		t.Error("made a PLL scramble for the 4x4")
	}
}

func TestTypesKeepWhatTheyPromise(t *testing.T) {
	if testing.Short() {
		t.Skip("so many scrambles take long under the race detector")
	}
	// A dot is a sticker that may change, in the faces U R F D L B.
	firstTwoLayers := "....U.... ...RRRRRR ...FFFFFF DDDDDDDDD ...LLLLLL ...BBBBBB"
	for kind, pattern := range map[Type]string{
		F2L:          "....U.... ....R..R. ....F..F. .D.DDD.D. ....L..L. ....B..B.",
		LastLayer:    firstTwoLayers,
		OLL:          firstTwoLayers,
		PLL:          "UUUUUUUUU" + firstTwoLayers[9:],
		Edges:        "U.U.U.U.U R.R.R.R.R F.F.F.F.F D.D.D.D.D L.L.L.L.L B.B.B.B.B",
		Corners:      ".U.UUU.U. .R.RRR.R. .F.FFF.F. .D.DDD.D. .L.LLL.L. .B.BBB.B.",
		LastSlot:     "....U.... ....RR.RR ...FF.FF. DD.DDDDDD ...LLLLLL ...BBBBBB",
		ZBLL:         ".U.UUU.U." + firstTwoLayers[9:],
		COLL:         ".U.UUU.U." + firstTwoLayers[9:],
		ELL:          "U.U.U.U.U R.RRRRRRR F.FFFFFFF DDDDDDDDD L.LLLLLLL B.BBBBBBB",
		EOLine:       "....U.... ....R.... ....F..F. .D..D..D. ....L.... ....B..B.",
		EOCross:      "....U.... ....R..R. ....F..F. .D.DDD.D. ....L..L. ....B..B.",
		SecondBlock:  "....U.... ....R.... ...FF.F.. D..DD.D.. ...LLLLLL ....BB..B",
		CMLL:         "....U.... ...RRRRRR ...FFFF.F D.DDDDD.D ...LLLLLL ...BBBB.B",
		LastSixEdges: "U.U.U.U.U R.RRRRRRR F.FFFFF.F D.DDDDD.D L.LLLLLLL B.BBBBB.B",
		TwoGen:       "....U.... ....R.... ...FF.FF. DD.DD.DD. ...LLLLLL ....BB.BB",
	} {
		rng, kept := seeded(4), []byte(cube.New(3).Facelets())
		for range 16 {
			moves, err := New(3, kind, rng)
			if err != nil || len(moves) < shortestDisguise || len(moves) > 22 || kind == TwoGen && strings.ContainsAny(moves.String(), "FDLB") {
				t.Fatalf("%s: %v, %v", kind, moves, err)
			}
			for i, letter := range []byte(cube.New(3).Apply(moves...).Facelets()) {
				if letter != kept[i] {
					kept[i] = '.'
				}
			}
		}
		if string(kept) != strings.ReplaceAll(pattern, " ", "") {
			t.Errorf("%s keeps %s", kind, kept)
		}
	}
}

func TestCasesThatAnAlgorithmBegins(t *testing.T) {
	if testing.Short() {
		t.Skip("so many scrambles take long under the race detector")
	}
	for _, c := range []struct {
		kind        Type
		then, shows string
	}{
		{WinterVariation, "R U' R'", ".U.UUU.U. ...RRRRRR ...FFFFFF DDDDDDDDD ...LLLLLL ...BBBBBB"},
		{VLS, "R U' R'", "....U.... ...RRRRRR ...FFFFFF DDDDDDDDD ...LLLLLL ...BBBBBB"},
		{CLL, "", ".... ..RR ..FF DDDD ..LL ..BB"},
		{EG1, "", ".... ..FR ..RL DDDD ..LF ..BB"},
		{EG2, "", ".... ..RL ..BF DDDD ..LR ..FB"},
	} {
		size := c.kind.Size()
		moves, _ := New(size, c.kind, seeded(7))
		shown := cube.New(size).Apply(moves...).Apply(notation.MustParse(size, c.then)...).Facelets()
		if !regexp.MustCompile(strings.ReplaceAll(c.shows, " ", "")).MatchString(shown) {
			t.Errorf("%s: %v leaves %s", c.kind, moves, shown)
		}
	}
}

func TestFewestMovesIsPadded(t *testing.T) {
	if testing.Short() {
		t.Skip("so many scrambles take long under the race detector")
	}
	for seed := range uint64(10) {
		moves := FewestMoves(seeded(seed))
		if !regexp.MustCompile(`^R' U' F [RLUD].* [FBUD]\S? R' U' F$`).MatchString(moves.String()) || piecesAfter(t, 3, moves) != randomState(3, Full, seeded(seed)) {
			t.Errorf("seed %d: %v", seed, moves)
		}
	}
}

func TestBlindfoldedCubesAreHeldAnyWay(t *testing.T) {
	if testing.Short() {
		t.Skip("so many scrambles take long under the race detector")
	}
	rng, held := seeded(8), map[[2]cube.Face]int{}
	for range 1200 {
		moves := Blindfolded(5, rng)
		c := cube.New(5).Apply(moves...)
		held[[2]cube.Face{c.At(cube.Index(5, cube.U, 2, 2)), c.At(cube.Index(5, cube.F, 2, 2))}]++
	}
	checkUniform(t, "ways to hold a 5x5", held, 24)
	form := regexp.MustCompile(`^([URFDLB]['2]? ){15,}([UDFB]\S? Rw\S?( Uw\S?)?|[UDRL]\S? Fw'?( Uw\S?)?|[RLFB]\S? Uw\S?|.['2]?)$`)
	for range 20 {
		if moves := Blindfolded(3, rng); !form.MatchString(moves.String()) {
			t.Errorf("%v", moves)
		}
	}
}

func TestToGivesNothingAway(t *testing.T) {
	rng := seeded(5)
	algs := []string{"R U2 R' U' R U' R'", "M2 U M2 U2 M2 U M2", "R U R'", ""}
	if testing.Short() {
		algs = algs[:1]
	}
	for _, alg := range algs {
		moves := notation.MustParse(3, alg)
		target, seen := cube.New(3).Apply(moves...), []string{}
		for range 3 {
			got, err := To(target, rng)
			if err != nil || cube.New(3).Apply(got...) != target || len(got.Simplify()) < shortestDisguise || slices.Contains(seen, got.String()) {
				t.Errorf("%q: got %v, %v", alg, got, err)
			}
			seen = append(seen, got.String())
		}
	}
	if _, err := To(cube.New(3).With(0, cube.R), rng); err == nil {
		t.Error("reached an impossible cube")
	}
}

func BenchmarkScramble(b *testing.B) {
	for _, kind := range Types() {
		b.Run(string(kind), func(b *testing.B) {
			for rng := seeded(6); b.Loop(); {
				if _, err := New(kind.Size(), kind, rng); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
