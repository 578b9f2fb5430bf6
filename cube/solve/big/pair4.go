package big

import (
	"context"
	"slices"

	"cubist/cube/solve/search"
)

// pairer is the search of the 4x4's last phase, which pairs the wings and solves the
// centres, with corners and edges both even or both odd, as a 3x3's are. It is IDA* on
// batches of nodes.
type pairer struct {
	*phase
	table             *pairingTable
	rightLeft, others *coordinate
	centres           *search.PruningTable
}

func pairAllEdges(g *geometry) *phase {
	p := &pairer{phase: newPhase(g, keepsOriented, outer, sameAxes)}
	p.table = p.addPairingTable()
	p.rightLeft = p.addMasks(p.newMask(xCentres, firstFaces&axisSlots(axisRL), func(s *state) uint32 {
		edgeOrder, places := rotations()[0].from, highRow.places(s)
		copy(edgeOrder[:], places[:])
		return edgeOrder.parity() ^ s.at(corners).parity()
	}))
	p.others = p.addCentres(axisSlots(axisUD)|axisSlots(axisFB), xCentres)
	p.centres = search.NewPairPruningTable(search.FirstMoves(len(p.turns)), p.others.MoveTable, p.rightLeft.MoveTable, p.goalPairs(p.others, p.rightLeft)...)
	p.ownSearch = p.search
	return p.phase
}

type pairerNode struct {
	pairing           uint64
	moves             uint32 // those worth trying
	parent            int32  // in the batch with one more move to go; a start's label
	others, rightLeft uint16
	move              uint8 // or isStart
}

// pairerWalk is one search.
type pairerWalk struct {
	*pairer
	ctx   context.Context
	found func(label int32, moves []uint8) bool
	// batches holds the nodes that wait, or are being expanded, by their moves to go.
	batches [][]pairerNode
	lookups pairingLookups
}

const pairerBatch = 256

// A node whose pairing or centres need all of many moves that are left has few ways to
// the goal, for the work that it makes. Leaving such nodes out halves the time, and
// costs a move in one solution of six.

func pairingLimit(togo int) int {
	if togo == pairingDepth+1 {
		return pairingDepth
	}
	return togo
}

func centreLimit(togo int) int {
	limits := [...]int{0, 1, 2, 3, 4, 5, 6, 6, 7, 7, 8, 9}
	if togo < len(limits) {
		return limits[togo]
	}
	return togo
}

func (p *pairer) search(ctx context.Context, starts []phaseStart, found func(label int32, moves []uint8) bool) {
	roots := make([]pairerNode, len(starts))
	for i := range starts {
		s := &starts[i].state
		highs, lows := highRow.places(s), lowRow.places(s)
		roots[i] = pairerNode{
			pairing: relation(&highs, &lows, allEdges), moves: 1<<len(p.turns) - 1, parent: starts[i].label,
			others: uint16(p.others.read(s)), rightLeft: uint16(p.rightLeft.read(s)), move: isStart,
		}
	}
	w := &pairerWalk{pairer: p, ctx: ctx, found: found}
	for level := 0; ; level++ {
		w.batches = append(w.batches, make([]pairerNode, 0, pairerBatch+len(p.turns)))
		// The last starts have the fewest moves to go, and are the likeliest for their cost.
		for i, start := range slices.Backward(starts) {
			togo := level - start.level
			if togo < 0 {
				continue
			}
			w.batches[togo] = append(w.batches[togo], roots[i])
			if (i == 0 || starts[i-1].level != start.level || len(w.batches[togo]) == pairerBatch) && !w.expand(togo) {
				return
			}
		}
	}
}

// expand searches on from a batch, and empties it. It reports whether to go on.
func (w *pairerWalk) expand(togo int) bool {
	batch := w.prune(w.batches[togo], togo)
	w.batches[togo] = batch
	defer func() { w.batches[togo] = batch[:0] }()
	if togo == 0 {
		return !slices.ContainsFunc(batch, func(n pairerNode) bool { return !w.report(n) })
	}
	children, most := w.batches[togo-1], centreLimit(togo-1)
	for i := range batch {
		n := &batch[i]
		others, rightLefts := w.others.Row(int(n.others)), w.rightLeft.Row(int(n.rightLeft))
		for moves := search.MoveSet(n.moves); moves != 0; moves = moves.Rest() {
			move := moves.First()
			children = append(children, pairerNode{
				w.table.moves.image(n.pairing, move), uint32(w.after[move]), int32(i), uint16(others[move]), uint16(rightLefts[move]), uint8(move),
			})
			// Taken back, without a branch to mispredict, if the centres need too many moves.
			children = children[:len(children)+(most-w.centres.Distance(int(others[move]), int(rightLefts[move])))>>31]
		}
		if len(children) >= pairerBatch || i == len(batch)-1 {
			w.batches[togo-1] = children
			if !w.expand(togo - 1) {
				return false
			}
			children = children[:0]
		}
	}
	return w.ctx.Err() == nil
}

// prune keeps the nodes whose wings can be paired in time. Where they have no move to
// spare, it leaves them only the moves that bring that nearer.
func (w *pairerWalk) prune(batch []pairerNode, togo int) []pairerNode {
	most, next := pairingLimit(togo), pairingLimit(togo-1)
	if most > pairingDepth {
		return batch
	}
	for i := range batch {
		w.lookups.keys[i] = batch[i].pairing
	}
	w.table.fetch(&w.lookups, len(batch))
	kept := 0
	for i := range batch {
		distance, nearer := w.table.read(&w.lookups, i)
		batch[kept] = batch[i]
		batch[kept].moves &= nearer | uint32(int32(distance-next-1)>>31)
		kept += int(uint32(distance-most-1) >> 31)
	}
	return batch[:kept]
}

// report passes a solution on. It reports whether to go on.
func (w *pairerWalk) report(n pairerNode) bool {
	if n.pairing != paired || w.centres.Distance(int(n.others), int(n.rightLeft)) != 0 || n.move != isStart && !w.endings.Has(int(n.move)) {
		return true
	}
	var moves []uint8
	for ; n.move != isStart; n = w.batches[len(moves)][n.parent] {
		moves = append(moves, n.move)
	}
	slices.Reverse(moves)
	return w.found(n.parent, moves)
}
