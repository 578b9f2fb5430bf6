package fto

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestAScrambleShowsTheStateThatWasDrawn(t *testing.T) {
	if testing.Short() {
		t.Skip("the tables are slow to make under the race detector")
	}
	p, s := geometry(), sharedSolver()
	// The published number of states is 11,520 x 12!/2 x 369,600², over 12 ways to hold it.
	if s.corners.Size() != 11520 {
		t.Errorf("the corners have %d states", s.corners.Size())
	}
	for seed := range uint64(4) {
		want, got := s.random(rand.New(rand.NewPCG(seed, 1))), p.Solved()
		written, err := p.Read(Puzzle{}.Scramble(rand.New(rand.NewPCG(seed, 1))))
		if err != nil {
			t.Fatal(err)
		}
		p.Turn(got, written.Moves...)
		for _, sticker := range slices.Concat(s.corners.Stickers, slices.Concat(s.shuffled...)) {
			if shown := uint8(slices.Index(got, want[sticker])); p.FaceOf(shown) != p.FaceOf(sticker) {
				t.Fatalf("seed %d: %s leaves place %d the wrong colour", seed, p.Write(written.Moves), want[sticker])
			}
		}
	}
}
