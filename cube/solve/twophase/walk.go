package twophase

import "cubist/cube/cubie"

const (
	// batch is how many nodes a level gathers before the walk goes deeper. More
	// would overlap more reads of memory, but waste more work after a solution.
	batch = 128
	// room leaves space to make as many children again behind a nearly full batch.
	room = 2*batch + cubie.TurnCount
)

// walk goes through the turn sequences of one phase, depth first, but a batch of
// nodes at a time.
type walk struct {
	phase   phase
	filters []filter // by turns to go; nil where there is none
	// visit sees every batch, and ends the walk by returning false.
	visit func(nodes []node, depth, togo int) bool

	levels [MaxLength + 1]*[room]node
	probes [room]probe
	made   int // nodes so far, as a measure of work
}

func (w *walk) level(depth int) []node {
	if w.levels[depth] == nil {
		w.levels[depth] = new([room]node)
	}
	return w.levels[depth][:]
}

func (w *walk) sift(nodes []node, togo int) (kept int) {
	w.made += len(nodes)
	if togo == 0 || togo >= len(w.filters) {
		return len(nodes)
	}
	return w.filters[togo].sift(nodes, w.probes[:])
}

// from walks on from the roots, and reports whether it came to its end.
func (w *walk) from(roots []node, length int) bool {
	level := w.level(0)
	return w.descend(level[:w.sift(level[:copy(level, roots)], length)], 0, length)
}

func (w *walk) descend(nodes []node, depth, togo int) bool {
	if len(nodes) == 0 {
		return true
	}
	if !w.visit(nodes, depth, togo) {
		return false
	}
	if togo == 0 {
		return true
	}
	children := w.level(depth + 1)
	for next := 0; next < len(nodes); {
		kept := 0
		for made := 0; next < len(nodes) && kept < batch; {
			made, next = w.phase.expand(nodes, next, children[kept:])
			kept += w.sift(children[kept:kept+made], togo-1)
		}
		if !w.descend(children[:kept], depth+1, togo-1) {
			return false
		}
	}
	return true
}

// path writes the turns that led to a node, one for each level below the roots,
// and returns its root.
func (w *walk) path(n *node, turns []cubie.Turn) *node {
	for depth := len(turns) - 1; depth >= 0; depth-- {
		turns[depth], n = n.turn, &w.levels[depth][n.parent]
	}
	return n
}
