package coord_test

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"testing"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

func twisted(twist int) cubie.Cube {
	c := cubie.Solved()
	coord.SetTwist(&c, twist)
	return c
}

func TestCoordinatesComeBack(t *testing.T) {
	for value := range coord.Twists {
		c := twisted(value)
		coord.SetFlip(&c, value%coord.Flips)
		if coord.Twist(&c) != value || coord.Flip(&c) != value%coord.Flips || cubie.TotalTwist(c.Corners[:])%3+cubie.TotalTwist(c.Edges[:])%2 != 0 {
			t.Fatalf("%d gives %v", value, c)
		}
	}
	for place, slots := range coord.Places() {
		c := cubie.Solved()
		coord.Arrange(c.Edges[:], coord.Middle, slots, [4]uint8{3, 1, 0, 2})
		if got := coord.Place(coord.Slots(c.Edges[:], coord.Middle)); got != place {
			t.Fatalf("place %d comes back as %d", place, got)
		}
	}
}

// Kociemba gives 168 classes for the twist under these symmetries.
func TestTwistClasses(t *testing.T) {
	images := coord.Images(twisted, coord.Twist)
	symCoords, representatives := coord.Classify(coord.Twists, images)
	if len(representatives) != 168 {
		t.Errorf("%d classes", len(representatives))
	}
	for twist, m := range symCoords {
		if images(twist)[m.Symmetry()] != representatives[m.Class()] {
			t.Fatalf("symmetry %d does not take %d to its leader", m.Symmetry(), twist)
		}
	}
}

// The counts of canonical sequences are those of "God's Number is 20".
func TestAfterCountsCanonicalSequences(t *testing.T) {
	var count func(turns coord.Turns, length int) int
	count = func(turns coord.Turns, length int) (total int) {
		if length == 1 {
			return turns.Count()
		}
		for ; turns != 0; turns = turns.Rest() {
			total += count(coord.After(turns.First()), length-1)
		}
		return total
	}
	for i, want := range []int{18, 243, 3240, 43254} {
		if got := count(coord.AllTurns, i+1); got != want {
			t.Errorf("%d sequences of %d turns, want %d", got, i+1, want)
		}
	}
}

func TestTidy(t *testing.T) {
	u, d, r := cubie.NewTurn(cube.U, 1), cubie.NewTurn(cube.D, 2), cubie.NewTurn(cube.R, -1)
	if turns := []cubie.Turn{d, u, r, d}; !coord.Canonicalize(turns) || !slices.Equal(turns, []cubie.Turn{u, d, r, d}) {
		t.Errorf("tidied to %v", turns)
	}
	for _, turns := range [][]cubie.Turn{{r, r}, {u, d, u}, {d, u, d}} {
		if coord.Canonicalize(turns) {
			t.Errorf("%v passed", turns)
		}
	}
}

func TestSpreadStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	var done atomic.Int64
	err := coord.Parallel(ctx, 1000, 3, func(_, _ int) {
		if done.Add(1) >= 10 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || done.Load() > 12 {
		t.Errorf("%d jobs ran, and then %v", done.Load(), err)
	}
}
