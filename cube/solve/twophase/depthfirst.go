package twophase

import "cubist/cube/cubie"

const (
	// batch is how many nodes a level gathers before the search goes deeper. More
	// would overlap more reads of memory, but waste more work after a solution.
	batch = 128
	// levelSize leaves space to make as many children again behind a nearly full batch.
	levelSize = 2*batch + cubie.TurnCount
)

// depthFirst goes through the turn sequences of one phase, depth first, but a batch of
// nodes at a time.
type depthFirst struct {
	phase   phase
	filters []pruningFilter // by turns to go; nil where there is none
	floor   int             // the turns to go at which it goes no deeper
	batch   int
	// visit sees every batch, and ends the search by returning false.
	visit func(nodes []node, depth, togo int) bool

	levels [MaxLength + 1]*[levelSize]node
	probes probes
	made   int // nodes so far, as a measure of work
}

func (w *depthFirst) level(depth int) []node {
	if w.levels[depth] == nil {
		w.levels[depth] = new([levelSize]node)
	}
	return w.levels[depth][:]
}

func (w *depthFirst) prune(nodes []node, togo int) (kept int) {
	w.made += len(nodes)
	if togo <= w.floor || togo >= len(w.filters) {
		return len(nodes)
	}
	return w.filters[togo].prune(nodes, &w.probes)
}

// from searches on from the roots, and reports whether it came to its end.
func (w *depthFirst) from(roots []node, length int) bool {
	level := w.level(0)
	return w.descend(level[:w.prune(level[:copy(level, roots)], length)], 0, length)
}

func (w *depthFirst) descend(nodes []node, depth, togo int) bool {
	if len(nodes) == 0 {
		return true
	}
	if !w.visit(nodes, depth, togo) {
		return false
	}
	if togo <= w.floor {
		return true
	}
	children := w.level(depth + 1)
	for next := 0; next < len(nodes); {
		kept := 0
		for made := 0; next < len(nodes) && kept < w.batch; {
			made, next = w.phase.expand(nodes, next, children[kept:])
			kept += w.prune(children[kept:kept+made], togo-1)
		}
		if !w.descend(children[:kept], depth+1, togo-1) {
			return false
		}
	}
	return true
}

// path writes the turns that led to a node, one for each level below the roots,
// and returns its root.
func (w *depthFirst) path(n *node, turns []cubie.Turn) *node {
	for depth := len(turns) - 1; depth >= 0; depth-- {
		turns[depth], n = n.turn, &w.levels[depth][n.parent]
	}
	return n
}
