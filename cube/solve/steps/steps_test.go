package steps_test

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/notation"
	"cubist/cube/solve/steps"
)

const (
	tPerm    = "R U R' U' R' F R2 U' R' U' R U R' F'"
	sune     = "R U R' U R U2 R'"
	scramble = "R' U' F D F2 R2 U2 F2 D' U' L2 R2 B' D R2 U' L2 B' L' R' B' U' R' U' F"
)

func moves(text string) cube.Moves    { return notation.MustParse(3, text) }
func scrambled(text string) cube.Cube { return cube.New(3).Apply(moves(text)...) }

func finder(goal, generators string) *steps.Finder {
	return steps.NewFinder(steps.MustGoal(goal), steps.MustGenerators(3, cmp.Or(generators, "U D R L F B")))
}

func collect(f *steps.Finder, c cube.Cube, options steps.Options) (ways []steps.Way, err error) {
	for way, err := range f.Ways(context.Background(), c, options) {
		if err != nil {
			return ways, err
		}
		ways = append(ways, way)
	}
	return ways, nil
}

func texts(ways []steps.Way) (texts []string) {
	for _, way := range ways {
		texts = append(texts, way.String())
	}
	return texts
}

func TestLengthsAndCountsAgreeWithOtherSolvers(t *testing.T) {
	data, err := os.ReadFile("testdata/steps.tsv")
	if err != nil {
		t.Fatal(err)
	}
	finders := map[string]*steps.Finder{}
	for i, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		row := strings.Split(line, "\t")
		longest, _ := strconv.Atoi(row[3])
		if testing.Short() && i > 0 {
			continue
		}
		if finders[row[1]] == nil {
			finders[row[1]] = finder(row[1], row[2])
		}
		ways, err := collect(finders[row[1]], scrambled(row[0]), steps.Options{Max: longest})
		if err != nil || strconv.Itoa(len(ways)) != row[5] || len(ways) > 0 && strconv.Itoa(ways[0].Len()) != row[4] {
			t.Errorf("%s: %d ways, %v", line, len(ways), err)
		}
	}
}

// bruteForce tries every sequence, and asks only the goal.
func bruteForce(c cube.Cube, goal steps.Goal, generators cube.Moves, path cube.Moves, togo int) (count int) {
	if goal.Reached(c) {
		return 1
	}
	for i, g := range generators {
		for amount := 1; amount < 4 && togo > 0; amount++ {
			if n := len(path); n == 0 || path[n-1].Axis() != g.Axis() || slices.Index(generators, path[n-1]) < i {
				count += bruteForce(c.Apply(g.Times(amount)), goal, generators, append(path, g), togo-1)
			}
		}
	}
	return count
}

func TestRandomPatternsAgreeWithBruteForce(t *testing.T) {
	rng, generators := rand.New(rand.NewPCG(1, 2)), moves("R L U F")
	turn := func(c cube.Cube, count int) cube.Cube {
		for range count {
			c = c.Apply(generators[rng.IntN(len(generators))].Times(1 + rng.IntN(3)))
		}
		return c
	}
	for round := range 16 {
		if testing.Short() && round > 1 {
			break
		}
		start := turn(cube.New(3), 20)
		pattern := []byte(turn(start, 3).Facelets())
		for _, i := range rng.Perm(54)[:51-3*round] {
			pattern[i] = '.'
		}
		ways, err := collect(finder(string(pattern), "R L U F"), start, steps.Options{Max: 3})
		if want := bruteForce(start, steps.MustGoal(string(pattern)), generators, nil, 3); err != nil || len(ways) != want {
			t.Errorf("%s from %s: %d ways, not %d; %v", pattern, start, len(ways), want, err)
		}
	}
}

func TestShortestWays(t *testing.T) {
	for _, test := range []struct{ goal, generators, cube, want string }{
		{"solved", "M U", "(M2 U M U2 M' U M2)'", "M2 U M U2 M' U M2"},
		{"solved", "", "M", "R' L"},
		{"solved", "R M", "L", "R' M"}, // it ends held another way
		{"solved", "<r, U, R>", "(r U R' U R U2 r')'", "Rw U R' U R U2 Rw'"},
		{"cross", "", "z2 R U", "R'"},
		{"cross", "", "U", ""},
		{"fb", "M U r F", "F U R", "U' F'"},
		{"F2L + top", "R U", "(" + sune + ")'", sune},
		{"UUUUUUUUU ...RRRRRR ...FFFFFF DDDDDDDDD ...LLLLLL ...BBBBBB", "R U", "(" + sune + ")'", sune},
		{"df dfr", "", "F", "F'"},
		{"DR", "", "R2 U F", "F"},
	} {
		ways, err := collect(finder(test.goal, test.generators), scrambled(test.cube), steps.Options{})
		if err != nil || !slices.Contains(texts(ways), test.want) {
			t.Errorf("%v: %q, %v", test, texts(ways), err)
		}
	}
}

func TestHomeCanBeGiven(t *testing.T) {
	ways, err := collect(finder("sb", "R U M"), scrambled("M R U"), steps.Options{Solved: cube.New(3)})
	if err != nil || !slices.Equal(texts(ways), []string{"U' R'"}) {
		t.Errorf("%q, %v", texts(ways), err)
	}
}

func TestThe2x2NeedsElevenMovesAtMost(t *testing.T) {
	f, rng := steps.NewFinder(steps.Solved(2), steps.Faces(2)), rand.New(rand.NewPCG(3, 4))
	for range 10 {
		c := cubie.Random(cubie.Anything(), rng).Stickers(2, cubie.Standard())
		if ways, err := f.Shortest(t.Context(), c, 1); err != nil || len(ways[0]) > 11 || !c.Apply(ways[0]...).Solved() {
			t.Errorf("%s: %v, %v", c, ways, err)
		}
	}
}

func TestUnreachableGoalsAreRefused(t *testing.T) {
	for _, test := range [][3]string{
		{"solved", "R U", tPerm}, // every piece can get home, but R and U cannot swap two corners
		{"solved", "R U", "F"},
		{"solved", "M U", sune},
		{"solved", "U2 D2 R2 L2 F2 B2", "R' F R' B2 R F' R' B2 R2"},
		{"eofb", "U D R L F2 B2", scramble},
		{"dr", "U D R L", scramble},
		{"htr", "U D R2 L2 F2 B2", scramble},
		{"cross", "R U F", "D"},
		{"f2l top", "R U", "F R U R' U' F'"},
		{"U.U...U..U" + strings.Repeat(".", 17) + "D.D...D.D" + strings.Repeat(".", 18), "", ""}, // one twisted corner
	} {
		if ways, err := collect(finder(test[0], test[1]), scrambled(test[2]), steps.Options{}); !errors.Is(err, steps.ErrUnreachable) {
			t.Errorf("%q: %v, %v", test, ways, err)
		}
	}
}

func TestCancellingEndsTheSearch(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var last error
	for _, err := range finder("eofb", "").Ways(ctx, scrambled(scramble), steps.Options{Max: 30}) {
		cancel()
		last = err
	}
	if !errors.Is(last, context.Canceled) {
		t.Error(last)
	}
}

func TestNISSWaysReachTheGoalAsPremoves(t *testing.T) {
	for _, name := range []string{"eo", "cross"} {
		plain, _ := collect(finder(name, ""), scrambled(scramble), steps.Options{Max: 5})
		ways, err := collect(finder(name, ""), scrambled(scramble), steps.Options{Max: 5, NISS: true})
		onInverse, _ := collect(finder(name, ""), scrambled("("+scramble+")'"), steps.Options{Max: 5, NISS: true})
		if err != nil || len(ways) != len(onInverse) || len(slices.Compact(slices.Sorted(slices.Values(texts(ways))))) != len(ways) {
			t.Errorf("%s: %d ways, and %d for the inverse; %v", name, len(ways), len(onInverse), err)
		}
		goal, unswitched := steps.MustGoal(name), 0
		for _, way := range ways {
			if !goal.Reached(cube.New(3).Apply(slices.Concat(way.Inverse.Inverse(), moves(scramble), way.Moves)...)) {
				t.Fatalf("%s does not reach %s", way, name)
			}
			if len(way.Inverse) == 0 {
				unswitched++
			}
		}
		if unswitched != len(plain) {
			t.Errorf("%s: %d ways without a switch, not %d", name, unswitched, len(plain))
		}
	}
}

func TestAUFIsFreeBeforeAndAfter(t *testing.T) {
	c := scrambled("U2 (" + sune + ")' U")
	ways, err := collect(finder("solved", "R U"), c, steps.Options{AUF: true, Max: 11})
	if err != nil || ways[0].String() != "(U') "+sune+" (U2)" {
		t.Fatal(texts(ways), err)
	}
	for _, way := range ways {
		if !c.Apply(way.Turns()...).Solved() || strings.HasPrefix(way.Moves.String(), "U") {
			t.Error(way)
		}
	}
}

// In each pair, the first is what speedcubers use.
func TestEffortPrefersWhatCubersUse(t *testing.T) {
	for _, pair := range [][2]string{
		{tPerm, "R2 U R2 D' F2 L2 U' L2 D F2"},
		{sune, "B U B' U B U2 B'"},
		{"R U' R U R U R U' R' U' R2", "F2 U' L R' F2 L' R U' F2 B D"},
		{"F R U R' U' F'", "R B U B' U' R'"},
		{"R U R' U' R U R' U'", "R U R U R U R U"},
	} {
		if a, b := steps.Effort(moves(pair[0])), steps.Effort(moves(pair[1])); a >= b {
			t.Errorf("%q: %.1f and %.1f", pair, a, b)
		}
	}
}

func TestOpeningsReachTheirGoals(t *testing.T) {
	if testing.Short() {
		t.Skip("makes 96 searches")
	}
	c := scrambled(scramble)
	openings, err := steps.Openings(t.Context(), c)
	if err != nil || len(openings) != 24 {
		t.Fatal(len(openings), err)
	}
	for _, o := range openings {
		held := c.Apply(o.Rotation...)
		goal := map[string]string{"Cross": "cross", "X-cross": "xcross", "First block": "fb", "EO": "eofb"}[o.Step]
		home := cubie.Solved().Stickers(3, schemeOf(held))
		ways, _ := collect(finder(goal, ""), held.Apply(o.Moves...), steps.Options{Solved: home, Max: 1})
		if len(ways) != 1 || ways[0].Len() != 0 || schemeOf(held)[cube.D] != o.Colour {
			t.Errorf("%v does not reach its goal", o)
		}
		if o.Step == "Cross" && len(o.Moves) != len(steps.Cross(c, o.Colour, 1)[0]) {
			t.Errorf("%v is not the shortest", o)
		}
	}
}

func schemeOf(c cube.Cube) cubie.Scheme {
	_, scheme, _ := cubie.Read(c)
	return scheme
}

func TestBadGoalsAreToldWhy(t *testing.T) {
	for text, want := range map[string]string{
		"":                             "empty",
		"crosss":                       `"crosss" is no goal`,
		"cross UD":                     `"UD" is no goal`,
		strings.Repeat(".", 53):        "this has 53",
		"Z" + strings.Repeat(".", 53):  "sticker 1 ",
		strings.Repeat("U", 54):        "no cube looks like",
		strings.Repeat("cross ", 1000): "1000 characters",
	} {
		if _, err := steps.ParseGoal(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: %v", text, err)
		}
	}
}

func FuzzParseGoal(f *testing.F) {
	for _, seed := range []string{"cross+FR dfr", "htr solved", cube.New(3).Facelets(), "UUUU" + strings.Repeat(".", 20)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if goal, err := steps.ParseGoal(text); err == nil {
			if _, err := collect(steps.NewFinder(goal, steps.Faces(goal.Size())), cube.New(goal.Size()), steps.Options{Max: 1}); err != nil && !errors.Is(err, steps.ErrUnreachable) {
				t.Error(err)
			}
		}
	})
}

func BenchmarkCold(b *testing.B) {
	for _, test := range []struct {
		goal, generators, cube string
		options                steps.Options
	}{
		{"solved", "R U F", tPerm, steps.Options{Max: 16}},
		{"solved", "R U F", tPerm, steps.Options{Max: 18}},
		{"eo", "", scramble, steps.Options{Max: 5, NISS: true}},
		{"cross", "", scramble, steps.Options{}},
		{"xcross", "", scramble, steps.Options{}},
		{"dr", "", scramble, steps.Options{}},
	} {
		b.Run(test.goal+"/"+strconv.Itoa(test.options.Max), func(b *testing.B) {
			for b.Loop() {
				_, _ = collect(finder(test.goal, test.generators), scrambled(test.cube), test.options)
			}
		})
	}
}

func BenchmarkWarm(b *testing.B) {
	rng := rand.New(rand.NewPCG(5, 6))
	random := func() cube.Cube { return cubie.Random(cubie.Anything(), rng).Stickers(3, cubie.Standard()) }
	b.Run("cross", func(b *testing.B) {
		for b.Loop() {
			steps.Cross(random(), cube.U, 1)
		}
	})
	b.Run("openings", func(b *testing.B) {
		for b.Loop() {
			_, _ = steps.Openings(b.Context(), random())
		}
	})
}

func TestThreadsKeepTheOrderOfTheWays(t *testing.T) {
	listed := func(threads int) []string {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(threads))
		ways, _ := collect(finder("solved", "R U F"), scrambled(tPerm), steps.Options{})
		return texts(ways)
	}
	if one, four := listed(1), listed(4); len(one) != 2 || !slices.Equal(one, four) {
		t.Errorf("%q with one thread, %q with four", one, four)
	}
}
