package optimal

import (
	"math/bits"
	"slices"

	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// opening is the first turns of a solution. Threads share a search by openings.
type opening struct {
	node
	turns      [longestOpening]cubie.Turn
	length     uint8
	work       uint32 // nodes that the table could not rule out, at the last length
	symmetries uint64 // a bit for each that leaves the cube and these turns as they are
}

const longestOpening = 4

func (t *Table) emptyOpening(c cubie.Cube, every bool) *opening {
	o := &opening{node: node{cube: c, first: coord.AllTurns, last: coord.AllTurns}}
	o.sketches = t.sketches(c)
	for view, sk := range o.sketches {
		o.distances[view] = t.distance(sk)
	}
	for s := cubie.Symmetry(1); s < cubie.SymmetryCount && !every; s++ {
		if s.Cube(c) == c {
			o.symmetries |= 1 << s
		}
	}
	return o
}

// after returns the symmetries that are left after a turn. It reports false for
// a turn that mirrors an earlier one.
func (o *opening) after(t cubie.Turn) (symmetries uint64, distinct bool) {
	for left := o.symmetries; left != 0; left &= left - 1 {
		s := cubie.Symmetry(bits.TrailingZeros64(left))
		if s.Turn(t) < t {
			return 0, false
		} else if s.Turn(t) == t {
			symmetries |= 1 << s
		}
	}
	return symmetries, true
}

// lengthen puts each further turn on each opening, and keeps their order.
func (w *walk) lengthen(openings []*opening) []*opening {
	longer := make([]*opening, 0, len(openings)*cubie.TurnCount)
	for some := range slices.Chunk(openings, litter/cubie.TurnCount) {
		parents := w.levels[0][:0]
		for _, o := range some {
			parents = append(parents, o.node)
			parents[len(parents)-1].open = starts | finishes
		}
		w.levels[0] = parents
		born, _ := w.expand(parents, 0, longest)
		block := make([]opening, born)
		for i, which := range w.sift(parents, born, longest) {
			c, o := &w.children[which], &block[i]
			if symmetries, distinct := some[c.parent].after(c.turn); distinct {
				o.turns, o.length, o.symmetries = some[c.parent].turns, some[0].length+1, symmetries
				o.turns[o.length-1] = c.turn
				o.raise(c, parents)
				longer = append(longer, o)
			}
		}
	}
	return longer
}

// sortOpenings puts first those under which the table ruled out least. There, a
// solution that is one turn longer is likeliest.
func sortOpenings(openings []*opening) {
	ranks := make([]uint64, len(openings))
	for i, o := range openings {
		density := uint32(uint64(o.work) * cubie.TurnCount / uint64(o.first.Count()))
		ranks[i] = uint64(^density)<<32 | uint64(i)
	}
	slices.Sort(ranks)
	unsorted := slices.Clone(openings)
	for i, rank := range ranks {
		openings[i] = unsorted[uint32(rank)]
	}
}
