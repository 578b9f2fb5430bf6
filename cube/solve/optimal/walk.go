package optimal

import (
	"context"
	"slices"

	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
	"cubist/cube/solve/twophase"
)

// ends is a bit for each view, set while the rest of the solution may still end
// (views 0 to 2) or start (3 to 5) with a turn on that view's axis.
//
// Such a turn changes nothing that the view sees. So if the view needs every one
// of the turns to go, the solution cannot spend one there.
type ends uint8

const (
	finishes ends = 0o07
	starts   ends = 0o70
)

// possible is 1 if the solution can both start and end, and otherwise 0.
func (e ends) possible() int { return int(uint64(0xfefefefefefefe00) >> (e % 64) & 1) }

// turns returns the turns on the three axes of the lowest bits.
func (e ends) turns() coord.Turns {
	return coord.Turns(e&1|e&2<<2|e&4<<4) * 0o7007
}

// position is what the table says of a cube.
type position struct {
	sketches [views]sketch
	excess   [views]uint8
	open     ends
	turn     cubie.Turn // that led here
	parent   uint32     // index in the level above
}

// node is a position that the table could not rule out.
type node struct {
	position
	cube        cubie.Cube
	first, last coord.Turns // that may start the solution, and its inverse
	inverted    bool        // since the turn, so as to work on the other end
}

// child is a position that is still being asked about.
type child struct {
	position
	pieces uint64 // on the face that turned, a byte each
	queue  uint32 // of the views to ask about, in four bits each
}

const (
	// batch is how many nodes a level gathers before the walk goes deeper.
	batch = 64
	// litter is the most children that are asked about together.
	litter = 256
)

// walk is one thread's search, depth first but a batch of nodes at a time.
type walk struct {
	*Table
	ctx     context.Context
	goal    twophase.Goal
	endgame *twophase.Tables
	length  int

	opening []cubie.Turn
	levels  [twophase.MaxLength][]node
	reached *node // whose endgame is under way
	depth   int   // of that node

	children [litter]child
	living   [litter]uint8
	entries  [litter]uint64
	bytes    [litter]uint8
	stats    Stats
}

// verdicts returns, by view and excess, the ends that stay open with so many
// turns to go.
func (t *Table) verdicts(togo int) (open [8][4]ends) {
	for view := range views {
		for excess := range open[view] {
			switch distance := t.size.floor() + excess; {
			case distance < togo || excess == 0:
				open[view][excess] = starts | finishes
			case distance == togo:
				open[view][excess] = (starts | finishes) &^ (1 << view)
			}
		}
	}
	return open
}

// from searches the solutions that begin with an opening.
func (w *walk) from(o *opening) bool {
	togo := w.length - len(o.turns)
	root := node{cube: o.cube, first: o.next, last: coord.AllTurns}
	root.sketches, root.open = w.sketches(o.cube), starts|finishes
	verdicts := w.verdicts(togo)
	for view, sk := range root.sketches {
		root.excess[view] = w.excess(w.entry(sk))
		root.open &= verdicts[view][root.excess[view]]
	}
	w.opening, w.levels[0] = o.turns, append(w.levels[0][:0], root)
	return w.descend(0, togo)
}

func (w *walk) descend(depth, togo int) bool {
	nodes := w.levels[depth]
	if togo <= w.size.floor() {
		return w.finish(depth)
	}
	verdicts := w.verdicts(togo - 1)
	for next := 0; next < len(nodes); {
		level := w.levels[depth+1][:0]
		for next < len(nodes) && len(level) < batch {
			var born int
			born, next = w.expand(nodes, next, &verdicts)
			level = w.raise(level, nodes, w.sift(nodes, born, &verdicts))
		}
		w.levels[depth+1] = level
		if len(level) > 0 && !w.descend(depth+1, togo-1) {
			return false
		}
	}
	return w.goal.Limit() >= w.length && w.ctx.Err() == nil
}

// expand makes the children of the nodes from next on, until they may not fit.
func (w *walk) expand(nodes []node, next int, verdicts *[8][4]ends) (born, left int) {
	for ; next < len(nodes) && born+cubie.TurnCount <= litter; next++ {
		n := &nodes[next]
		queue := ownViews[n.open&finishes] << 8
		turns := n.first & (n.open >> axes).turns()
		for face := 0; turns != 0; face, turns = face+1, turns>>3 {
			if turns&7 == 0 {
				continue
			}
			// One view cannot see this turn. Then the next turn can be on its axis
			// only by turning the opposite face, which follows U, R and F alone.
			axis := face % axes
			blind := axes + axis
			open := (n.open | starts) & verdicts[blind][n.excess[blind]&3] &^ (ends(face/axes) << blind)
			pieces := w.piecesOn(&n.cube, face)
			for amount := range 3 {
				c := &w.children[uint8(born)]
				c.sketches[blind], c.excess[blind] = n.sketches[blind], n.excess[blind]
				c.open, c.turn, c.parent = open, cubie.Turn(3*face+amount), uint32(next)
				c.pieces, c.queue = pieces, queue|inverseViews[axis]
				w.living[uint8(born)] = uint8(born)
				born++
			}
		}
	}
	w.stats.Nodes += born
	return born, next
}

// The order in which to ask about views. The two of the inverse come first, since
// they settle most. Of the cube's own, those that keep an end open come next.
var (
	inverseViews = [axes]uint32{0x54, 0x53, 0x43}
	ownViews     = [8]uint32{0x210, 0x210, 0x201, 0x210, 0x102, 0x120, 0x021, 0x210}
)

func (t *Table) piecesOn(c *cubie.Cube, face int) uint64 {
	at := &t.faceSlots[face]
	corners := uint64(c.Corners[at.corners[0]%8]) | uint64(c.Corners[at.corners[1]%8])<<8 |
		uint64(c.Corners[at.corners[2]%8])<<16 | uint64(c.Corners[at.corners[3]%8])<<24
	edges := uint64(c.Edges[at.edges[0]]) | uint64(c.Edges[at.edges[1]])<<8 |
		uint64(c.Edges[at.edges[2]])<<16 | uint64(c.Edges[at.edges[3]])<<24
	return corners&0x07070707 | corners&0x30303030>>1 | edges<<32 // as packCorner does
}

// sift asks about one view of every living child at a time, so that most are
// ruled out before their other views are worked out. It returns the survivors.
func (w *walk) sift(parents []node, living int, verdicts *[8][4]ends) []uint8 {
	for range views - 1 {
		w.stats.Lookups += living
		w.locate(parents, living)
		// Nothing else happens in this loop, so its reads of memory overlap.
		for i, entry := range w.entries[:living] {
			w.bytes[uint8(i)] = w.data[entry/4]
		}
		kept := 0
		for i, which := range w.living[:living] {
			c := &w.children[which]
			view, excess := c.queue%8, w.bytes[uint8(i)]>>(w.entries[uint8(i)]%4*2)&3
			c.queue >>= 4
			c.excess[view] = excess
			c.open &= verdicts[view][excess]
			w.living[uint8(kept)] = which
			kept += c.open.possible()
		}
		living = kept
	}
	return w.living[:living]
}

// locate works out the sketch and the entry of each living child's next view.
func (w *walk) locate(parents []node, living int) {
	t, ix := w.Table, w.index
	for i, which := range w.living[:living] {
		c := &w.children[which]
		view, p := c.queue%8, c.pieces
		by := &t.changes[view][c.turn]
		sk := parents[c.parent].sketches[view] +
			by[0][p&31] + by[1][p>>8&31] + by[2][p>>16&31] + by[3][p>>24&31] +
			by[4][p>>32&31] + by[5][p>>40&31] + by[6][p>>48&31] + by[7][p>>56&31]
		c.sketches[view] = sk
		row, s := ix.row(sk)
		w.entries[uint8(i)] = row*ix.columns + uint64(ix.column(ix.images[s].of(labels(sk))))
	}
}

// raise makes nodes of the surviving children, each facing its narrower end.
func (w *walk) raise(level, parents []node, survivors []uint8) []node {
	for _, which := range survivors {
		c := &w.children[which]
		parent := &parents[c.parent]
		level = append(level, node{c.position, parent.cube.Apply(c.turn), coord.After(c.turn), parent.last, false})
		n := &level[len(level)-1]
		e := &n.excess
		forward := (n.first&(n.open>>axes).turns()).Count()<<4 - int(e[0]+e[1]+e[2])
		backward := (n.last&n.open.turns()).Count()<<4 - int(e[3]+e[4]+e[5])
		if backward < forward {
			n.invert()
		}
	}
	return level
}

func (n *node) invert() {
	n.cube, n.first, n.last, n.inverted = n.cube.Inverse(), n.last, n.first, true
	n.open = n.open>>axes | n.open&finishes<<axes
	for axis := range axes {
		n.sketches[axis], n.sketches[axes+axis] = n.sketches[axes+axis], n.sketches[axis]
		n.excess[axis], n.excess[axes+axis] = n.excess[axes+axis], n.excess[axis]
	}
}

// finish hands nodes that are too near for the table to the two-phase search,
// which at such lengths misses nothing and takes microseconds.
func (w *walk) finish(depth int) bool {
	for i := range w.levels[depth] {
		w.reached, w.depth = &w.levels[depth][i], depth
		w.stats.Endgames++
		search := w.endgame.NewSearch(w.ctx, w.reached.cube, w)
		for round := range w.Limit() {
			search.Round(round)
		}
		search.Close()
	}
	return w.goal.Limit() >= w.length
}

// Limit is part of the goal of an endgame.
func (w *walk) Limit() int { return min(w.goal.Limit(), w.length) - len(w.opening) - w.depth }

// Found completes the solution of an endgame.
func (w *walk) Found(endgame []cubie.Turn) {
	turns := slices.Clone(endgame)
	for n, depth := w.reached, w.depth; depth > 0; depth-- {
		if n.inverted {
			coord.Invert(turns)
		}
		turns, n = slices.Insert(turns, 0, n.turn), &w.levels[depth-1][n.parent]
	}
	if turns = slices.Concat(w.opening, turns); coord.Tidy(turns) {
		w.goal.Found(turns)
	}
}
