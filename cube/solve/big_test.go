package solve_test

import (
	"context"
	"errors"
	"flag"
	"hash/crc32"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/cube/solve"
	"cubist/cube/solve/big"
)

var everySize = flag.Bool("big", false, "solve the 5x5 to 7x7 too, whose tables take seconds to make")

// reducedSizes returns the sizes whose tables the tests may make.
func reducedSizes(t *testing.T) []int {
	switch {
	case *everySize:
		return []int{4, 5, 6, 7}
	case testing.Short():
		t.Skip("makes the 4x4's tables")
	}
	return []int{4}
}

// replayed returns the solver's answer, once it has tried it on the stickers.
func replayed(t *testing.T, solver *solve.Solver, c cube.Cube, options solve.Options) cube.Moves {
	t.Helper()
	phases, err := solver.SolveInPhases(t.Context(), c, options)
	var moves cube.Moves
	for _, phase := range phases {
		moves = append(moves, phase.Moves...)
		if phase.Name == "" || len(phase.Moves) == 0 {
			t.Errorf("%v has the phase %+v", c, phase)
		}
	}
	if err != nil || !c.Apply(moves...).Solved() {
		t.Fatalf("%v got %v, %v", c, moves, err)
	}
	if slices.ContainsFunc(moves, func(m cube.Move) bool { return m.IsSlice() || m.IsRotation() }) || len(moves.Simplify()) < len(moves) {
		t.Errorf("%v is not in plain outer and wide turns", moves)
	}
	return moves
}

// disguised returns the cube held in any way, and in any colours.
func disguised(c cube.Cube, rng *rand.Rand) cube.Cube {
	colours := rng.Perm(6)
	for i := range c.Len() {
		c = c.With(i, cube.Face(colours[c.At(i)]))
	}
	return c.Apply(cube.Orientations(c.Size())[rng.IntN(24)]...)
}

func TestBigCubesAreSolvedFromTheirStickers(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 7))
	for _, size := range reducedSizes(t) {
		count, total := [...]int{4: 12, 5: 10, 6: 3, 7: 3}[size], 0
		for range count {
			total += len(replayed(t, builtIn, disguised(big.Random(size, rng), rng), solve.Options{}))
		}
		if most := [...]int{4: 45, 5: 71, 6: 120, 7: 165}[size]; total > most*count {
			t.Errorf("%dx%[1]d: %d moves for %d cubes", size, total, count)
		}
	}
}

func TestSpecialBigCubes(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, size := range reducedSizes(t) {
		replayed(t, builtIn, disguised(onlyCentres(big.Random(size, rng)), rng), solve.Options{})
		for _, test := range []struct {
			text string
			most int
		}{
			{"2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2", 20},                  // one edge flipped
			{"2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2 R U R' U R U2 R'", 27}, // and the last layer
			{"2R2 U2 2R2 Uw2 2R2 2U2", 19},                                            // two edges swapped
			{"2R U 2L' U' 2R' U 2L U'", 12},                                           // three centres
			{"2R U 2L' U' 2R' U 2L U' Fw D2 Lw", 15},                                  // and wide turns
			{"2R U2 2R U2 2R U2 2R U2 2R R U F' L2 D B' R2 U", 32},                    // parity behind outer turns
		} {
			c := cube.New(size).Apply(notation.MustParse(size, test.text)...)
			if moves := replayed(t, builtIn, disguised(c, rng), solve.Options{}); len(moves) > test.most {
				t.Errorf("%s got %v", test.text, moves)
			}
		}
	}
}

func onlyCentres(mixed cube.Cube) cube.Cube {
	size := mixed.Size()
	c := cube.New(size)
	for i := range c.Len() {
		if len(cube.Piece(size, i)) == 1 {
			c = c.With(i, mixed.At(i))
		}
	}
	return c
}

var errNoTables = errors.New("no tables in this test")

func withoutTables() *solve.Solver {
	return &solve.Solver{Big: func(context.Context, int, func(float64)) (*big.Tables, error) { return nil, errNoTables }}
}

func TestNearBigCubesGetFewMovesWithoutTables(t *testing.T) {
	rng, counts := rand.New(rand.NewPCG(3, 3)), []int{0, 1, 2}
	if !testing.Short() {
		counts = append(counts, 5)
	}
	for size := big.MinSize; size <= cube.MaxSize; size++ {
		for _, count := range counts {
			scramble := cube.RandomMoves(size, count, rng)
			c := disguised(cube.New(size).Apply(scramble...), rng)
			if moves := replayed(t, withoutTables(), c, solve.Options{}); len(moves) > count {
				t.Errorf("%v got %v", scramble, moves)
			}
			if count == 1 && withoutTables().PrepareFor(t.Context(), c, nil) != nil {
				t.Errorf("%v asked for tables", scramble)
			}
		}
	}
}

// cycled returns a solved cube in which a piece, and its like on some other sides, have changed places.
func cycled(size, sticker, count int, rng *rand.Rand) cube.Cube {
	var places [][]int
	for _, i := range rng.Perm(24)[:count] {
		rotated, piece := cube.Orientations(size)[i].Permutation(size), slices.Clone(cube.Piece(size, sticker))
		for side := range piece {
			piece[side] = rotated[piece[side]]
		}
		places = append(places, piece)
	}
	c := cube.New(size)
	for i, piece := range places {
		for side, at := range piece {
			c = c.With(at, cube.New(size).At(places[(i+1)%count][side]))
		}
	}
	return c
}

// No commutator of three pieces needs more than 16 turns with its setup, and no swap of wings more than 24.
func TestFewPiecesGetAShortSolution(t *testing.T) {
	rng := rand.New(rand.NewPCG(8, 8))
	for size := big.MinSize; size <= cube.MaxSize; size++ {
		wing, centre := cube.Index(size, cube.U, 0, size/2-1), cube.Index(size, cube.U, 1, (size-1)/2)
		for _, test := range []struct{ sticker, count, most int }{{centre, 3, 16}, {wing, 2, 24}, {wing, 3, 14}, {centre, 5, 30}, {wing, 4, 36}} {
			if size > big.MinSize && test.count > 3 || testing.Short() && size > big.MinSize {
				continue
			}
			c := disguised(cycled(size, test.sticker, test.count, rng), rng)
			if moves, found := big.Nearby(t.Context(), c); !found || len(moves) > test.most || !c.Apply(moves...).Solved() {
				t.Errorf("%v got %v", c, moves)
			}
		}
	}
}

func TestOuterTurnsAreUndoneWithoutTables(t *testing.T) {
	if testing.Short() {
		t.Skip("first searches whole cubes for 20 moves")
	}
	rng := rand.New(rand.NewPCG(6, 6))
	for size := big.MinSize; size <= cube.MaxSize; size++ {
		outer := cube.New(size)
		for range 40 {
			outer = outer.Apply(cube.Turn(size, cube.Faces[rng.IntN(6)], 1))
		}
		if moves := replayed(t, withoutTables(), outer, solve.Options{}); len(moves) > solve.GodsNumber {
			t.Errorf("outer turns got %v", moves)
		}
		if size == big.MinSize {
			usual := len(replayed(t, withoutTables(), outer, solve.Options{}))
			replayed(t, withoutTables(), outer, solve.Options{Max: max(usual-1, solve.GodsNumber-1)})
		}
	}
}

func TestBigCubeLimits(t *testing.T) {
	reducedSizes(t)
	c := big.Random(4, rand.New(rand.NewPCG(5, 5)))
	usual := len(replayed(t, builtIn, c, solve.Options{}))
	if moves := replayed(t, builtIn, c, solve.Options{Max: usual - 1}); len(moves) >= usual {
		t.Errorf("%d moves, where fewer than %d were asked for", len(moves), usual)
	}
	if _, err := builtIn.Solve(t.Context(), c, solve.Options{Max: 10}); !errors.Is(err, solve.ErrNotFound) {
		t.Errorf("within 10: %v", err)
	}
	late, cancel := context.WithTimeout(t.Context(), 0)
	defer cancel()
	if moves, err := builtIn.Solve(late, c, solve.Options{Improve: true}); err != nil || !c.Apply(moves...).Solved() {
		t.Errorf("past the deadline: %v, %v", moves, err)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, solver := range []*solve.Solver{builtIn, {}} {
		if _, err := solver.Solve(cancelled, c, solve.Options{}); !errors.Is(err, context.Canceled) {
			t.Errorf("cancelled: %v", err)
		}
	}
	if _, err := withoutTables().Solve(t.Context(), c, solve.Options{}); !errors.Is(err, errNoTables) {
		t.Errorf("without tables: %v", err)
	}
}

func TestScramble4x4MakesTheRandomPosition(t *testing.T) {
	reducedSizes(t)
	for seed := range uint64(4) {
		scramble := builtIn.Scramble4x4(rand.New(rand.NewPCG(seed, 0)))
		made, drawn := cube.New(4).Apply(scramble...), big.Random(4, rand.New(rand.NewPCG(seed, 0)))
		if !slices.ContainsFunc(cube.Orientations(4), func(hold cube.Moves) bool { return made.Apply(hold...) == drawn }) {
			t.Errorf("%v does not make %v", scramble, drawn)
		}
		if text := scramble.String(); strings.Contains(text, "Dw") || strings.Contains(text, "Lw") || strings.Contains(text, "Bw") {
			t.Errorf("%s turns halves that the WCA's scrambles do not", text)
		}
	}
}

func TestASeedGivesTheSame4x4ScrambleEverywhere(t *testing.T) {
	reducedSizes(t)
	rng, hash := rand.New(rand.NewPCG(4, 4)), crc32.NewIEEE()
	for range 5 {
		_, _ = io.WriteString(hash, builtIn.Scramble4x4(rng).String())
	}
	if got := hash.Sum32(); got != 0x691a62aa {
		t.Errorf("the scrambles' checksum is %#08x", got)
	}
}

func TestACancelledSearchKeepsItsBestSolution(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	solver := &solve.Solver{Big: func(context.Context, int, func(float64)) (*big.Tables, error) {
		cancel()
		return nil, context.Canceled
	}}
	flipped := cube.New(4).Apply(notation.MustParse(4, "2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2")...)
	if moves, err := solver.Solve(ctx, flipped, solve.Options{Improve: true}); !errors.Is(err, context.Canceled) || !flipped.Apply(moves...).Solved() {
		t.Errorf("got %v, %v", moves, err)
	}
}
