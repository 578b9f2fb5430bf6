package steps

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"sort"

	"cubist/cube"
)

// A grip is how far a wrist is turned from the thumb on the front: a quarter turn
// down, not at all, a quarter turn up, or half a turn with the thumb at the back.
const (
	thumbDown = iota
	thumbFront
	thumbUp
	thumbBack
	grips
)

const (
	regrip     = 2.0 // letting go and taking hold again
	firstGrip  = 0.3 // for each quarter turn that a wrist starts away from the front
	halfTurn   = 1.5 // times a quarter turn
	wideTurn   = 0.3 // more than its face
	rotation   = 3.0
	impossible = math.MaxFloat64 / 4
)

// flicks holds what it costs one hand to turn a face with its fingers, by grip.
// The first row is for the way that the hand pulls the face, as the right hand
// does U and F and the left hand U' and F'; the second is for pushing it back.
var flicks = [6][2][grips]float64{
	cube.U: {{1.3, 1.0, 1.3, 3.0}, {2.2, 1.6, 2.2, 3.0}},
	cube.D: {{1.6, 1.3, 1.6, 3.0}, {2.4, 1.9, 2.4, 3.0}},
	cube.F: {{1.1, 1.7, 2.6, 3.0}, {1.6, 2.0, 1.9, 3.0}},
	cube.B: {{2.6, 3.2, 1.9, 3.0}, {2.4, 3.4, 2.6, 3.0}},
}

// wrists is the least effort that ends in each grip of the right and the left hand.
type wrists [grips][grips]float64

// Effort estimates how long the moves take in the hands, with 1 for an easy
// quarter turn. It follows both wrists through the sequence, and takes the best
// choice of grips, regrips and fingers.
func Effort(moves cube.Moves) float64 {
	var best wrists
	for right := range grips {
		for left := range grips {
			best[right][left] = firstGrip * (math.Abs(float64(right-thumbFront)) + math.Abs(float64(left-thumbFront)))
		}
	}
	for _, m := range moves {
		best = best.regripped().turned(m)
	}
	return best.least()
}

// Rank sorts ways by their [Effort], least first.
func Rank(ways []Way) {
	type rated struct {
		way    Way
		effort float64
	}
	ranked := make([]rated, len(ways))
	for i, way := range ways {
		ranked[i] = rated{way, Effort(way.Moves) + Effort(way.Inverse)}
	}
	sort.SliceStable(ranked, func(i, j int) bool { return ranked[i].effort < ranked[j].effort })
	for i := range ranked {
		ways[i] = ranked[i].way
	}
}

// Ranked returns a stream of ways in the order of [Rank], which means waiting for
// its end. If it fails, or has too many ways, those so far come before the error.
func Ranked(stream iter.Seq2[Way, error], most int) iter.Seq2[Way, error] {
	return func(yield func(Way, error) bool) {
		var ways []Way
		var failure error
		for way, err := range stream {
			failure = err
			if len(ways) == most {
				failure = fmt.Errorf("there are more than %d ways to rank", most)
			}
			if failure != nil {
				break
			}
			ways = append(ways, way)
		}
		Rank(ways)
		for _, way := range ways {
			if !yield(way, nil) {
				return
			}
		}
		if failure != nil {
			yield(Way{}, failure)
		}
	}
}

func (w wrists) least() float64 {
	least := impossible
	for _, row := range w {
		least = min(least, slices.Min(row[:]))
	}
	return least
}

func (w wrists) regripped() wrists {
	anyRight, anyLeft := w[0], [grips]float64{} // the least effort with the other hand's grip fixed
	for right, row := range &w {
		anyLeft[right] = min(row[0], row[1], row[2], row[3])
		for left, effort := range &row {
			anyRight[left] = min(anyRight[left], effort)
		}
	}
	for right := range grips {
		for left := range grips {
			w[right][left] = min(w[right][left], min(anyRight[left], anyLeft[right])+regrip)
		}
	}
	return w
}

func (w wrists) turned(m cube.Move) (next wrists) {
	face, _, inner, quarters := m.FromFace()
	scale, extra := 1.0, 0.0
	if quarters == 2 {
		scale = halfTurn
	}
	if inner > 1 {
		extra = wideTurn
	}
	for right := range grips {
		for left := range grips {
			var effort float64
			switch {
			case m.IsRotation():
				effort = w.least() + rotation
			case m.IsSlice():
				effort = w[right][left] + scale*sliceEffort(m)
			case face == cube.R:
				effort = scale + wristFrom(right, quarters, func(grip int) float64 { return w[grip][left] })
			case face == cube.L: // most cubers are a little slower with the left
				effort = 1.2*scale + wristFrom(left, -quarters, func(grip int) float64 { return w[right][grip] })
			case quarters == 2:
				effort = w[right][left] + scale*min(flicks[face][0][right], flicks[face][0][left])
			default:
				pushes := 0 // for the right hand
				if (quarters > 0) != face.Positive() {
					pushes = 1
				}
				effort = w[right][left] + min(flicks[face][pushes][right], flicks[face][1-pushes][left]+0.1)
			}
			next[right][left] = effort + extra
		}
	}
	return next
}

// wristFrom returns the least effort among the grips from which a turn ends in the given one.
func wristFrom(grip, quarters int, effort func(grip int) float64) float64 {
	least := impossible
	for from := range grips {
		if by := grip - from; by == quarters || by == -quarters && quarters%2 == 0 {
			least = min(least, effort(from))
		}
	}
	return least
}

func sliceEffort(m cube.Move) float64 {
	switch {
	case m.Axis() != cube.X:
		return 2.2
	case m.Quarters() == 3: // M is pushed, and M' pulled
		return 1.6
	}
	return 1.0
}
