package solve_test

import (
	"context"
	"errors"
	"flag"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/notation"
	"cubist/cube/solve"
	"cubist/cube/solve/coord"
	"cubist/cube/solve/optimal"
)

var deep = flag.Bool("deep", false, "build the optimal solver's table, and prove every known length (a few minutes)")

// withTable returns a solver that builds a table in memory when it first wants one.
func withTable(size optimal.Size) *solve.Solver {
	table := sync.OnceValue(func() *optimal.Table {
		data := make([]byte, size.Bytes())
		if err := size.Build(context.Background(), data, nil); err != nil {
			panic(err)
		}
		return size.Open(data)
	})
	return &solve.Solver{Optimal: func(bool) *optimal.Table { return table() }}
}

var withSmallTable, withStandardTable = withTable(optimal.Small()), withTable(optimal.Standard())

func proven(t *testing.T, solver *solve.Solver, c cube.Cube, options solve.ProofOptions) solve.Bounds {
	t.Helper()
	last := solve.Bounds{Best: make(cube.Moves, 99)}
	options.Report = func(b solve.Bounds) {
		if b.Lower < last.Lower || len(b.Best) > len(last.Best) || b.Lower > len(b.Best) || !c.Apply(b.Best...).Solved() {
			t.Errorf("%v: the bounds went from %v to %v", c, last, b)
		}
		last = b
	}
	bounds, err := solver.Prove(t.Context(), c, options)
	if err != nil || !bounds.Proven() || last.Lower != bounds.Lower {
		t.Fatalf("%v: got %v, %v", c, bounds, err)
	}
	return bounds
}

// The lengths in the file were proven by vcube, and confirmed by nissy.
func TestKnownLengths(t *testing.T) {
	text, err := os.ReadFile("testdata/optimal.tsv")
	if err != nil {
		t.Fatal(err)
	}
	solvers, longest := []*solve.Solver{new(solve.Solver), withSmallTable, withBothTables}, 12
	lines := strings.Split(strings.TrimSpace(string(text)), "\n")[1:]
	if *deep {
		solvers, longest = []*solve.Solver{{Large: largeTables, Optimal: withStandardTable.Optimal}}, solve.GodsNumber
	} else if testing.Short() {
		solvers, lines = solvers[:1], lines[:3]
	}
	for _, line := range lines {
		moves, length, _ := strings.Cut(line, "\t")
		want, err := strconv.Atoi(length)
		if err != nil {
			t.Fatal(err)
		}
		for i := 0; i < len(solvers) && want <= longest; i++ {
			if got := proven(t, solvers[i], after(moves), solve.ProofOptions{}); got.Lower != want {
				t.Errorf("%s needs %d moves, not %d", moves, want, got.Lower)
			}
		}
	}
}

func lines(all []cube.Moves) (texts []string) {
	for _, moves := range all {
		texts = append(texts, moves.String())
	}
	return texts
}

// sequences returns every sequence of so many turns that cannot be written shorter.
func sequences(length int) [][]cubie.Turn {
	if length == 0 {
		return [][]cubie.Turn{nil}
	}
	var longer [][]cubie.Turn
	for _, turns := range sequences(length - 1) {
		for t := range cubie.Turn(cubie.TurnCount) {
			if length == 1 || coord.After(turns[length-2])>>t&1 != 0 {
				longer = append(longer, append(slices.Clone(turns), t))
			}
		}
	}
	return longer
}

func TestAllShortestSolutions(t *testing.T) {
	halves, endings := sequences(3), map[cubie.Cube][]cubie.Turn{}
	for _, half := range halves {
		endings[cubie.Solved().Apply(half...).Inverse()] = half
	}
	for _, moves := range []string{"(R2 U2)3", "M2 E2 S2", "R U F' L2 R D"} {
		var want []string
		pieces, _, _ := cubie.Read(after(moves))
		for _, half := range halves {
			if rest, met := endings[pieces.Apply(half...)]; met && coord.After(half[2])>>rest[0]&1 != 0 {
				want = append(want, cubie.Moves(3, slices.Concat(half, rest)).String())
			}
		}
		if got := lines(proven(t, builtIn, after(moves), solve.ProofOptions{All: true}).All); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, but brute force finds %q", moves, got, want)
		}
	}
	if got := lines(proven(t, builtIn, cube.New(3), solve.ProofOptions{All: true}).All); !slices.Equal(got, []string{""}) {
		t.Errorf("solved: got %q", got)
	}
	small := cube.New(2).Apply(notation.MustParse(2, "R2 U2 R2")...)
	if got := lines(proven(t, builtIn, small, solve.ProofOptions{All: true}).All); !slices.Equal(got, []string{"U2 R2 U2", "R2 U2 R2"}) {
		t.Errorf("2x2: got %q", got)
	}
}

// The two searches share no pruning. On symmetric cubes each also skips mirrors.
func TestBothSearchesAgree(t *testing.T) {
	needsTables(t)
	for _, moves := range []string{"R U R' F' R U2 R' U2 F L", "R L U D F B R L U D", "R2 L2 U D' F2 B2 R L' U2 D2 F B'"} {
		want := proven(t, new(solve.Solver), after(moves), solve.ProofOptions{All: true})
		all := proven(t, withSmallTable, after(moves), solve.ProofOptions{All: true})
		one := proven(t, withSmallTable, after(moves), solve.ProofOptions{Threads: 3})
		if !slices.Equal(lines(all.All), lines(want.All)) || one.Lower != want.Lower {
			t.Errorf("%s: %v and %v, want %v", moves, all.All, one, want.All)
		}
	}
}

func TestAProofCutShortKeepsItsBounds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	c := after(superflip)
	bounds, err := builtIn.Prove(ctx, c, solve.ProofOptions{Report: func(b solve.Bounds) {
		if b.Lower == 10 {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) || bounds.Lower != 10 || bounds.Proven() || !c.Apply(bounds.Best...).Solved() {
		t.Errorf("got %v, %v", bounds, err)
	}
	if bounds, err = builtIn.Prove(t.Context(), c, solve.ProofOptions{Max: 9}); !errors.Is(err, solve.ErrNoSolution) || bounds.Lower != 10 {
		t.Errorf("got %v, %v", bounds, err)
	}
}

func TestDeepCubesAskForTheTable(t *testing.T) {
	needsTables(t)
	// The superflip's symmetry makes this quick.
	if bounds, err := builtIn.Prove(t.Context(), after(superflip), solve.ProofOptions{}); !errors.Is(err, solve.ErrNeedsTable) || bounds.Lower != solve.WithoutTable+1 || len(bounds.Best) != solve.GodsNumber {
		t.Errorf("got %v, %v", bounds, err)
	}
}
