package optimal

import "cubist/cube/cubie"

// child is one of a triple that the inverse's views could not rule out.
type child struct {
	parent  uint16
	triple  uint8
	sibling uint8 // which of the three it is
	turn    cubie.Turn
	open    ends
	views   [4]uint8  // the cube's own, in the order of asking
	at      [4]uint16 // where it is in the lookups of each
}

// siblingTurns holds how far each of a triple's turns is from the first of its face.
var siblingTurns = [4]cubie.Turn{0, 2, 1}

// ownViews orders the cube's own views by its open finishes. A view that keeps one open
// is likelier to rule a child out.
var ownViews = [8][4]uint8{{0, 1, 2}, {0, 1, 2}, {1, 0, 2}, {0, 1, 2}, {2, 0, 1}, {0, 2, 1}, {1, 2, 0}, {0, 1, 2}}

// prune asks about one view at a time, so that most children are ruled out before their other
// views are worked out. The inverse's come first, since they cost least. It returns the
// surviving children.
func (w *depthFirst) prune(parents []node, survivors, togo int) []uint16 {
	for pass := 0; pass < len(w.inverse) && survivors > 0; pass++ {
		l := &w.inverse[pass]
		w.turnTriples(l, parents, survivors, pass)
		w.locateTriples(l)
		w.read(l, togo)
		survivors = w.judgeTriples(l, survivors, pass, togo)
	}
	survivors = w.split(survivors)
	for pass := 0; pass < len(w.own) && survivors > 0; pass++ {
		l := &w.own[pass]
		w.turnChildren(l, parents, survivors, pass)
		w.locate(l)
		w.read(l, togo)
		survivors = w.judgeChildren(l, survivors, pass, togo)
	}
	return w.survivors[:survivors]
}

// split makes the surviving children of the surviving triples.
func (w *depthFirst) split(survivors int) int {
	var made uint
	for _, which := range w.survivors[:survivors] {
		t := &w.triples[uint8(which)]
		w.noted[made%maxLookups] = which << 2
		made += uint(t.open[0].possible())
		w.noted[made%maxLookups] = which<<2 | 1
		made += uint(t.open[1].possible())
		w.noted[made%maxLookups] = which<<2 | 2
		made += uint(t.open[2].possible())
	}
	for i, which := range w.noted[:made] {
		c, t, sibling := &w.children[i], &w.triples[uint8(which>>2)], uint8(which&3)
		c.parent, c.triple, c.sibling = t.parent, uint8(which>>2), sibling
		c.turn, c.open = cubie.Turn(3*t.face)+siblingTurns[sibling], t.open[sibling]
		c.views, w.survivors[i] = ownViews[c.open&finishes], uint16(i)
	}
	return int(made)
}

func (w *depthFirst) turnChildren(l *lookups, parents []node, survivors, pass int) {
	table := w.Table
	l.count = survivors
	for i, which := range w.survivors[:survivors] {
		c := &w.children[which%maxLookups]
		view := c.views[pass&3]
		l.coords[i], c.at[pass&3] = table.moves.turn(parents[c.parent].coords[view], table.turnSeen[view%4][c.turn%32]), uint16(i)
	}
}

func (w *depthFirst) judgeChildren(l *lookups, survivors, pass, togo int) int {
	openEnds, kept := &openEndsAt()[togo], uint(0)
	for i, which := range w.survivors[:survivors] {
		c := &w.children[which%maxLookups]
		c.open &= openEnds[c.views[pass&3]%8][l.distances[i]%16]
		w.survivors[kept%maxLookups] = which
		kept += uint(c.open.possible())
	}
	return int(kept)
}

// makeNode makes a node of a child that survived.
func (w *depthFirst) makeNode(n *node, c *child, parents []node) {
	parent, t := &parents[c.parent], &w.triples[c.triple]
	unchanged, inverse := unchangedView(t.face), &inverseViews[t.face%8]
	n.coords[unchanged], n.entries[unchanged], n.distances[unchanged] = parent.coords[unchanged], parent.entries[unchanged], parent.distances[unchanged]
	n.see(inverse[0], &w.inverse[0], t.at[0]+uint16(c.sibling))
	n.see(inverse[1], &w.inverse[1], t.at[1]+uint16(c.sibling))
	n.see(c.views[0], &w.own[0], c.at[0])
	n.see(c.views[1], &w.own[1], c.at[1])
	n.see(c.views[2], &w.own[2], c.at[2])
	n.turn, n.open, n.parent, n.inverted = c.turn, c.open, uint32(c.parent), false
	rule := &w.rules[parent.runs[0]%64][c.turn]
	n.first, n.last, n.runs, n.prefix = rule.next, parent.last, [2]runs{rule.runs, parent.runs[1]}, parent.prefix
	n.cube = parent.cube
	w.turnPieces(&n.cube, t.pieces, c.turn)
}

func (n *node) see(view uint8, l *lookups, at uint16) {
	n.coords[view], n.entries[view], n.distances[view] = l.coords[at%maxLookups], l.entries[at%maxLookups], l.distances[at%maxLookups]
}
