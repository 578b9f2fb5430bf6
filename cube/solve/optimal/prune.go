package optimal

import "cubist/cube/cubie"

// expand makes the children of the nodes from next on, until they may not fit.
func (w *depthFirst) expand(nodes []node, next, togo int) (generated, left int) {
	openEnds := &openEndsAt()[togo]
	for ; next < len(nodes) && generated+cubie.TurnCount <= maxChildren; next++ {
		n := &nodes[next]
		queue := ownViews[n.open&finishes] << 8
		turns := n.next()
		for face := 0; turns != 0; face, turns = face+1, turns>>3 {
			if turns&7 == 0 {
				continue
			}
			// One view cannot see this turn. Then the next turn can be on its axis
			// only by turning the opposite face, which follows U, R and F alone.
			axis := face % axes
			unchanged := axes + axis
			open := (n.open | starts) & openEnds[unchanged][n.distances[unchanged]%16] &^ (ends(face/axes) << unchanged)
			pieces := w.piecesOn(&n.cube, face)
			for amount := range 3 {
				c := &w.children[uint8(generated)]
				c.coords[unchanged], c.distances[unchanged] = n.coords[unchanged], n.distances[unchanged]
				c.open, c.turn, c.parent = open, cubie.Turn(3*face+amount), uint32(next)
				c.pieces, c.queue = pieces, queue|inverseViews[axis]
				w.survivors[uint8(generated)] = uint8(generated)
				generated++
			}
		}
	}
	w.nodes += generated
	return generated, next
}

// The order in which to ask about views, a hexadecimal digit each, from the right.
// The two of the inverse come first, since they settle most. Of the cube's own,
// those that keep an end open come next.
var (
	inverseViews = [axes]uint32{0x54, 0x53, 0x43}                                    // by the axis of the turn
	ownViews     = [8]uint32{0x210, 0x210, 0x201, 0x210, 0x102, 0x120, 0x021, 0x210} // by the open ends
)

func (t *Table) piecesOn(c *cubie.Cube, face int) uint64 {
	at := &t.faceSlots[face]
	corners := uint64(c.Corners[at.corners[0]%8]) | uint64(c.Corners[at.corners[1]%8])<<8 |
		uint64(c.Corners[at.corners[2]%8])<<16 | uint64(c.Corners[at.corners[3]%8])<<24
	edges := uint64(c.Edges[at.edges[0]]) | uint64(c.Edges[at.edges[1]])<<8 |
		uint64(c.Edges[at.edges[2]])<<16 | uint64(c.Edges[at.edges[3]])<<24
	return corners&0x07070707 | corners&0x30303030>>1 | edges<<32 // as packCorner does
}

// prune asks about one view of every surviving child at a time, so that most are
// ruled out before their other views are worked out. It returns the survivors.
func (w *depthFirst) prune(parents []node, survivors, togo int) []uint8 {
	openEnds, base := &openEndsAt()[togo], uint8(w.size.base)
	// With more to go than the base, it is not worth asking how far below it a view is.
	distances, ask := [4]uint8{0, base + 1, base + 2, base + 3}, togo <= int(base)
	for range views - 1 {
		w.lookups += survivors
		w.locate(parents, survivors)
		// Nothing else happens in this loop, so its reads of memory overlap.
		for i, entry := range w.entries[:survivors] {
			w.bytes[uint8(i)] = w.data[entry/4]
		}
		kept := 0
		for i, which := range w.survivors[:survivors] {
			c := &w.children[which]
			view, distance := c.queue%8, distances[excess(w.entries[uint8(i)], w.bytes[uint8(i)])]
			if ask && distance == 0 {
				distance = base - w.underBase.below(w.entries[uint8(i)])
			}
			c.queue >>= 4
			c.distances[view] = distance
			c.open &= openEnds[view][distance%16]
			w.survivors[uint8(kept)] = which
			kept += c.open.possible()
		}
		survivors = kept
	}
	return w.survivors[:survivors]
}

// locate works out the pruning coordinate and the entry of each surviving child's next view.
func (w *depthFirst) locate(parents []node, survivors int) {
	for i, which := range w.survivors[:survivors] {
		c := &w.children[which]
		view, p := c.queue%8, c.pieces
		by := &w.changes[view][c.turn]
		pc := parents[c.parent].coords[view] +
			by[0][p&31] + by[1][p>>8&31] + by[2][p>>16&31] + by[3][p>>24&31] +
			by[4][p>>32&31] + by[5][p>>40&31] + by[6][p>>48&31] + by[7][p>>56&31]
		c.coords[view], w.entries[uint8(i)] = pc, uint64(pc)
	}
	w.toEntries(w.entries[:survivors])
}
