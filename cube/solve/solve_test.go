package solve_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/notation"
	"cubist/cube/solve"
)

const superflip = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"

var builtIn = new(solve.Solver)

func after(moves string) cube.Cube { return cube.New(3).Apply(notation.MustParse(3, moves)...) }

func randomCube(rng *rand.Rand) cube.Cube {
	return cubie.Random(cubie.Anything(), rng).Stickers(3, cubie.Standard())
}

// trials thins a loop for the race detector.
func trials(count int) int {
	if testing.Short() {
		return count/25 + 1
	}
	return count
}

// solved returns a solution, which it has replayed on the stickers.
func solved(t *testing.T, c cube.Cube, options solve.Options) cube.Moves {
	t.Helper()
	moves, err := builtIn.Solve(t.Context(), c, options)
	if err != nil || !c.Apply(moves...).Solved() || len(moves.Simplify()) != len(moves) || moves.Count().HTM != len(moves) {
		t.Errorf("%v: got %v, %v", c, moves, err)
	}
	return moves
}

func TestRandomCubesFromSeveralGoroutines(t *testing.T) {
	var group sync.WaitGroup
	for seed := range uint64(3) {
		group.Go(func() {
			rng := rand.New(rand.NewPCG(seed, 1))
			for range trials(50) {
				if moves := solved(t, randomCube(rng), solve.Options{}); len(moves) > solve.GodsNumber {
					t.Errorf("%v is too long", moves)
				}
			}
		})
	}
	group.Wait()
}

func TestSolvedCubesGetNoMoves(t *testing.T) {
	for size := 2; size <= 3; size++ {
		for _, held := range cube.Orientations(size) {
			if moves := solved(t, cube.New(size).Apply(held...), solve.Options{}); len(moves) != 0 {
				t.Errorf("after %v: %v", held, moves)
			}
		}
	}
}

func TestCubesAreSolvedAsTheyAreHeld(t *testing.T) {
	for moves, want := range map[string]int{"M": 2, "Rw": 1, "x R y U": 2, "M E S": 6} {
		if got := solved(t, after(moves), solve.Options{}); len(got) != want {
			t.Errorf("%s is solved by %v, want %d moves", moves, got, want)
		}
	}
	rng := rand.New(rand.NewPCG(2, 2))
	for range trials(50) {
		c := cube.New(2).Apply(cube.RandomMoves(2, 25, rng)...).Apply(cube.Orientations(2)[rng.IntN(24)]...)
		if moves := solved(t, c, solve.Options{}); len(moves) > 11 {
			t.Errorf("%v is longer than any 2x2 needs", moves)
		}
	}
}

// bruteForce finds distances of up to twice its depth, by meeting in the middle.
type bruteForce map[cubie.Cube]int

func newBruteForce(depth int) bruteForce {
	near, level := bruteForce{cubie.Solved(): 0}, []cubie.Cube{cubie.Solved()}
	for distance := 1; distance <= depth; distance++ {
		var next []cubie.Cube
		for _, c := range level {
			for turn := range cubie.Turn(cubie.TurnCount) {
				if _, known := near[c.Apply(turn)]; !known {
					near[c.Apply(turn)], next = distance, append(next, c.Apply(turn))
				}
			}
		}
		level = next
	}
	return near
}

func (near bruteForce) distance(c cubie.Cube) int {
	best := solve.GodsNumber
	for half, first := range near {
		if second, met := near[c.Then(half)]; met {
			best = min(best, first+second)
		}
	}
	return best
}

func TestNearCubesGetShortestSolutions(t *testing.T) {
	depth := 4
	if testing.Short() {
		depth = 3
	}
	near, rng := newBruteForce(depth), rand.New(rand.NewPCG(3, 3))
	for i := range trials(60) {
		pieces := cubie.Solved()
		for range 2*depth - i%3 {
			turn := cubie.Turn(rng.IntN(cubie.TurnCount))
			if i%2 == 0 {
				turn = cubie.NewTurn(turn.Face(), 2) // among half turns, shortcuts are common
			}
			pieces = pieces.Apply(turn)
		}
		c, want := pieces.Stickers(3, cubie.Standard()), near.distance(pieces)
		bounds, err := builtIn.Prove(t.Context(), c, solve.ProofOptions{})
		if got := solved(t, c, solve.Options{Max: []int{0, 15, 25}[i/3%3]}); len(got) != want || err != nil || bounds.Lower != want {
			t.Errorf("%v needs %d moves, but got %v, and the proof %v, %v", c, want, got, bounds, err)
		}
	}
}

func TestPatterns(t *testing.T) {
	patterns := map[string]string{
		"chequerboard":      "M2 E2 S2",
		"six spots":         "U D' R L' F B' U D'",
		"cube in a cube":    "F L F U' R U F2 L2 U' L' B D' B' L2 U",
		"T permutation":     "R U R' U' R' F R2 U' R' U' R U R' F'",
		"two corners twist": "(R' D' R D)2 U (R' D' R D)4 U'",
	}
	if !testing.Short() {
		patterns["superflip"] = superflip
	}
	for name, moves := range patterns {
		if got := solved(t, after(moves), solve.Options{}); len(got) > solve.GodsNumber {
			t.Errorf("%s: %v", name, got)
		}
	}
	middle, rng := []int{cubie.FR, cubie.FL, cubie.BL, cubie.BR}, rand.New(rand.NewPCG(4, 4))
	for range trials(30) {
		c := cubie.Random(cubie.Freedom{MoveEdges: middle, FlipEdges: middle}, rng)
		if got := solved(t, c.Stickers(3, cubie.Standard()), solve.Options{}); len(got) > solve.GodsNumber {
			t.Errorf("middle edges: %v", got)
		}
	}
}

func TestMaxIsStrict(t *testing.T) {
	c := after("F R2 L F2 B2 L' B D2 L D2 B2 R") // which needs 12
	if got := solved(t, c, solve.Options{Max: 12}); len(got) != 12 {
		t.Errorf("got %v", got)
	}
	for _, c := range []cube.Cube{c, cube.New(2).Apply(notation.MustParse(2, "R U F R2 U' F")...)} {
		if got, err := builtIn.Solve(t.Context(), c, solve.Options{Max: map[int]int{2: 5, 3: 11}[c.Size()]}); !errors.Is(err, solve.ErrNoSolution) {
			t.Errorf("got %v, %v", got, err)
		}
	}
}

func TestContextEndsASearch(t *testing.T) {
	late, cancel := context.WithDeadline(t.Context(), time.Time{})
	defer cancel()
	c := after(superflip)
	if moves, err := builtIn.Solve(late, c, solve.Options{}); err != nil || !c.Apply(moves...).Solved() {
		t.Errorf("past the deadline any solution will do, but got %v, %v", moves, err)
	}
	for _, limit := range []int{16, 19} { // neither exists, so only the context can end these
		soon, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		if _, err := builtIn.Solve(soon, c, solve.Options{Max: limit}); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("at most %d: %v", limit, err)
		}
		cancel()
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := builtIn.Solve(cancelled, c, solve.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestRefusals(t *testing.T) {
	if _, err := builtIn.Prove(t.Context(), cube.New(4), solve.ProofOptions{}); !errors.Is(err, solve.ErrNoSolver) {
		t.Errorf("a 4x4: %v", err)
	}
	_, err := builtIn.Prove(t.Context(), cube.New(3).With(5, cube.R).With(10, cube.U), solve.ProofOptions{})
	if refusal, ok := errors.AsType[*cubie.Impossible](err); !ok || refusal.Fault != cubie.FlippedEdge {
		t.Errorf("a flipped edge: %v", err)
	}
}
