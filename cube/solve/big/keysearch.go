package big

import (
	"context"
	"slices"

	"cubist/cube/solve/search"
)

// keySearch is IDA* on batches of nodes, for a phase whose positions are a key for the
// edges and two small coordinates for the centres.
type keySearch struct {
	*phase
	edges   *nearTable
	centres coordinatePair
	// limits returns the greatest distances at which a node with some moves to go is kept.
	limits func(togo int) (edges, centres int)
	// keys appends those that a cube may stand for.
	keys func(s *state, keys []uint64) []uint64
	// nearStarts leaves out the starts whose keys the table lacks.
	nearStarts bool
}

func (p *phase) useKeySearch(first, second *coordinate, k *keySearch) {
	k.phase, p.ownSearch = p, k.search
	k.centres = p.newPair(first, second, func() [][2]int { return p.goalPairs(first, second) })
}

type keyNode struct {
	key           uint64 // the parent's, until the node is pruned
	moves         uint32 // those worth trying
	parent        int32  // in the batch with one more move to go; a start's label
	first, second uint16
	move          uint8 // or isStart
	level         uint8 // of a start
}

// keyWalk is one search.
type keyWalk struct {
	*keySearch
	ctx   context.Context
	found func(label int32, moves []uint8) bool
	// batches holds the nodes that wait, or are being expanded, by their moves to go.
	batches [][]keyNode
	lookups lookups
}

func (k *keySearch) search(ctx context.Context, starts []phaseStart, found func(label int32, moves []uint8) bool) {
	w := &keyWalk{keySearch: k, ctx: ctx, found: found}
	roots := w.roots(starts)
	for level := 0; level <= mostLevels; level++ {
		w.batches = append(w.batches, make([]keyNode, 0, lookupRoom))
		// The last starts have the fewest moves to go, and are the likeliest for their cost.
		for i, root := range slices.Backward(roots) {
			togo := level - int(root.level)
			if togo < 0 {
				continue
			}
			w.batches[togo] = append(w.batches[togo], root)
			if (i == 0 || roots[i-1].level != root.level || len(w.batches[togo]) == lookupBatch) && !w.expand(togo) {
				return
			}
		}
	}
}

func (w *keyWalk) roots(starts []phaseStart) (roots []keyNode) {
	var all []uint64
	for i := 0; i < len(starts) && w.ctx.Err() == nil; i++ {
		s := &starts[i].state
		root := keyNode{
			moves: 1<<len(w.turns) - 1, parent: starts[i].label, move: isStart, level: uint8(starts[i].level),
			first: uint16(w.centres.first.read(s)), second: uint16(w.centres.second.read(s)),
		}
		all = w.keys(s, all[:0])
		for keys := range slices.Chunk(all, lookupBatch) {
			w.edges.fetch(&w.lookups, copy(w.lookups.keys[:], keys))
			for j, key := range keys {
				if distance, _ := w.edges.read(&w.lookups, j); distance <= w.edges.depth || !w.nearStarts {
					root.key = key
					roots = append(roots, root)
				}
			}
		}
	}
	return roots
}

// expand searches on from a batch, and empties it. It reports whether to go on.
func (w *keyWalk) expand(togo int) bool {
	batch := w.prune(w.batches[togo], togo)
	w.batches[togo] = batch
	defer func() { w.batches[togo] = batch[:0] }()
	if togo == 0 {
		return !slices.ContainsFunc(batch, func(n keyNode) bool { return !w.report(n) })
	}
	_, most := w.limits(togo - 1)
	for i := range batch { // in a loop of its own, the look-ups are under way at once
		batch[i].moves &= uint32(w.centres.entry(int32(batch[i].first), int32(batch[i].second)).movesWithin(most))
	}
	children, count := w.batches[togo-1][:lookupRoom], 0
	for i := range batch {
		count += w.addChildren(children[count:], &batch[i], int32(i))
		if count >= lookupBatch || i == len(batch)-1 {
			w.batches[togo-1], count = children[:count], 0
			if !w.expand(togo - 1) {
				return false
			}
		}
	}
	return w.ctx.Err() == nil
}

// addChildren writes a node's children, and returns how many they are.
func (w *keyWalk) addChildren(children []keyNode, n *keyNode, number int32) (count int) {
	firsts, seconds := w.centres.first.Row(int(n.first)), w.centres.second.Row(int(n.second))
	for moves := search.MoveSet(n.moves); moves != 0; moves, count = moves.Rest(), count+1 {
		// Field by field: a whole node would be put together on the stack, and its copy would stall.
		child, move := &children[count], moves.First()
		child.key, child.moves, child.parent = n.key, uint32(w.after[move]), number
		child.first, child.second, child.move = uint16(firsts[move]), uint16(seconds[move]), uint8(move)
	}
	return count
}

// prune moves the nodes' keys, and keeps the nodes whose edges can be done in time.
// Where they have no move to spare, it leaves them only the moves that lead nearer.
func (w *keyWalk) prune(batch []keyNode, togo int) []keyNode {
	l := &w.lookups
	for i := range batch {
		l.keys[i], l.moves[i] = batch[i].key, batch[i].move
	}
	w.edges.moveAll(l.keys[:len(batch)], l.moves[:len(batch)])
	for i := range batch {
		batch[i].key = l.keys[i]
	}
	most, _ := w.limits(togo)
	if most > w.edges.depth {
		return batch
	}
	next, _ := w.limits(max(togo-1, 0))
	w.edges.fetch(l, len(batch))
	kept := 0
	for i := range batch {
		distance, nearer := w.edges.read(l, i)
		if togo == 0 && l.keys[i] != w.edges.goal {
			continue
		}
		batch[kept] = batch[i]
		batch[kept].moves &= nearer | uint32(int32(distance-next-1)>>31)
		kept += int(uint32(distance-most-1) >> 31)
	}
	return batch[:kept]
}

// report passes a solution on. It reports whether to go on.
func (w *keyWalk) report(n keyNode) bool {
	if w.centres.entry(int32(n.first), int32(n.second)).distance() != 0 || n.move != isStart && !w.endings.Has(int(n.move)) {
		return true
	}
	var moves []uint8
	for ; n.move != isStart; n = w.batches[len(moves)][n.parent] {
		moves = append(moves, n.move)
	}
	slices.Reverse(moves)
	return w.found(n.parent, moves)
}
