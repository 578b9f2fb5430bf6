package optimal

import (
	"context"
	"slices"

	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

const (
	// batch is how many nodes a level gathers before the walk goes deeper.
	batch = 64
	// litter is the most children that are asked about together.
	litter = 256
	// longest is more turns than any cube needs.
	longest = 21
)

// walk is one thread's search, depth first but a batch of nodes at a time.
type walk struct {
	*Table
	ctx    context.Context
	goal   coord.Goal
	length int

	openings []*opening
	levels   [longest][]node

	children [litter]child
	living   [litter]uint8
	entries  [litter]uint64
	bytes    [litter]uint8

	nodes, lookups int // for the benchmark
}

// from searches the solutions that begin with any of the openings.
func (w *walk) from(openings []*opening) {
	togo := w.length - int(openings[0].length)
	verdicts, roots := &verdictsAt()[togo], w.levels[0][:0]
	for i, o := range openings {
		o.work = 0
		open := starts | finishes
		for view, distance := range o.distances {
			open &= verdicts[view][distance%16]
		}
		if open.possible() != 0 {
			roots = append(roots, o.node)
			root := &roots[len(roots)-1]
			root.open, root.opening = open, uint8(i)
			root.faceNarrowerEnd()
		}
	}
	w.openings, w.levels[0] = openings, roots
	w.descend(0, togo)
}

func (w *walk) descend(depth, togo int) bool {
	nodes := w.levels[depth]
	for i := 0; togo == 0 && i < len(nodes); i++ {
		if nodes[i].cube == cubie.Solved() {
			w.report(&nodes[i], depth)
		}
	}
	for next := 0; togo > 0 && next < len(nodes); {
		level := w.levels[depth+1][:0]
		for next < len(nodes) && len(level) < batch {
			var born int
			born, next = w.expand(nodes, next, togo-1)
			for _, which := range w.sift(nodes, born, togo-1) {
				level = append(level, node{})
				n := &level[len(level)-1]
				n.raise(&w.children[which], nodes)
				n.faceNarrowerEnd()
				w.openings[n.opening].work++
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
func (w *walk) report(n *node, depth int) {
	o := w.openings[n.opening]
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
	if turns = slices.Concat(o.turns[:o.length], turns); coord.Tidy(turns) {
		w.goal.Found(turns)
	}
}
