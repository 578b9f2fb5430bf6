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

// root returns the node of a cube that no turn has been tried on.
func (w *depthFirst) root(c cubie.Cube) node {
	n, l := node{cube: c, open: starts | finishes, first: coord.AllTurns, last: coord.AllTurns}, &w.own[0]
	*(*[views]pruningCoord)(l.coords[:]) = w.coords(c)
	l.count = views
	w.locate(l)
	w.read(l, 0)
	for view := range uint8(views) {
		n.see(view, l, uint16(view))
	}
	return n
}

func (o *prefix) findSymmetries() {
	for s := cubie.Symmetry(1); s < cubie.SymmetryCount; s++ {
		if s.Cube(o.cube) == o.cube {
			o.symmetries |= 1 << s
		}
	}
}

// newPrefix returns memory for a prefix, which earlier searches may have used.
func (w *depthFirst) newPrefix() *prefix {
	const together = len(w.stock[0])
	if w.used == len(w.stock)*together {
		w.stock = append(w.stock, new([together]prefix))
	}
	w.used++
	return &w.stock[(w.used-1)/together][(w.used-1)%together]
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
	w.setRules(int(prefixes[0].length))
	for some := range slices.Chunk(prefixes, maxTriples/faces) {
		parents := w.levels[0][:0]
		for _, o := range some {
			parents = append(parents, o.node)
		}
		w.levels[0] = parents
		generated, _ := w.expand(parents, 0, longest)
		for _, which := range w.prune(parents, generated, longest) {
			c := &w.children[which]
			if symmetries, distinct := some[c.parent].after(c.turn); distinct {
				o := w.newPrefix()
				o.turns, o.length, o.symmetries = some[c.parent].turns, some[0].length+1, symmetries
				o.turns[o.length-1] = c.turn
				w.makeNode(&o.node, c, parents)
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
