package optimal

import (
	"context"
	"slices"

	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

const (
	// batch is how many nodes a level gathers before the search goes deeper.
	batch = 64
	// longest is more turns than any cube needs.
	longest = 21
)

// depthFirst is one thread's search, depth first but a batch of nodes at a time.
type depthFirst struct {
	*Table
	ctx    context.Context
	goal   coord.Goal
	length int
	// runless is how many turns at each end hold no run, and rules serves the level that is being made.
	runless int
	rules   *turnRules

	prefixes []*prefix
	stock    []*[64]prefix // memory for them, which outlasts a search
	used     int
	middle   [nearDistance]cubie.Turn
	levels   [longest][]node

	triples   [maxTriples]triple
	children  [maxLookups]child
	survivors [maxLookups]uint16 // triples, and then children
	inverse   [axes - 1]lookups
	own       [axes]lookups
	noted     [maxLookups]uint16 // a list that one step needs
	wanted    []uint32           // words of the table to fetch

	nodes, lookups int // for the benchmark
}

// from searches the solutions that begin with any of the prefixes.
func (w *depthFirst) from(prefixes []*prefix) {
	if len(prefixes) == 0 {
		return
	}
	togo := w.length - int(prefixes[0].length)
	openEnds, roots := &openEndsAt()[togo], w.levels[0][:0]
	for i, o := range prefixes {
		o.work = 0
		open := o.open
		for view, distance := range o.distances {
			open &= openEnds[view][distance%16]
		}
		if open.possible() != 0 {
			roots = append(roots, o.node)
			root := &roots[len(roots)-1]
			root.open, root.prefix = open, uint8(i)
			root.invertIfNarrower()
		}
	}
	w.prefixes, w.levels[0] = prefixes, roots
	w.descend(0, togo)
}

func (w *depthFirst) descend(depth, togo int) bool {
	nodes := w.levels[depth]
	for i := 0; togo <= nearDistance && i < len(nodes); i++ {
		n := &nodes[i]
		finish(n.cube, togo, n.first, w.middle[:0], func(middle []cubie.Turn) { w.report(n, depth, middle) })
	}
	for next := 0; togo > nearDistance && next < len(nodes); {
		level := w.levels[depth+1][:0]
		w.setRules(w.length - togo)
		for next < len(nodes) && len(level) < batch {
			var generated int
			generated, next = w.expand(nodes, next, togo-1)
			for _, which := range w.prune(nodes, generated, togo-1) {
				level = slices.Grow(level, 1)[:len(level)+1]
				n := &level[len(level)-1]
				w.makeNode(n, &w.children[which], nodes)
				n.invertIfNarrower()
				w.prefixes[n.prefix].work++
			}
		}
		w.levels[depth+1] = level
		if len(level) > 0 && !w.descend(depth+1, togo-1) {
			return false
		}
	}
	return w.goal.Limit() >= w.length && w.ctx.Err() == nil
}

// setRules prepares for the turn after so many. Its rules also speak for the turn after that.
func (w *depthFirst) setRules(made int) {
	w.rules = anyTurns()
	if made+2 <= w.runless {
		w.rules = withoutRuns()
	}
}

// report puts the turns that were made at both ends of a solution around its middle.
func (w *depthFirst) report(n *node, depth int, middle []cubie.Turn) {
	o, turns := w.prefixes[n.prefix], append(make([]cubie.Turn, 0, longest), middle...)
	for ; ; depth-- {
		if n.inverted {
			coord.Invert(turns)
		}
		if depth == 0 {
			break
		}
		turns, n = slices.Insert(turns, 0, n.turn), &w.levels[depth-1][n.parent]
	}
	turns = slices.Insert(turns, 0, o.turns[:o.length]...)
	if coord.Canonicalize(turns) {
		w.goal.Found(turns)
	}
}
