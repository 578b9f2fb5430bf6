package optimal

import (
	"math/bits"
	"slices"

	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// prefix is the first turns of a solution. Threads share a search by prefixes.
type prefix struct {
	node
	turns      [longestPrefix]cubie.Turn
	length     uint8
	work       uint32 // nodes that the table could not rule out, at the last length
	symmetries uint64 // a bit for each that leaves the cube and these turns as they are
}

const longestPrefix = 4

func (t *Table) emptyPrefix(c cubie.Cube, every bool) *prefix {
	o := &prefix{node: node{cube: c, first: coord.AllTurns, last: coord.AllTurns}}
	o.coords = t.coords(c)
	for view, pc := range o.coords {
		o.distances[view] = t.distance(pc)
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
func (o *prefix) after(t cubie.Turn) (symmetries uint64, distinct bool) {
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

// lengthen puts each further turn on each prefix, and keeps their order.
func (w *depthFirst) lengthen(prefixes []*prefix) []*prefix {
	longer := make([]*prefix, 0, len(prefixes)*cubie.TurnCount)
	for some := range slices.Chunk(prefixes, maxChildren/cubie.TurnCount) {
		parents := w.levels[0][:0]
		for _, o := range some {
			parents = append(parents, o.node)
			parents[len(parents)-1].open = starts | finishes
		}
		w.levels[0] = parents
		generated, _ := w.expand(parents, 0, longest)
		block := make([]prefix, generated)
		for i, which := range w.prune(parents, generated, longest) {
			c, o := &w.children[which], &block[i]
			if symmetries, distinct := some[c.parent].after(c.turn); distinct {
				o.turns, o.length, o.symmetries = some[c.parent].turns, some[0].length+1, symmetries
				o.turns[o.length-1] = c.turn
				o.expandFrom(c, parents)
				longer = append(longer, o)
			}
		}
	}
	return longer
}

// sortPrefixes puts first those under which the table ruled out least. There, a
// solution that is one turn longer is likeliest.
func sortPrefixes(prefixes []*prefix) {
	ranks := make([]uint64, len(prefixes))
	for i, o := range prefixes {
		density := uint32(uint64(o.work) * cubie.TurnCount / uint64(o.first.Count()))
		ranks[i] = uint64(^density)<<32 | uint64(i)
	}
	slices.Sort(ranks)
	unsorted := slices.Clone(prefixes)
	for i, rank := range ranks {
		prefixes[i] = unsorted[uint32(rank)]
	}
}
