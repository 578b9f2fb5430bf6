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
	// maxChildren is the most children that are asked about together.
	maxChildren = 256
	// longest is more turns than any cube needs.
	longest = 21
)

// depthFirst is one thread's search, depth first but a batch of nodes at a time.
type depthFirst struct {
	*Table
	ctx    context.Context
	goal   coord.Goal
	length int

	prefixes []*prefix
	levels   [longest][]node

	children  [maxChildren]child
	survivors [maxChildren]uint8
	entries   [maxChildren]uint64
	bytes     [maxChildren]uint8

	nodes, lookups int // for the benchmark
}

// from searches the solutions that begin with any of the prefixes.
func (w *depthFirst) from(prefixes []*prefix) {
	togo := w.length - int(prefixes[0].length)
	openEnds, roots := &openEndsAt()[togo], w.levels[0][:0]
	for i, o := range prefixes {
		o.work = 0
		open := starts | finishes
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
	for i := 0; togo == 0 && i < len(nodes); i++ {
		if nodes[i].cube == cubie.Solved() {
			w.report(&nodes[i], depth)
		}
	}
	for next := 0; togo > 0 && next < len(nodes); {
		level := w.levels[depth+1][:0]
		for next < len(nodes) && len(level) < batch {
			var generated int
			generated, next = w.expand(nodes, next, togo-1)
			for _, which := range w.prune(nodes, generated, togo-1) {
				level = append(level, node{})
				n := &level[len(level)-1]
				n.expandFrom(&w.children[which], nodes)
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

// report puts together the turns that were made at both ends of a solution.
func (w *depthFirst) report(n *node, depth int) {
	o := w.prefixes[n.prefix]
	var turns []cubie.Turn
	for ; ; depth-- {
		if n.inverted {
			coord.Invert(turns)
		}
		if depth == 0 {
			break
		}
		turns, n = slices.Insert(turns, 0, n.turn), &w.levels[depth-1][n.parent]
	}
	turns = slices.Concat(o.turns[:o.length], turns)
	if coord.Canonicalize(turns) {
		w.goal.Found(turns)
	}
}
