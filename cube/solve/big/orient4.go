package big

import (
	"context"
	"math/bits"
	"slices"

	"cubist/cube/solve/search"
)

// orienter is the search of the 4x4's second phase, which is [sortOtherAxes] and
// [orientEdges] in one. No small table can tell how far the wings are from oriented,
// so it lists the solutions of the centres by IDA*, and keeps the one in 2,640 that
// orients the wings too. It looks their last moves up.
type orienter struct {
	*phase
	// centres has as its goals those that have a tail of the full length.
	centres coordinatePair
	tails   tails
	to      []orbit // where each move takes each slot
}

func sortAndOrient(g *geometry, data *storage) *phase {
	p := newPhase(g, data, keepsOneAxis, keepsOriented, aboutRL)
	o := &orienter{phase: p}
	for _, t := range p.turns {
		o.to = append(o.to, p.sources[t].at(wings).inverse())
	}
	sorted := p.enumerateHalves(p.newMask(xCentres, axisSlots(axisUD), parityOf(wings)), axisSlots(axisUD)|axisSlots(axisFB))
	rightLeft := p.enumerateHalves(p.newMask(xCentres, firstFaces&axisSlots(axisRL), nil), axisSlots(axisRL))
	maker := tailMaker{orienter: o, first: sorted, second: rightLeft}
	o.tails = maker.stored()
	o.centres = p.newPair(sorted, rightLeft, maker.longestStarts)
	p.ownSearch = o.search
	return p
}

// orienterNode is a cube on the way: its centres, and the slots of the wings that
// belong in each edge's high slot, then of those that belong in the low ones.
type orienterNode struct {
	first, second int32
	wings         orbit
}

// orients reports whether a tail parts the two wings of every edge, and leaves an even
// number of edges flipped.
func (n *orienterNode) orients(t tail) bool {
	parted := func(edge int) uint32 { return t.high>>(n.wings[edge]&31) ^ t.high>>(n.wings[12+edge]&31) }
	if parted(0)&parted(1)&parted(2)&parted(3)&parted(4)&parted(5)&1 == 0 ||
		parted(6)&parted(7)&parted(8)&parted(9)&parted(10)&1 == 0 {
		return false
	}
	var highs uint32
	for _, slot := range n.wings[:12] {
		highs |= 1 << slot
	}
	return bits.OnesCount32(highs&t.high)%2 == 0
}

// orienterWalk is one search.
type orienterWalk struct {
	*orienter
	ctx   context.Context
	found func(label int32, moves []uint8) bool
	label int32
	head  []uint8
}

func (o *orienter) search(ctx context.Context, starts []phaseStart, found func(label int32, moves []uint8) bool) {
	roots := make([]orienterNode, len(starts))
	for i := range starts {
		s := &starts[i].state
		roots[i] = orienterNode{first: int32(o.centres.first.read(s)), second: int32(o.centres.second.read(s))}
		slotOf := s.at(wings).inverse()
		for edge := range 12 {
			roots[i].wings[edge], roots[i].wings[12+edge] = slotOf[edges().highLow[0][edge]], slotOf[edges().highLow[1][edge]]
		}
	}
	w := orienterWalk{orienter: o, ctx: ctx, found: found}
	for level := range mostLevels {
		for i := 0; i < len(starts) && starts[i].level <= level; i++ {
			root, togo := &roots[i], level-starts[i].level
			w.label = starts[i].label
			if (togo < tailLength || o.centres.entry(root.first, root.second).distance() <= togo-tailLength) && !w.descend(root, o.allTurns(), togo) {
				return
			}
		}
	}
}

// descend meets the solutions of a length that begin with one of the moves. It reports whether to go on.
func (w *orienterWalk) descend(n *orienterNode, moves search.MoveSet, togo int) bool {
	if togo <= tailLength {
		for _, t := range w.tails.from(n.first, n.second, togo) {
			if n.orients(t) && moves.Has(int(t.moves[0])) && !w.found(w.label, slices.Concat(w.head, t.moves[:togo])) {
				return false
			}
		}
		return true
	}
	firsts, seconds := w.centres.first.Row(int(n.first)), w.centres.second.Row(int(n.second))
	moves &= w.centres.entry(n.first, n.second).movesWithin(togo - 1 - tailLength)
	var child orienterNode
	for ; moves != 0; moves = moves.Rest() {
		move := moves.First()
		child.first, child.second = firsts[move], seconds[move]
		child.wings.setPermuted(&w.to[move], &n.wings)
		w.head = append(w.head, uint8(move))
		if !w.descend(&child, w.after[move], togo-1) {
			return false
		}
		w.head = w.head[:len(w.head)-1]
	}
	return togo < tailLength+3 || w.ctx.Err() == nil
}
