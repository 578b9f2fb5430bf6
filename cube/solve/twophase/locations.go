package twophase

import (
	"sync"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// locations says in which slot each piece is: the corners and then the edges, a
// pair to a byte. It is the quickest way to follow the pieces through a phase 1.
type locations [pairs]uint8

const (
	cornerPairs = cubie.CornerCount / 2
	pairs       = cornerPairs + cubie.EdgeCount/2
)

// pair packs two slots. Their highest bits come last, since in a domino the
// other three tell a piece's slot.
func pair(a, b uint8) uint8 { return a&7 | b&7<<3 | a>>3<<6 | b>>3<<7 }

// slots is a cube's slot for each piece, the corners and then the edges.
type slots [2 * pairs]uint8

func slotsOf(c *cubie.Cube) (s slots) {
	for slot, p := range &c.Corners {
		s[p.Home()] = uint8(slot)
	}
	for slot, p := range &c.Edges {
		s[cubie.CornerCount+p.Home()] = uint8(slot)
	}
	return s
}

// then returns the locations after one cube's moves and then another's.
func (s *slots) then(next *slots) (l locations) {
	for i := range cornerPairs {
		l[i] = next[s[2*i]%8] | next[s[2*i+1]%8]<<3
	}
	for i := cornerPairs; i < pairs; i++ {
		l[i] = pair(next[cubie.CornerCount+s[2*i]], next[cubie.CornerCount+s[2*i+1]])
	}
	return l
}

// pairTables is the move tables of [locations].
type pairTables struct {
	turns [32]struct{ corners, edges [256]uint8 }
	quads [1 << 12]quad // by two pairs within the first eight slots
	// The pieces that a half turn of each side face swaps, by their bits in a [domino].
	swaps [8][4][2]uint8
}

var pairMoves = sync.OnceValue(func() *pairTables {
	p, st := new(pairTables), storedMoves()
	for t := range cubie.Turn(cubie.TurnCount) {
		turned := t.Cube()
		to := slotsOf(&turned)
		for a := range uint8(cubie.EdgeCount) {
			for b := range uint8(cubie.EdgeCount) {
				p.turns[t].corners[pair(a%8, b%8)] = pair(to[a%8], to[b%8])
				p.turns[t].edges[pair(a, b)] = pair(to[cubie.CornerCount+a], to[cubie.CornerCount+b])
			}
		}
	}
	for four := range p.quads {
		p.quads[four] = st.quadAt([4]int{four & 7, four >> 3 & 7, four >> 6 & 7, four >> 9})
	}
	for _, face := range cube.Faces {
		turned, swaps := cubie.NewTurn(face, 2).Cube(), p.swaps[face][:0]
		for piece, to := range slotsOf(&turned) {
			other := min(piece/cubie.CornerCount, 1)*cubie.CornerCount + int(to)
			if other > piece {
				swaps = append(swaps, [2]uint8{uint8(3 * piece), uint8(3 * other)})
			}
		}
	}
	return p
})

// follow takes the locations through the turns. Ten variables stay in registers, where
// an array would not.
func (p *pairTables) follow(to, from *locations, turns []cubie.Turn) {
	c0, c1, c2, c3 := from[0], from[1], from[2], from[3]
	e0, e1, e2, e3, e4, e5 := from[4], from[5], from[6], from[7], from[8], from[9]
	for _, t := range turns {
		by := &p.turns[t%32]
		c0, c1, c2, c3 = by.corners[c0], by.corners[c1], by.corners[c2], by.corners[c3]
		e0, e1, e2, e3, e4, e5 = by.edges[e0], by.edges[e1], by.edges[e2], by.edges[e3], by.edges[e4], by.edges[e5]
	}
	to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9] = c0, c1, c2, c3, e0, e1, e2, e3, e4, e5
}

// domino is the [locations] of a domino, in three bits for each piece.
type domino uint64

func (l *locations) domino() domino {
	return domino(l[0]) | domino(l[1])<<6 | domino(l[2])<<12 | domino(l[3])<<18 |
		domino(l[4]&63)<<24 | domino(l[5]&63)<<30 | domino(l[6]&63)<<36 | domino(l[7]&63)<<42 |
		domino(l[8]&63)<<48 | domino(l[9]&63)<<54
}

// afterHalfTurn returns the domino that the same moves make after a half turn.
func (p *pairTables) afterHalfTurn(d domino, face cube.Face) domino {
	var differences domino
	for _, swap := range &p.swaps[face%8] {
		a, b := swap[0]%64, swap[1]%64
		differ := (d>>a ^ d>>b) & 7
		differences |= differ<<a | differ<<b
	}
	return d ^ differences
}

func (p *pairTables) setPosition(at *position, d domino) {
	const four = 1 << 12
	at.corners[coord.Up], at.corners[coord.Down] = p.quads[d%four], p.quads[d>>12%four]
	at.edges[coord.Up], at.edges[coord.Down] = p.quads[d>>24%four], p.quads[d>>36%four]
	at.edges[coord.Middle] = p.quads[d>>48%four] | middleHome<<orderBits
}
