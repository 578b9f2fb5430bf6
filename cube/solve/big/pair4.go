package big

import (
	"math/bits"
	"slices"

	"cubist/cube/cubie"
)

// pairAllEdges is the 4x4's last phase. It pairs the wings and solves the centres,
// with corners and edges both even or both odd, as a 3x3's are.
func pairAllEdges(g *geometry, data *storage) *phase {
	const (
		paired = 0xcba987654321
		depth  = 9 // 2.8 of the 30 million classes
	)
	p := newPhase(g, data, keepsOriented, isOuter, sameAxes)
	space, symmetries := p.newPairings()
	rightLeftAndParity := p.addMasks(p.newMask(xCentres, firstFaces&axisSlots(axisRL), func(s *state) uint32 {
		edgeOrder, places := unmoved(), highRow.places(s)
		copy(edgeOrder[:], places[:])
		return edgeOrder.parity() ^ s.at(corners).parity()
	}))
	p.useKeySearch(p.addCentres(axisSlots(axisUD)|axisSlots(axisFB), xCentres), rightLeftAndParity, &keySearch{
		edges: p.addNearTable(&nearTable{keySpace: space, goal: paired, depth: depth, bucketBits: 20}, symmetries),
		// A node that needs all of many moves has few ways to the goal, for the work that
		// it makes. Leaving such nodes out halves the time, and costs a fifth of a move.
		limits: func(togo int) (edges, centres int) {
			edges, centres = togo, togo
			if togo == depth+1 {
				edges = depth
			}
			if limits := [...]int{0, 1, 2, 3, 4, 5, 6, 6, 7, 7, 8, 9}; togo < len(limits) {
				centres = limits[togo]
			}
			return edges, centres
		},
		keys: func(s *state, keys []uint64) []uint64 {
			highs, lows := highRow.places(s), lowRow.places(s)
			return append(keys, relation(&highs, &lows, allEdges))
		},
	})
	return p
}

// pairings is the key space of the relations of all high and low wings.
type pairings struct {
	moves, symmetries relationImages
	// leastBy holds, for each content of the M slice, the symmetries that make it least.
	leastBy *[1 << 16]uint8
}

func (p *phase) newPairings() (*pairings, []symmetry) {
	var symmetries []symmetry
	var places []edgePlaces
	for s := range cubie.Symmetry(cubie.SymmetryCount) {
		if moved, keepsHigh := moveHighWings(s); keepsHigh {
			symmetries, places = append(symmetries, p.moveImages(s)), append(places, moved)
		}
	}
	space := &pairings{moves: p.relationMoves(highRow, lowRow)}
	space.symmetries = newRelationImages(len(places), func(i int) (_, _ edgePlaces) { return places[i], places[i] })
	space.leastBy = (*[1 << 16]uint8)(stored(p.data, space.findLeastBy))
	return space, symmetries
}

func (p *pairings) findLeastBy() []uint8 {
	leastBy, images := make([]uint8, 1<<16), make([]uint64, len(p.symmetries))
	for slice := range leastBy {
		for i := range images {
			images[i] = p.symmetries.image(uint64(slice)<<16, i)
		}
		least := slices.Min(images)
		for i, image := range images {
			if image == least {
				leastBy[slice] |= 1 << i
			}
		}
	}
	return leastBy
}

// moveHighWings returns where a symmetry takes the edges, and whether high wings stay high.
func moveHighWings(s cubie.Symmetry) (places edgePlaces, keepsHigh bool) {
	e, reached := edges(), uint32(0)
	for edge, slot := range e.highLow[0] {
		image := e.facing[faceNumber(s.Face(faceOrder[slot/4]))][faceNumber(s.Face(faceOrder[e.across[slot]/4]))] - 1
		if s%2 == 1 { // in a mirror, a wing is at the other end of its edge
			image = e.across[image]
		}
		places[edge], reached = e.edge[image], reached|1<<image
	}
	return places, reached == e.high
}

func (p *pairings) moveAll(keys []uint64, moves []uint8) {
	for i, move := range moves {
		if move != isStart {
			keys[i] = p.moves.image(keys[i], int(move))
		}
	}
}

func (p *pairings) canonicalize(keys []uint64, by []uint8) {
	for i, key := range keys {
		candidates := p.leastBy[uint16(key>>16)]
		least, leastBy := p.symmetries.image(key, bits.TrailingZeros8(candidates)), candidates&-candidates
		for rest := candidates &^ leastBy; rest != 0; rest &= rest - 1 {
			switch image := p.symmetries.image(key, bits.TrailingZeros8(rest)); {
			case image < least:
				least, leastBy = image, rest&-rest
			case image == least:
				leastBy |= rest & -rest
			}
		}
		keys[i], by[i] = least, leastBy
	}
}
