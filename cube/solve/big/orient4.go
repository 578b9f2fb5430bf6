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
	sorted, rightLeft *coordinate
	// toTails has as its goals the centres that have a tail of the full length.
	toTails search.Problem[uint8]
	// tails holds the tails of each length, by the value of the centres.
	tails [tailLength + 1]map[int32][]tail
	to    []orbit // where each move takes each slot
}

const tailLength = 3

// tail is the last moves of a solution of the centres.
type tail struct {
	high  uint32 // the slots that it takes to the high ones
	moves [tailLength]uint8
}

func sortAndOrient(g *geometry) *phase {
	p := newPhase(g, keepsOneAxis, keepsOriented, aboutRL)
	o := &orienter{phase: p, sorted: p.addMasks(p.newMask(xCentres, axisSlots(axisUD), parityOf(wings))), rightLeft: p.addCentres(axisSlots(axisRL), xCentres)}
	for _, t := range p.turns {
		o.to = append(o.to, p.sources[t].at(wings).inverse())
	}
	for length := range o.tails {
		o.tails[length] = map[int32][]tail{}
	}
	for _, goal := range p.goalPairs(o.sorted, o.rightLeft) {
		o.addTails(goal, tail{high: edges().high}, 0)
	}
	var goals [][2]int
	for centres := range o.tails[tailLength] {
		goals = append(goals, [2]int{int(centres) / o.rightLeft.Size(), int(centres) % o.rightLeft.Size()})
	}
	all := search.FirstMoves(len(p.turns))
	o.toTails = search.Problem[uint8]{
		Moves: all, After: p.after, Coordinates: []*search.MoveTable{o.sorted.MoveTable, o.rightLeft.MoveTable},
		Pruning: []*search.PruningTable{search.NewPairPruningTable(all, o.sorted.MoveTable, o.rightLeft.MoveTable, goals...)},
	}
	p.ownSearch = o.search
	return p
}

func (o *orienter) number(centres [2]int) int32 {
	return int32(centres[0]*o.rightLeft.Size() + centres[1])
}

func (o *orienter) moved(centres [2]int, move int) [2]int {
	return [2]int{o.sorted.Next(centres[0], move), o.rightLeft.Next(centres[1], move)}
}

// addTails adds a tail, and those that end with it.
func (o *orienter) addTails(centres [2]int, t tail, length int) {
	o.tails[length][o.number(centres)] = append(o.tails[length][o.number(centres)], t)
	for move := 0; move < len(o.turns) && length < tailLength; move++ {
		if length == 0 && o.endings.Has(move) || length > 0 && o.after[move].Has(int(t.moves[0])) {
			longer := tail{o.to[move].where(t.high), [tailLength]uint8{uint8(move), t.moves[0], t.moves[1]}}
			o.addTails(o.moved(centres, slices.Index(o.turns, o.turns[move].inverse())), longer, length+1)
		}
	}
}

// orienterNode is a cube on the way: its centres, and the slots of the wings that
// belong in each edge's high slot, then of those that belong in the low ones.
type orienterNode struct {
	centres [2]int
	wings   orbit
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

func (o *orienter) search(ctx context.Context, starts []phaseStart, found func(label int32, moves []uint8) bool) {
	roots := make([]orienterNode, len(starts))
	for i := range starts {
		s := &starts[i].state
		roots[i].centres = [2]int{o.sorted.read(s), o.rightLeft.read(s)}
		slotOf := s.at(wings).inverse()
		for edge := range 12 {
			roots[i].wings[edge], roots[i].wings[12+edge] = slotOf[edges().highLow[0][edge]], slotOf[edges().highLow[1][edge]]
		}
	}
	for level := 0; ctx.Err() == nil; level++ {
		for i := 0; i < len(starts) && starts[i].level <= level; i++ {
			if !o.solutions(ctx, &roots[i], level-starts[i].level, func(moves []uint8) bool { return found(starts[i].label, moves) }) {
				return
			}
		}
	}
}

// solutions calls found with each solution of a length, until it returns false.
func (o *orienter) solutions(ctx context.Context, root *orienterNode, length int, found func(moves []uint8) bool) bool {
	if length <= tailLength {
		return o.finish(root, nil, length, found)
	}
	if o.toTails.LowerBound(root.centres[:]) > length-tailLength {
		return true
	}
	nodes, last := []orienterNode{*root}, []uint8(nil)
	return o.toTails.Solutions(ctx, root.centres[:], length-tailLength, func(head []uint8) bool {
		same := 0
		for same < len(last) && last[same] == head[same] {
			same++
		}
		nodes, last = nodes[:same+1], append(last[:same], head[same:]...)
		for i, move := range head[same:] {
			from := &nodes[same+i]
			nodes = append(nodes, orienterNode{o.moved(from.centres, int(move)), o.to[move].permuted(&from.wings)})
		}
		return o.finish(&nodes[len(head)], head, tailLength, found)
	})
}

func (o *orienter) finish(n *orienterNode, head []uint8, length int, found func(moves []uint8) bool) bool {
	for _, t := range o.tails[length][o.number(n.centres)] {
		if n.orients(t) && (head == nil || o.after[head[len(head)-1]].Has(int(t.moves[0]))) && !found(slices.Concat(head, t.moves[:length])) {
			return false
		}
	}
	return true
}
