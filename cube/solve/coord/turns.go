package coord

import (
	"math/bits"
	"slices"

	"cubist/cube"
	"cubist/cube/cubie"
)

// Turns is a set of face turns, a bit for each.
type Turns uint32

// AllTurns holds every face turn.
const AllTurns Turns = 1<<cubie.TurnCount - 1

// First returns the lowest turn of a set that is not empty.
func (ts Turns) First() cubie.Turn { return cubie.Turn(bits.TrailingZeros32(uint32(ts))) }

// Rest returns the set without [Turns.First].
func (ts Turns) Rest() Turns { return ts & (ts - 1) }

// Count returns the number of turns in the set.
func (ts Turns) Count() int { return bits.OnesCount32(uint32(ts)) }

// FaceTurns returns the three turns of a face.
func FaceTurns(face cube.Face) Turns { return 0o7 << (3 * face) }

// After returns the turns worth trying after t: none of the same face, and of
// the two orders in which opposite faces can turn, only one (U D, not D U).
func After(t cubie.Turn) Turns {
	face := t.Face()
	return AllTurns &^ FaceTurns(face) &^ FaceTurns(face%3)
}

// Canonicalize puts turns of opposite faces into the order of [After], in place. It
// reports false for a sequence in which two turns would merge.
func Canonicalize(turns []cubie.Turn) bool {
	for i := 1; i < len(turns); i++ {
		if turns[i-1].Face() == turns[i].Face()+3 {
			turns[i-1], turns[i] = turns[i], turns[i-1]
		}
	}
	for i := 1; i < len(turns); i++ {
		if After(turns[i-1])>>turns[i]&1 == 0 {
			return false
		}
	}
	return true
}

// Invert makes a sequence into the one that undoes it, in place.
func Invert(turns []cubie.Turn) {
	slices.Reverse(turns)
	for i, t := range turns {
		turns[i] = t.Inverse()
	}
}

// AxisSymmetry returns the symmetry that stands the cube on the axis of U (0), R (1) or F (2).
func AxisSymmetry(axis int) cubie.Symmetry {
	s := cubie.Symmetry(0)
	for s.Face(cube.Face(axis)) != cube.U {
		s += Upright
	}
	return s
}
