package cubie_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/notation"
)

func read(t *testing.T, c cube.Cube) (cubie.Cube, cubie.Scheme) {
	t.Helper()
	pieces, scheme, err := cubie.Read(c)
	if err != nil {
		t.Fatalf("%v: %v", c, err)
	}
	return pieces, scheme
}

func randomTurns(rng *rand.Rand) []cubie.Turn {
	turns := make([]cubie.Turn, 25)
	for i := range turns {
		turns[i] = cubie.Turn(rng.IntN(cubie.TurnCount))
	}
	return turns
}

// Kociemba's description of the cubie level gives the F turn as its example.
func TestFrontTurnMatchesKociemba(t *testing.T) {
	p := cubie.NewPiece
	want := cubie.Solved()
	want.Corners[cubie.URF], want.Corners[cubie.UFL] = p(cubie.UFL, 1), p(cubie.DLF, 2)
	want.Corners[cubie.DFR], want.Corners[cubie.DLF] = p(cubie.URF, 2), p(cubie.DFR, 1)
	want.Edges[cubie.UF], want.Edges[cubie.DF] = p(cubie.FL, 1), p(cubie.FR, 1)
	want.Edges[cubie.FR], want.Edges[cubie.FL] = p(cubie.UF, 1), p(cubie.DF, 1)
	if got := cubie.NewTurn(cube.F, 1).Cube(); got != want {
		t.Errorf("F is %v, want %v", got, want)
	}
}

func TestPiecesFollowStickers(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		turns := randomTurns(rng)
		c := cubie.Solved().Apply(turns...)
		for size := 2; size <= 3; size++ {
			if got, want := c.Stickers(size, cubie.Standard()), cube.New(size).Apply(cubie.Moves(size, turns)...); got != want {
				t.Fatalf("%v gives %v, want %v", turns, got, want)
			}
		}
		if c.Then(c.Inverse()) != cubie.Solved() || c.Apply(turns[0], turns[0].Inverse()) != c {
			t.Fatalf("the inverse of %v does not undo it", turns)
		}
	}
}

func TestReadsAnySchemeHeldAnyWay(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for i := range 400 {
		size, scheme := 2+i%2, cubie.Standard()
		rng.Shuffle(6, func(a, b int) { scheme[a], scheme[b] = scheme[b], scheme[a] })
		c := cubie.Random(cubie.Anything(), rng).Stickers(size, scheme).Apply(cube.Orientations(size)[rng.IntN(24)]...)
		pieces, held := read(t, c)
		if pieces.Stickers(size, held) != c {
			t.Fatalf("%v came back as %v", c, pieces.Stickers(size, held))
		}
		if size == 2 && pieces.Corners[cubie.DBL] != cubie.DBL {
			t.Fatalf("%v: DBL is not at home", c)
		}
	}
}

func TestSymmetriesMapTurnsToTurns(t *testing.T) {
	turns := randomTurns(rand.New(rand.NewPCG(3, 3)))
	c, seen := cubie.Solved().Apply(turns...), map[cubie.Cube]bool{}
	for s := range cubie.Symmetry(cubie.SymmetryCount) {
		want := cubie.Solved()
		for _, turn := range turns {
			want = want.Apply(s.Turn(turn))
		}
		if s.Cube(c) != want || s.Inverse().Cube(want) != c {
			t.Errorf("symmetry %d gives %v, want %v", s, s.Cube(c), want)
		}
		if upright := s.Face(cube.U).Axis() == cube.Y; upright != (s < cubie.UprightCount) {
			t.Errorf("symmetry %d takes U to %v", s, s.Face(cube.U))
		}
		seen[want] = true
	}
	if len(seen) != cubie.SymmetryCount {
		t.Errorf("%d different images", len(seen))
	}
}

func TestImpossibleCubes(t *testing.T) {
	cycle := func(c cube.Cube, places ...int) cube.Cube {
		changed := c
		for i, place := range places {
			changed = changed.With(places[(i+1)%len(places)], c.At(place))
		}
		return changed
	}
	solved, small := cube.New(3), cube.New(2)
	mixed := solved.Apply(notation.MustParse(3, "R U F' D2 L B")...)
	for _, c := range []struct {
		cube     cube.Cube
		fault    cubie.Fault
		words    string
		stickers []int
	}{
		{solved.With(4, cube.R), cubie.RepeatedCentre, "up and right centres are both red", []int{4, 13}},
		{solved.With(5, cube.D), cubie.Miscounted, "white (U) has 8 and yellow (D) has 10; the yellow-red edge appears twice", []int{5, 10, 16, 32}},
		{cycle(solved, 5, 19), cubie.NoSuchPiece, "up-front edge is white-white", []int{7, 19}},
		{cycle(solved, 8, 9), cubie.NoSuchPiece, "up-right-front corner is red-white-green", []int{8, 9, 20}},
		{cycle(solved, 10, 25), cubie.RepeatedPiece, "white-green edge appears twice, at up-right and at up-front", []int{5, 7, 10, 16, 19, 25, 28, 32}},
		{cycle(solved, 8, 9, 20), cubie.TwistedCorner, "corner is twisted", []int{8, 9, 20}},
		{cycle(mixed, 8, 9, 20), cubie.TwistedCorner, "corner is twisted", nil},
		{cycle(solved, 5, 10), cubie.FlippedEdge, "edge is flipped", []int{5, 10}},
		{cycle(solved, 10, 19), cubie.SwappedPieces, "two pieces are swapped", []int{5, 7, 10, 19}},
		{cycle(small, 3, 4, 9), cubie.TwistedCorner, "corner is twisted", []int{3, 4, 9}},
		{cycle(small, 14, 18), cubie.NoSuchPiece, "down-back-left corner", []int{14, 18, 23}},
	} {
		_, _, err := cubie.Read(c.cube)
		got, ok := errors.AsType[*cubie.Impossible](err)
		if !ok || got.Fault != c.fault || !strings.Contains(got.Reason, c.words) || !slices.Equal(got.Stickers, c.stickers) {
			t.Errorf("%v: got %#v, want %q at %v", c.cube, err, c.words, c.stickers)
		}
	}
	if _, _, err := cubie.Read(cube.New(4)); err == nil {
		t.Error("read a 4x4")
	}
}

// Whatever the stickers, a cube is refused or comes back as it was.
func FuzzRead(f *testing.F) {
	f.Add(true, []byte{3, 1, 4, 2, 9, 0})
	f.Add(false, []byte{14, 0, 18, 0, 23, 0})
	f.Fuzz(func(t *testing.T, large bool, paint []byte) {
		c := cube.New(map[bool]int{false: 2, true: 3}[large])
		for ; len(paint) > 1; paint = paint[2:] {
			c = c.With(int(paint[0])%c.Len(), cube.Face(paint[1]%6))
		}
		if pieces, scheme, err := cubie.Read(c); err == nil && pieces.Stickers(c.Size(), scheme) != c {
			t.Errorf("%v came back changed", c)
		}
	})
}
