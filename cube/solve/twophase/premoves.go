package twophase

import (
	"slices"

	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// view is one of six ways to present the cube: on each axis, and inverted.
type view struct {
	cube     cubie.Cube
	axis     cubie.Symmetry
	inverted bool
	distinct coord.Turns // the first turns that mirror no others; none if the view does
}

// skipMirrors spares a symmetric cube the parts of the search that mirror others.
func (s *Search) skipMirrors() {
	for i := range s.views {
		v := &s.views[i]
		for symmetry := range cubie.Symmetry(coord.Upright) {
			image := symmetry.Cube(v.cube)
			if slices.ContainsFunc(s.views[:i], func(earlier view) bool { return earlier.cube == image }) {
				v.distinct = 0
			}
			for t := cubie.Turn(0); t < cubie.TurnCount && image == v.cube; t++ {
				if symmetry.Turn(t) < t {
					v.distinct &^= 1 << t
				}
			}
		}
	}
}

// origin is a view of the cube after all premoves but the innermost, which is
// the turn of each root that comes from it.
type origin struct {
	view  *view
	outer [maxPremoves - 1]cubie.Turn // as they end the solution
	cube  cubie.Cube
}

// fromRoots tries each phase 1 of one length, after each choice of so many premoves.
func (s *Search) fromRoots(views []view, premoves, length, phase2Length int) bool {
	s.premoves, s.length, s.phase2Length = premoves, length, phase2Length
	s.roots, s.origins = s.roots[:0], s.origins[:0]
	for i := range views {
		if v := &views[i]; v.distinct != 0 && !s.premove(origin{view: v, cube: v.cube}, premoves, coord.AllTurns) {
			return false
		}
	}
	return s.flush()
}

func (s *Search) premove(o origin, togo int, turns coord.Turns) bool {
	if togo <= 1 {
		// A domino turn belongs to phase 2, and R' is the variant of R.
		turns &= 0o110110
		if togo == 0 {
			turns = 1 << noTurn
		}
		for ; turns != 0; turns = turns.Rest() {
			s.roots = s.roots[:len(s.roots)+1]
			root := &s.roots[len(s.roots)-1]
			root.parent = uint16(len(s.origins))
			phase1{s.tables.moveTables}.setRoot(root, turns.First(), &o.cube)
			if togo == 0 {
				root.turns = s.tables.images[root.symmetry].of(o.view.distinct)
			}
		}
		s.origins = append(s.origins, o)
		return len(s.roots) < batch || s.flush()
	}
	if togo == s.premoves {
		turns = o.view.distinct
	}
	for next := o; turns != 0; turns = turns.Rest() {
		t := turns.First()
		next.outer[togo-2], next.cube = t, t.Cube().Then(o.cube)
		if !s.premove(next, togo-1, coord.After(t)) {
			return false
		}
	}
	return true
}

func (s *Search) flush() bool {
	ended := s.first.from(s.roots, s.length)
	s.roots, s.origins = s.roots[:0], s.origins[:0]
	return ended
}
