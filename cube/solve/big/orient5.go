package big

import "math/bits"

// orientEdges is the phase of the 5x5 that gives each edge one high wing, one low
// one, and a midge that is the same way round. The R and L centres must need no more
// quarter turns.
func orientEdges(g *geometry, data *storage) *phase {
	const depth = 7 // 5 of the 2,800 million keys
	p := newPhase(g, data, keepsAxes, keepsOriented, sameAxes)
	p.endings = ^p.turnSet(turn.half) // the next phase lacks some quarter turns
	space := &orientations{p.newMask(wings, edges().high, nil), p.newMask(midges, edges().high, nil)}
	goal := []uint64{space.read(&g.solved)}
	space.canonicalize(goal, []uint8{0})
	p.useKeySearch(p.addCentres(axisSlots(axisRL), xCentres), p.addCentres(axisSlots(axisRL), tCentres), &keySearch{
		edges:  p.addNearTable(&nearTable{keySpace: space, goal: goal[0], depth: depth, bucketBits: 21}, p.symmetries),
		limits: func(togo int) (edges, centres int) { return min(togo, depth), togo },
		keys:   space.appendFlips, nearStarts: true,
	})
	return p
}

// orientations is the key space of two masks: the wings and the midges that are to be high.
type orientations struct{ wings, midges *mask }

func (o *orientations) read(s *state) uint64 {
	return uint64(o.wings.read(s)) | uint64(o.midges.read(s))<<32
}

func (o *orientations) moveAll(keys []uint64, moves []uint8) {
	for i, move := range moves {
		if move != isStart {
			keys[i] = uint64(o.wings.moves.image(uint32(keys[i]), int(move))) | uint64(o.midges.moves.image(uint32(keys[i]>>32), int(move)))<<32
		}
	}
}

// canonicalize uses that to make them all low is as good.
func (o *orientations) canonicalize(keys []uint64, by []uint8) {
	for i, key := range keys {
		keys[i], by[i] = key^-(key&1)&(allSlots<<32|allSlots), 1
	}
}

// appendFlips lets any even number of edges end up flipped, as a 3x3's may. The last
// edge need not, since flipping all changes no class.
func (o *orientations) appendFlips(s *state, keys []uint64) []uint64 {
	var flips [12]uint64 // what changes when an edge and the next are flipped
	for i, orbit := range [...]*orbit{s.at(wings), s.at(midges)} {
		for slot, home := range orbit {
			edge := edges().edge[home]
			flips[edge] ^= 1 << (32*i + slot)
			flips[(edge+11)%12] ^= 1 << (32*i + slot)
		}
	}
	key := o.read(s)
	for choice := uint(1); choice <= 1<<10; choice++ {
		keys = append(keys, key)
		key ^= flips[bits.TrailingZeros(choice)] // a Gray code
	}
	return keys
}
