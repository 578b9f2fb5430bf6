package big

import (
	"math/bits"
	"sync"

	"cubist/cube"
)

// orientEdges is the phase of the 5x5 that gives each edge one high wing, one low
// one, and a midge that is the same way round. The R and L centres must need no more
// quarter turns.
func orientEdges(g *geometry) *phase {
	p := newPhase(g, keepsAxes, keepsOriented, sameAxes)
	p.endings = ^p.turnSet(turn.half) // the next phase lacks some quarter turns
	o := &orientation{wings: p.addMaskWord(p.newMask(wings, edges().high, nil)), midges: p.addMaskWord(p.newMask(midges, edges().high, nil))}
	o.table = p.addSparse(600, 7, 23, o)
	p.addSingle(150, p.addCentres(axisSlots(axisRL), xCentres, tCentres))
	p.choices = func(s *state, at *position, b *beam[position], label int32) {
		o.offerFlips(s, at, p.cost(at)-o.table.cost(at), b, label)
	}
	return p
}

// orientation is the wings and midges that are to be high, as one key.
type orientation struct {
	wings, midges *maskWord
	table         *sparseTable
}

func (o *orientation) key(p *position) uint64 {
	return uint64(p[o.wings.word]) | uint64(p[o.midges.word])<<32
}

func (o *orientation) children(key uint64, all []uint64) {
	var wings, midges [24]uint32
	o.wings.moves.all(uint32(key), wings[:len(all)])
	o.midges.moves.all(uint32(key>>32), midges[:len(all)])
	for move := range all {
		all[move] = uint64(wings[move]) | uint64(midges[move])<<32
	}
}

// canonicalize uses that to make them all low is as good.
func (o *orientation) canonicalize(keys []uint64) {
	for i, key := range keys {
		keys[i] = key ^ -(key&1)&(allSlots<<32|allSlots)
	}
}

// offerFlips lets any even number of edges end up flipped, as a 3x3's may. The last
// edge need not, since flipping all changes no key.
func (o *orientation) offerFlips(s *state, at *position, otherCosts int32, b *beam[position], label int32) {
	var flips [12]uint64 // what changes when an edge and the next are flipped
	for i, orbit := range [...]*orbit{s.at(wings), s.at(midges)} {
		for slot, home := range orbit {
			edge := edges().edge[home]
			flips[edge] ^= 1 << (32*i + slot)
			flips[(edge+11)%12] ^= 1 << (32*i + slot)
		}
	}
	keys, costs, key := b.scratch.keys[:1<<10], b.costs[:1<<10], o.key(at)
	for i := range keys {
		keys[i], costs[i] = key, otherCosts
		key ^= flips[bits.TrailingZeros(uint(i+1))] // a Gray code
	}
	o.table.addKeyCosts(keys, costs, b.scratch.indexes[:])
	for i, cost := range costs {
		if cost <= b.cutoff {
			at[o.wings.word], at[o.midges.word] = uint32(keys[i]), uint32(keys[i]>>32)
			b.offerStart(at, label, cost)
		}
	}
}

// addRelations adds the midges' relations to the high and the low wings, which mirror
// each other, and the wings' own.
func (p *phase) addRelations(followed uint32) (all [3]*coordinate, midges, wings []*classes) {
	p.findSymmetries()
	var group sync.WaitGroup
	for i, rows := range [...][2]edgeRow{{midgeRow, highRow}, {midgeRow, lowRow}, {highRow, lowRow}} {
		group.Go(func() { all[i] = p.enumerateRelations(rows[0], rows[1], followed) })
	}
	group.Wait()
	for _, c := range all {
		p.addCoordinate(c)
	}
	return all, p.classesOf(all[0], all[1]), p.classesOf(all[2])
}

// pairFourEdges is the phase of the 5x5 that brings any four edges to the E slice,
// whole, and makes the centres of the four sides into upright bars. It does without
// quarter turns of U and D, so it must choose edges with no piece in the S slice.
func pairFourEdges(g *geometry) *phase {
	p := newPhase(g, func(t turn) bool { return t.half() || t.depth() == 1 && t.face().Axis() == cube.Z }, keepsSlice, sameAxes)
	relations, midges, wings := p.addRelations(sliceE)
	rightLeft := p.addCentres(axisSlots(axisRL), xCentres, tCentres)
	p.addPair(900, p.classesOf(rightLeft), p.addCentres(axisSlots(axisFB), xCentres, tCentres))
	for _, centres := range [...]*coordinate{p.addCentres(axisSlots(axisFB), xCentres), p.addCentres(axisSlots(axisFB), tCentres)} {
		p.addPair(250, midges, centres)
		p.addPair(400, wings, centres)
	}
	p.choices = func(s *state, at *position, b *beam[position], label int32) {
		middle, high, low := midgeRow.places(s), highRow.places(s), lowRow.places(s)
		free := uint32(allEdges)
		for edge := range middle {
			free &^= (sliceS>>middle[edge] | sliceS>>high[edge] | sliceS>>low[edge]) & 1 << edge
		}
		for chosen := free; chosen != 0; chosen = (chosen - 1) & free {
			if bits.OnesCount32(chosen) == 4 {
				for i, key := range [...]uint64{relation(&middle, &high, chosen), relation(&middle, &low, chosen), relation(&high, &low, chosen)} {
					at[relations[i].word] = uint32(relations[i].valueOf(key))
				}
				b.offerStart(at, label, p.cost(at))
			}
		}
	}
	return p
}

// pairLastEdges is the 5x5's last phase: the other eight edges, and the centres.
func pairLastEdges(g *geometry) *phase {
	p := newPhase(g, keepsSlice, outer, sameAxes)
	_, midges, wings := p.addRelations(allEdges)
	sides, upDown := p.addCentres(axisSlots(axisFB)|axisSlots(axisRL), xCentres, tCentres), p.addCentres(axisSlots(axisUD), xCentres, tCentres)
	p.addPair(150, p.classesOf(sides), upDown)
	p.addPair(400, midges, upDown)
	p.addPair(400, wings, upDown)
	return p
}
