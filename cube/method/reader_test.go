package method_test

import (
	"slices"
	"testing"

	"cubist/cube"
	"cubist/cube/method"
	"cubist/cube/method/layers"
)

// reader does what the lessons say, key by key, and never looks at a hint.
type reader struct {
	t     *testing.T
	guide method.Guide
	first layers.Piece // on a 2x2, the corner that the others are judged by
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

// see reads a 2x2 by the corner that the reader began with.
func (r *reader) see() *layers.View {
	c := r.guide.Cube()
	if c.Size() == 3 {
		return layers.See(c)
	}
	poses := layers.Poses(c, cube.Faces, 0, cube.U)[:4]
	for _, pose := range poses {
		if pose.Home().Holds(pose.Place(r.first).Alone()) {
			return pose.View
		}
	}
	r.t.Fatalf("%s has lost its first corner", c)
	return nil
}

// begin chooses a finished corner at the bottom front left, or else anywhere below.
func (r *reader) begin() {
	most := 0
	for _, pose := range layers.Poses(r.guide.Cube(), cube.Faces, 0, cube.U)[:4] {
		if home := pose.Home() & layers.BottomCorners; home.Len() > most {
			most, r.first = home.Len(), pose.Colours(home.First())
			if home.Holds(layers.DFL) {
				r.first = pose.Colours(layers.DFL.First())
			}
		}
	}
}

func (r *reader) do(keys cube.Moves) {
	for _, m := range layers.Resize(r.guide.Cube().Size(), keys) {
		before := r.guide
		r.guide = r.guide.Follow(m)
		if r.guide.Slip() != "" {
			r.t.Errorf("%s, %s of %s on %s: %s", before.Step().Stage, m, keys, before.Cube(), r.guide.Slip())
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

func (r *reader) petal() {
	r.until("U", func() bool {
		for _, side := range layers.Sides {
			if v, top := r.see(), layers.PieceOf(cube.U, side); v.At(layers.Sticker(top, side)) == side && v.At(layers.Sticker(top, cube.U)) == cube.D {
				r.do(slices.Repeat(layers.Turn(side, 1), 2))
				return true
			}
		}
		return false
	})
}

func (r *reader) placePocketCorners() {
	placed := func() (count int) {
		for corner := range layers.TopCorners.Each {
			if r.see().In(corner) == corner {
				count++
			}
		}
		return count
	}
	if r.until("U", func() bool { return placed() == 1 }) {
		r.until("y", func() bool { return r.see().In(upFrontRight) == upFrontRight })
	}
	r.do(method.PlaceSequence.Moves())
}

func (r *reader) corner() {
	above := func() bool {
		besideFinished := r.guide.Cube().Size() == 3 || r.see().Home()&(layers.DFL|layers.DBR) != 0
		return r.see().In(upFrontRight) == slotCorner && besideFinished
	}
	if !r.until("y", func() bool { return r.until("U", above) }) {
		r.until("y", func() bool { return !r.isHome(slotCorner.Alone()) && r.see().In(slotCorner).Has(cube.D) })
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
		up := r.see().Showing(cube.U, cube.U) & layers.TopEdges
		return up == 0 || up == upBack.Alone()|upLeft.Alone() || up == upLeft.Alone()|upRight.Alone()
	})
	r.do(method.TopCrossSequence.Moves())
}

func (r *reader) topEdges() {
	r.until("U", func() bool { return (r.see().Home() & layers.TopEdges).Len() >= 2 })
	if !r.isHome(layers.TopEdges) {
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
	r.until("y", twisted)
	for r.begin(); r.until("U", twisted); {
		for twisted() {
			r.do(method.TwistSequence.Moves())
		}
	}
	r.until("U", func() bool { return r.guide.Cube().Solved() })
}

func TestDoingAsTheLessonsSayIsNeverCalledAMistake(t *testing.T) {
	for _, c := range randomCubes(thinned(40)) {
		guide, _ := method.Tutor{KeepBase: true}.Guide(c)
		r := &reader{t: t, guide: guide}
		r.do(layers.HoldBelow(c, cube.U))
		for r.guide.Step().Number == 1 {
			r.do(r.guide.Step().Turns.After(r.guide.Step().Rotation.Inverse()...)) // from whichever side the edge is on
		}
		for r.guide.Step().Number == 2 {
			r.petal()
		}
		for steps := 0; !r.guide.Step().Solved(); steps++ {
			if steps > 40 {
				t.Fatalf("%s: no end in %s", c, r.guide.Step().Stage)
			}
			[]func(){r.corner, r.middleEdge, r.topCross, r.topEdges, r.placeCorners, r.twistCorners}[r.guide.Step().Number-3]()
		}
	}
}

func TestDoingAsThe2x2LessonsSayIsNeverCalledAMistake(t *testing.T) {
	if testing.Short() {
		t.Skip("too slow under the race detector")
	}
	for _, c := range randomPockets(thinned(20)) {
		guide, _ := method.Tutor{KeepBase: true}.Guide(c)
		r := &reader{t: t, guide: guide.Follow(guide.Step().Rotation...)}
		r.begin()
		for steps := 0; !r.guide.Step().Solved(); steps++ {
			if steps > 40 {
				t.Fatalf("%s: no end in %s", c, r.guide.Step().Stage)
			}
			[]func(){r.corner, r.placePocketCorners, r.twistCorners}[r.guide.Step().Number-1]()
		}
	}
}
