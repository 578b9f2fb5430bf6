package big

import (
	"math/bits"

	"cubist/cube"
)

// orientEdges is the phase of the 5x5 that gives each edge one high wing, one low
// one, and a midge that is the same way round. The R and L centres must need no more
// quarter turns.
func orientEdges(g *geometry) *phase {
	p := newPhase(g, keepsAxes, keepsOriented, sameAxes)
	o := &orientation{p.newMaskWord(wings, highStickers), p.newMaskWord(midges, highStickers)}
	table := p.addSparse(600, 7, 23, o)
	p.endings = ^p.turnSet(turn.half) // the next phase lacks some quarter turns
	p.addSingle(600, p.addCentres(axisSlots(axisRL), xCentres, tCentres))
	p.chooseHighWings(table, o.wings, o.midges)
	return p
}

// sortAndOrient is [sortOtherAxes] and [orientEdges] in one, for the 4x4.
func sortAndOrient(g *geometry) *phase {
	p := newPhase(g, keepsOneAxis, keepsOriented, aboutRL)
	centres := p.newMask(xCentres, func(o *orbit) uint32 {
		return o.where(axisSlots(axisUD) | firstFaces&axisSlots(axisRL))
	}, 2*eightOf16*70, wings)
	wingMask := p.newOrientationMask(wings, twelveOf24)
	wingMask.weigh(300)
	both, one := &masksTerm{}, &masksTerm{}
	both.addTable(centres)
	both.addTable(wingMask)
	one.addTable(wingMask)
	p.terms = append(p.terms, both)
	p.chooseHighWings(one, wingMask.maskWord, nil)
	return p
}

// newOrientationMask adds the coordinate of the stickers that are to be high. To
// make them all low is as good.
func (p *phase) newOrientationMask(at place, reached int) *maskTable {
	t := p.newMask(at, highStickers, reached)
	t.goals = []uint32{edges().high, allSlots &^ edges().high}
	return t
}

// chooseHighWings lets any even number of edges end up flipped, as a 3x3's may. The
// last edge need not, since the goals stand for flipping all.
func (p *phase) chooseHighWings(oriented term, wingMask, midgeMask *maskWord) {
	p.choices = func(s *state, at *position, cutoff *int32, offer func()) {
		// flips holds what changes when an edge and the next are flipped.
		var flips [2][12]uint32
		for i, orbit := range [...]*orbit{s.at(wings), s.at(midges)} {
			for slot, home := range orbit {
				edge := edges().edge[home]
				flips[i][edge] ^= 1 << slot
				flips[i][(edge+11)%12] ^= 1 << slot
			}
		}
		others := p.cost(at) - oriented.cost(at)
		for choice := uint(1); choice <= 1<<10; choice++ {
			if others+oriented.cost(at) <= *cutoff {
				offer()
			}
			edge := bits.TrailingZeros(choice) // a Gray code
			at[wingMask.word] ^= flips[0][edge]
			if midgeMask != nil {
				at[midgeMask.word] ^= flips[1][edge]
			}
		}
	}
}

// pairAllEdges is the 4x4's last phase. It pairs the wings and solves the centres,
// with corners and edges both even or both odd, as a 3x3's are.
func pairAllEdges(g *geometry) *phase {
	p := newPhase(g, keepsOriented, outer, sameAxes)
	pairs := p.addPairing()
	withParity := p.enumerate(func(taken *pieces) uint64 {
		edgeOrder := rotations()[0].from
		for at, slot := range edges().highLow[0] {
			edgeOrder[at] = edges().edge[taken[1][slot]]
		}
		return uint64(taken[0].where(firstFaces)&axisSlots(axisRL) | edgeOrder.parity() ^ taken[2].parity())
	}, xCentres, wings, corners)
	others := p.addCentres(axisSlots(axisUD)|axisSlots(axisFB), xCentres)
	p.addSparse(2000, 8, 23, pairs)
	p.addPair(400, withParity, others)
	p.addSparse(2000, 7, 23, pairs, withParity, others)
	return p
}

// pairFourEdges is the phase of the 5x5 that brings any four edges to the E slice,
// whole, and makes the centres of the four sides into upright bars. It does without
// quarter turns of U and D, so it must choose edges with no piece in the S slice.
func pairFourEdges(g *geometry) *phase {
	p := newPhase(g, func(t turn) bool { return t.half() || t.depth() == 1 && t.face().Axis() == cube.Z }, keepsSlice, sameAxes)
	relations := [...]relationCoordinate{p.addRelation(midgeRow, highRow, sliceE), p.addRelation(midgeRow, lowRow, sliceE), p.addRelation(highRow, lowRow, sliceE)}
	frontBack, rightLeft := p.addCentres(axisSlots(axisFB), xCentres, tCentres), p.addCentres(axisSlots(axisRL), xCentres, tCentres)
	x, t := p.addCentres(axisSlots(axisFB), xCentres), p.addCentres(axisSlots(axisFB), tCentres)
	p.addSparse(2000, 6, 24, relations[0], relations[1], frontBack, rightLeft)
	p.addPair(600, rightLeft, frontBack)
	for _, r := range relations {
		p.addPair(300, r.coordinate, x)
		p.addPair(300, r.coordinate, t)
	}
	p.choices = func(s *state, at *position, _ *int32, offer func()) {
		free := uint32(allEdges)
		for _, row := range [...]edgeRow{midgeRow, highRow, lowRow} {
			for edge, place := range row.places(s) {
				free &^= sliceS >> place & 1 << edge
			}
		}
		for chosen := free; chosen != 0; chosen = (chosen - 1) & free {
			if bits.OnesCount32(chosen) == 4 {
				for _, r := range relations {
					at[r.word] = uint32(r.of(r.relation.read(s, chosen)))
				}
				offer()
			}
		}
	}
	return p
}

// pairLastEdges is the 5x5's last phase: the other eight edges, and the centres.
func pairLastEdges(g *geometry) *phase {
	p := newPhase(g, keepsSlice, outer, sameAxes)
	relations := [...]relationCoordinate{p.addRelation(midgeRow, highRow, allEdges), p.addRelation(midgeRow, lowRow, allEdges), p.addRelation(highRow, lowRow, allEdges)}
	x, t := p.addCentres(axisSlots(axisUD), xCentres), p.addCentres(axisSlots(axisUD), tCentres)
	sides, upDown := p.addCentres(axisSlots(axisFB)|axisSlots(axisRL), xCentres, tCentres), p.addCentres(axisSlots(axisUD), xCentres, tCentres)
	p.addSparse(2000, 8, 25, relations[0], relations[1], upDown, sides)
	p.addPair(600, sides, upDown)
	for _, r := range relations {
		for _, centres := range [...]*coordinate{x, t, sides} {
			p.addPair(200, r.coordinate, centres)
		}
	}
	return p
}

func highStickers(o *orbit) uint32 { return o.where(edges().high) }

// orientation is the masks of wings and midges as one key.
type orientation struct{ wings, midges *maskWord }

// pack gives the masks and their complements the same key.
func (o *orientation) pack(wings, midges uint32) uint64 {
	return (uint64(wings) | uint64(midges)<<32) ^ -uint64(wings&1)&(allSlots<<32|allSlots)
}

func (o *orientation) key(p *position) uint64 { return o.pack(p[o.wings.word], p[o.midges.word]) }

func (o *orientation) addChildKeys(p *position, keys []uint64) {
	var wings, midges [24]uint32
	o.wings.moves.all(p[o.wings.word], wings[:len(keys)])
	o.midges.moves.all(p[o.midges.word], midges[:len(keys)])
	for move := range keys {
		keys[move] = keys[move]*keyFactor + o.pack(wings[move], midges[move])
	}
}
