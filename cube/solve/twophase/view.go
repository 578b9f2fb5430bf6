package twophase

import (
	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// view is one of six ways to present the cube: on each axis, and inverted.
type view struct {
	cube     cubie.Cube
	axis     cubie.Symmetry
	inverted bool
	distinct coord.Turns // the first turns that mirror no others; none if the view does
	origin   origin      // without outer premoves, once it is needed
}

// skipMirrors spares a symmetric cube the parts of the search that mirror others.
func (s *Search) skipMirrors() {
	for i := range s.views {
		v := &s.views[i]
		for symmetry := range cubie.Symmetry(coord.Upright) {
			image := symmetry.Cube(v.cube)
			for earlier := range i {
				if s.views[earlier].cube == image {
					v.distinct = 0
				}
			}
			for t := cubie.Turn(0); t < cubie.TurnCount && image == v.cube; t++ {
				if symmetry.Turn(t) < t {
					v.distinct &^= 1 << t
				}
			}
		}
	}
}
