package attempt_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/internal/attempt"
)

func script(t testing.TB, size int, text string) notation.Script {
	t.Helper()
	s, err := notation.Read(size, text)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestTheCubeAndTheCountFollowTheHistory(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for size := cube.MinSize; size <= cube.MaxSize; size++ {
		pasted := script(t, size, "r U2' // pair\n[R, U] [r] // go")
		h := attempt.NewHistory(cube.New(size), pasted)
		for range 400 {
			before, made := h.Cube(), cube.Moves(nil)
			switch rng.IntN(5) {
			case 0, 1:
				made = cube.Moves{cube.Turn(size, cube.Faces[rng.IntN(2)], 1)}
				h.Turn(made[0])
			case 2:
				made = h.Seek(h.Made() + rng.IntN(9) - 4)
			case 3:
				made = h.Return()
			default:
				h.Queue(pasted)
			}
			s := h.Script()
			if h.Cube() != h.Origin().Apply(s.Moves[:h.Made()]...) || h.Cube() != before.Apply(made...) {
				t.Fatalf("the cube is not that of %v", s)
			}
			if got, want := h.Turns(h.Made()), s.Moves[s.Setup:h.Made()].Turns(); got != want {
				t.Fatalf("%v counts as %d, want %d", s.Moves[s.Setup:h.Made()], got, want)
			}
		}
	}
}

func TestEveryLineThatWasLeftCanBeReturnedTo(t *testing.T) {
	h := attempt.NewHistory(cube.New(3), notation.Script{})
	var want []string
	for _, branch := range []struct {
		at   int
		text string
	}{{0, "R U // cross\nF D // pair"}, {3, "L // late"}, {1, "B B2 // early"}, {2, "U"}} {
		h.Seek(branch.at)
		h.Queue(script(t, 3, branch.text))
		want = append(want, h.Script().String())
	}
	var got []string
	for range want {
		h.Return()
		got = append(got, h.Script().String())
	}
	slices.Reverse(want[:3])
	if !slices.Equal(got, want) {
		t.Errorf("the lines came back as %q, want %q", got, want)
	}
}

func TestSlipsDoNotPushOutAPastedSolve(t *testing.T) {
	h := attempt.NewHistory(cube.New(3), notation.Script{})
	h.Queue(script(t, 3, "R U F // kept"))
	for i := range 5 * attempt.MaxLines {
		h.Seek(0)
		h.Turn(cube.Turn(3, cube.Faces[3+i%2], 1))
	}
	for range attempt.MaxLines {
		h.Return()
		if h.Script().String() == "R U F // kept" {
			return
		}
	}
	t.Error("the solve is gone")
}
