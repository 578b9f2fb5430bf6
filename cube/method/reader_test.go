package method_test

import (
	"testing"

	"cubist/cube"
	"cubist/cube/method"
	"cubist/cube/method/layers"
)

// reader does what the lessons say, key by key, and never looks at a hint.
type reader struct {
	t     *testing.T
	guide method.Guide
}

var (
	upFront      = layers.PieceOf(cube.U, cube.F)
	upLeft       = layers.PieceOf(cube.U, cube.L)
	upBack       = layers.PieceOf(cube.U, cube.B)
	upRight      = layers.PieceOf(cube.U, cube.R)
	frontRight   = layers.PieceOf(cube.F, cube.R)
	upFrontRight = layers.PieceOf(cube.U, cube.F, cube.R)
	slotCorner   = layers.PieceOf(cube.D, cube.F, cube.R)
)

func (r *reader) see() *layers.View { return layers.See(r.guide.Cube()) }

func (r *reader) do(keys cube.Moves) {
	for _, m := range keys {
		before := r.guide
		if r.guide = r.guide.Follow(m); r.guide.Slip() != "" {
			r.t.Fatalf("%s, %s of %s on %s: %s", before.Step().Stage, m, keys, before.Cube(), r.guide.Slip())
		}
	}
}

// until makes a move up to four times, and reports whether that met the condition.
func (r *reader) until(move string, met func() bool) bool {
	for range 4 {
		if met() {
			return true
		}
		r.do(moves(move))
	}
	return false
}

func (r *reader) isHome(places layers.Places) bool { return r.see().Home().Holds(places) }

func (r *reader) corner() {
	above := func() bool { return r.see().In(upFrontRight) == slotCorner }
	if !r.until("y", func() bool { return r.until("U", above) }) {
		r.until("y", func() bool { return !r.isHome(slotCorner.Alone()) })
		r.do(method.CornerSequence.Moves())
		return
	}
	for !r.isHome(slotCorner.Alone()) {
		r.do(method.CornerSequence.Moves())
	}
}

func (r *reader) middleEdge() {
	lined := func() bool {
		return !r.see().In(upFront).Has(cube.U) && r.see().At(layers.Sticker(upFront, cube.F)) == cube.F
	}
	sequence := method.RightSequence
	if !r.until("y", func() bool { return r.until("U", lined) }) {
		r.until("y", func() bool { return !r.isHome(frontRight.Alone()) })
	} else if r.see().In(upFront) != frontRight {
		sequence = method.LeftSequence
	}
	r.do(sequence.Moves())
}

func (r *reader) topCross() {
	r.until("U", func() bool {
		up := r.see().Showing(cube.U, cube.U) & layers.Edges(cube.U)
		return up == 0 || up == upBack.Alone()|upLeft.Alone() || up == upLeft.Alone()|upRight.Alone()
	})
	r.do(method.TopCrossSequence.Moves())
}

func (r *reader) topEdges() {
	r.until("U", func() bool { return (r.see().Home() & layers.Edges(cube.U)).Len() >= 2 })
	if !r.isHome(layers.Edges(cube.U)) {
		r.until("y", func() bool { return r.isHome(upBack.Alone() | upRight.Alone()) })
		r.do(method.TopEdgesSequence.Moves())
	}
}

func (r *reader) placeCorners() {
	r.until("y", func() bool { return r.see().In(upFrontRight) == upFrontRight })
	r.do(method.PlaceSequence.Moves())
}

func (r *reader) twistCorners() {
	twisted := func() bool { return !r.see().Showing(cube.U, cube.U).Holds(upFrontRight.Alone()) }
	for r.until("y", twisted); r.until("U", twisted); {
		for twisted() {
			r.do(method.TwistSequence.Moves())
		}
	}
	r.until("U", func() bool { return r.guide.Cube().Solved() })
}

func TestDoingAsTheLessonsSayIsNeverCalledAMistake(t *testing.T) {
	for _, c := range randomCubes(thinned(40)) {
		guide, _ := method.Tutor{KeepBase: true}.Guide(c)
		r := &reader{t, guide}
		for r.guide.Step().Number < 3 {
			r.guide = r.guide.Follow(r.guide.Step().Moves()...)
		}
		for steps := 0; !r.guide.Step().Solved(); steps++ {
			if steps > 40 {
				t.Fatalf("%s: no end in %s", c, r.guide.Step().Stage)
			}
			[]func(){r.corner, r.middleEdge, r.topCross, r.topEdges, r.placeCorners, r.twistCorners}[r.guide.Step().Number-3]()
		}
	}
}
