package big

import (
	"math/bits"

	"cubist/cube"
)

// addRelations adds the midges' relations to the high and the low wings, which mirror
// each other, and the wings' own.
func (p *phase) addRelations(followed uint32) (all [3]*coordinate, midges, wings []*classes) {
	p.findSymmetries()
	for i, rows := range [...][2]edgeRow{{midgeRow, highRow}, {midgeRow, lowRow}, {highRow, lowRow}} {
		all[i] = p.addCoordinate(p.enumerateRelations(rows[0], rows[1], followed))
	}
	return all, p.classesOf(all[0], all[1]), p.classesOf(all[2])
}

// pairFourEdges is the phase of the 5x5 that brings any four edges to the E slice,
// whole, and makes the centres of the four sides into upright bars. It does without
// quarter turns of U and D, so it must choose edges with no piece in the S slice.
func pairFourEdges(g *geometry, data *storage) *phase {
	p := newPhase(g, data, func(t turn) bool { return t.half() || t.depth() == 1 && t.face().Axis() == cube.Z }, keepsSlice, sameAxes)
	relations, midges, wings := p.addRelations(sliceE)
	rightLeft := p.addCentres(axisSlots(axisRL), xCentres, tCentres)
	p.addPair(900, p.classesOf(rightLeft), p.addCentres(axisSlots(axisFB), xCentres, tCentres))
	for _, centres := range [...]*coordinate{p.addCentres(axisSlots(axisFB), xCentres), p.addCentres(axisSlots(axisFB), tCentres)} {
		p.addPair(250, midges, centres)
		p.addPair(400, wings, centres)
	}
	p.choices = func(s *state, at *position, offer func()) {
		middle, high, low := midgeRow.places(s), highRow.places(s), lowRow.places(s)
		free := uint32(allEdges)
		for edge := range middle {
			free &^= (sliceS>>middle[edge] | sliceS>>high[edge] | sliceS>>low[edge]) & 1 << edge
		}
		for chosen := free; chosen != 0; chosen = (chosen - 1) & free {
			if bits.OnesCount32(chosen) == 4 {
				for i, key := range [...]uint64{relation(&middle, &high, chosen), relation(&middle, &low, chosen), relation(&high, &low, chosen)} {
					at[relations[i].word] = uint32(relations[i].values.of(key))
				}
				offer()
			}
		}
	}
	return p
}

// pairLastEdges is the 5x5's last phase: the other eight edges, and the centres.
func pairLastEdges(g *geometry, data *storage) *phase {
	p := newPhase(g, data, keepsSlice, isOuter, sameAxes)
	_, midges, wings := p.addRelations(allEdges)
	sides, upDown := p.addCentres(axisSlots(axisFB)|axisSlots(axisRL), xCentres, tCentres), p.addCentres(axisSlots(axisUD), xCentres, tCentres)
	p.addPair(150, p.classesOf(sides), upDown)
	p.addPair(400, midges, upDown)
	p.addPair(400, wings, upDown)
	return p
}
