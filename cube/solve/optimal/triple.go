package optimal

import "cubist/cube/cubie"

// maxTriples is the most triples that are asked about together.
const maxTriples = 256

// triple is the three children that the turns of one face make. To a view of the
// inverse, R and R' differ only in which corners they take to U, and R2 differs only so
// from its parent. So the three cost little more than one.
type triple struct {
	pieces uint64  // on the face, a byte each
	open   [3]ends // of R, R' and R2, which is their order in [lookups] too
	face   uint8
	parent uint16
	at     [2]uint16 // where it is in the lookups of each view
}

// inverseViews holds, by face, the two views of the inverse that see its turns.
var inverseViews = [8][2]uint8{{4, 5}, {3, 5}, {3, 4}, {4, 5}, {3, 5}, {3, 4}}

// unchangedView returns the third.
func unchangedView(face uint8) uint8 { return axes + face%axes }

// expand makes the triples of the nodes from next on, until they may not fit.
func (w *depthFirst) expand(nodes []node, next, togo int) (generated, left int) {
	openEnds, rules := &openEndsAt()[togo], w.rules
	for ; next < len(nodes) && generated+faces <= maxTriples; next++ {
		n := &nodes[next]
		for quarters := n.next() & 0o111111; quarters != 0; quarters = quarters.Rest() {
			face := uint8(quarters.First().Face())
			unchanged, rule := unchangedView(face), (*[3]turnRule)(rules[n.runs[0]%64][3*face:])
			open := (n.open | starts) & openEnds[unchanged][n.distances[unchanged]%16]
			t := &w.triples[uint8(generated)]
			t.open[0], t.open[1], t.open[2] = open&rule[0].open, open&rule[2].open, open&rule[1].open
			t.pieces, t.parent, t.face = w.piecesOn(&n.cube, face), uint16(next), face
			w.survivors[uint8(generated)] = uint16(generated)
			generated++
		}
	}
	w.nodes += 3 * generated
	return generated, next
}

func (t *Table) piecesOn(c *cubie.Cube, face uint8) uint64 {
	at := &t.faceSlots[face]
	corners := uint64(c.Corners[at.corners[0]%8]) | uint64(c.Corners[at.corners[1]%8])<<8 |
		uint64(c.Corners[at.corners[2]%8])<<16 | uint64(c.Corners[at.corners[3]%8])<<24
	edges := uint64(c.Edges[at.edges[0]]) | uint64(c.Edges[at.edges[1]])<<8 |
		uint64(c.Edges[at.edges[2]])<<16 | uint64(c.Edges[at.edges[3]])<<24
	return corners&0x07070707 | corners&0x30303030>>1 | edges<<32 // as packCorner does
}

// turnTriples works out the pruning coordinates. R2 gets its parent's entry, for now.
func (w *depthFirst) turnTriples(l *lookups, parents []node, survivors, pass int) {
	table := w.Table
	l.count = 3 * survivors
	for i, which := range w.survivors[:survivors] {
		t, at := &w.triples[uint8(which)], 3*int(uint8(i))
		view, n := inverseViews[t.face%8][pass&1], &parents[t.parent]
		by, p, before := &table.inverseChanges[t.face%8][pass&1], t.pieces, n.coords[view]
		sum := before + by[0][p&31] + by[1][p>>8&31] + by[2][p>>16&31] + by[3][p>>24&31] +
			by[4][p>>32&31] + by[5][p>>40&31] + by[6][p>>48&31] + by[7][p>>56&31]
		quarter, turned := sum%(1<<turnedAt), sum>>turnedAt<<upCornersAt
		l.coords[at], l.coords[at+1], l.coords[at+2] = quarter, quarter^turned, before^turned
		l.entries[at+2], t.at[pass&1] = n.entries[view], uint16(at)
	}
}

// locateTriples is [depthFirst.locate] for triples. It asks for each line once, since a second
// read of a line that is on its way costs as much as the first. R2 is nearly always in one
// that its parent has brought.
func (w *depthFirst) locateTriples(l *lookups) {
	var lines, symmetric uint
	ix, wanted := w.index, (*[maxLookups]uint32)(w.wanted[len(w.wanted):][:maxLookups])
	for i := range l.count / 3 {
		at := 3 * int(uint8(i))
		quarter, back, half := l.coords[at], l.coords[at+1], l.coords[at+2]
		// In most blocks a row is a place, and every row has the twist's symmetry. Entries
		// in the others are noted, and worked out again below.
		twist := ix.twist(quarter)
		bl, places := &ix.blocks[uint8(twist.Class())], &ix.placeImage[twist.Symmetry()]
		column := bl.entry(0, ix.column(twist.Symmetry(), labels(quarter)))
		first, second := column+uint64(places[quarter.upCorners()]), column+uint64(places[back.upCorners()])
		l.entries[at], l.entries[at+1] = first, second
		wanted[lines%maxLookups], wanted[(lines+1)%maxLookups] = wordOf(first), wordOf(second)
		lines += (1 - bl.symmetric()) << ((first ^ second) / entriesInLine & 1)
		w.noted[symmetric%maxLookups], w.noted[(symmetric+1)%maxLookups] = uint16(at), uint16(at+1)
		symmetric += 2 * bl.symmetric()

		// R2 trades its parent's row for its own.
		twist = ix.twist(half)
		places = &ix.placeImage[twist.Symmetry()]
		l.entries[at+2] += uint64(places[half.upCorners()]) - uint64(places[(half^quarter^back).upCorners()])
		w.noted[symmetric%maxLookups] = uint16(at + 2)
		symmetric += ix.blocks[uint8(twist.Class())].symmetric()
	}
	w.wanted = w.wanted[:len(w.wanted)+int(lines)]
	again := &w.own[0] // which is free until the triples are split
	again.count = int(symmetric)
	for i, at := range w.noted[:symmetric] {
		again.coords[i] = l.coords[at%maxLookups]
	}
	w.locate(again)
	for i, at := range w.noted[:symmetric] {
		l.entries[at%maxLookups] = again.entries[i]
	}
}

func (w *depthFirst) judgeTriples(l *lookups, survivors, pass, togo int) (kept int) {
	openEnds := &openEndsAt()[togo]
	for i, which := range w.survivors[:survivors] {
		t, at := &w.triples[uint8(which)], 3*int(uint8(i))
		by := &openEnds[inverseViews[t.face%8][pass&1]%8]
		quarter := t.open[0] & by[l.distances[at]%16]
		back := t.open[1] & by[l.distances[at+1]%16]
		half := t.open[2] & by[l.distances[at+2]%16]
		t.open[0], t.open[1], t.open[2] = quarter, back, half
		w.survivors[uint8(kept)] = which
		kept += quarter.possible() | back.possible() | half.possible()
	}
	return kept
}
