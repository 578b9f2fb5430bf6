package big

import (
	"sync"

	"cubist/cube"
)

// rotation is one of the 24 ways to turn the whole cube. It moves all orbits alike.
type rotation struct {
	moves    cube.Moves // for the 4x4
	from, to orbit
}

var rotations = sync.OnceValue(func() (all []rotation) {
	for _, moves := range cube.Orientations(4) {
		from := corners.sources(4, moves.Permutation(4))
		all = append(all, rotation{moves, from, from.inverse()})
	}
	return all
})

// axis returns where the rotation takes an axis.
func (r *rotation) axis(axis int) int { return int(r.to[8*axis] / 8) }

// rotationsWhere returns the rotations that pass a test.
func rotationsWhere(passes func(*rotation) bool) (found []*rotation) {
	for i := range rotations() {
		if r := &rotations()[i]; passes(r) {
			found = append(found, r)
		}
	}
	return found
}

// bringing returns the shortest rotation that takes one axis to another.
func bringing(from, to int) *rotation {
	return rotationsWhere(func(r *rotation) bool { return r.axis(from) == to })[0]
}

// face returns where the rotation takes a face.
func (r *rotation) face(f cube.Face) cube.Face {
	return faceOrder[r.to[4*faceNumber(f)]/4]
}

func anyRotation(*rotation) bool { return true }
func aboutRL(r *rotation) bool   { return r.axis(axisRL) == axisRL }
func sameAxes(r *rotation) bool  { return aboutRL(r) && r.axis(axisUD) == axisUD }
