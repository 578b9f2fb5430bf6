package square1

import (
	"slices"

	"cubist/cube/solve/search"
)

// countSlashes returns the distance of each shape from square, where turns are free.
func (s *solver) countSlashes() []int {
	slashes := slices.Repeat([]int{search.Unreachable}, s.shapes.Size())
	slashes[0] = 0
	for lowered := true; lowered; {
		lowered = false
		for shape := range slashes {
			for step, next := range s.shapes.Row(shape) {
				cost := 0
				if s.toSquare.steps[step][0].slash {
					cost = 1
				}
				if next != search.Blocked && slashes[next]+cost < slashes[shape] {
					slashes[shape], lowered = slashes[next]+cost, true
				}
			}
		}
	}
	return slashes
}

// solvableIn reports whether so many moves can solve a position that is ready for
// a slash. A pair and a slash count one each.
func (s *solver) solvableIn(p position, moves int) bool {
	const bondsPerSlash = 4
	slashes := (moves + 1) / 2
	if moves < 0 || s.slashes[s.shapes.Of(p)] > slashes || p.brokenBonds() > bondsPerSlash*slashes {
		return false
	}
	if p == solved() || moves > 0 && p.brokenBonds() == 0 && p.from[0] < slots && !p.kinked {
		return true
	}
	for top := range slots {
		turned := p.apply(move{top: top})
		if !turned.canSlash() {
			continue
		}
		for bottom := range slots {
			ready := turned.apply(move{bottom: bottom})
			if ready.canSlash() && s.solvableIn(ready.apply(slash), moves-1-min(top+bottom, 1)) {
				return true
			}
		}
	}
	return false
}
