package big

import "cubist/cube/solve/search"

// edgeRow is one piece of each of the 12 edges, while edges are oriented.
type edgeRow struct {
	place place
	side  int // 0 for the high slots, 1 for the low
}

var midgeRow, highRow, lowRow = edgeRow{midges, 0}, edgeRow{wings, 0}, edgeRow{wings, 1}

// places returns, for each edge, where its piece in the row is.
func (r edgeRow) places(s *state) (places [12]uint8) {
	e, o := edges(), s.at(r.place)
	for at, slot := range e.highLow[r.side] {
		places[e.edge[o[slot]]] = uint8(at)
	}
	return places
}

// relation is how two rows lie to each other, whichever edges they hold. Its key has
// four bits for each place of the first row: 1 more than the place of the same edge in
// the second, or 0 for an edge that is not followed.
type relation struct {
	first, second edgeRow
	moves         int
	// images holds what each move makes of each value of each byte of a key.
	images []uint64
}

// Sets of edges, and of their places.
const (
	allEdges = 0xfff
	sliceS   = 0x00f
	sliceE   = 0xf00
)

func (p *phase) newRelation(first, second edgeRow) *relation {
	r := &relation{first, second, len(p.turns), make([]uint64, 6*256*len(p.turns))}
	for move, t := range p.turns {
		firsts, seconds := first.places(&p.sources[t]), second.places(&p.sources[t])
		for i := range 6 * 256 {
			for half, value := range [2]int{i & 15, i >> 4 & 15} {
				if 1 <= value && value <= 12 {
					r.images[i*r.moves+move] |= uint64(seconds[value-1]+1) << (4 * firsts[i/256*2+half])
				}
			}
		}
	}
	return r
}

func (r *relation) read(s *state, followed uint32) (key uint64) {
	seconds := r.second.places(s)
	for edge, at := range r.first.places(s) {
		key |= uint64(followed>>edge&1) * uint64(seconds[edge]+1) << (4 * at)
	}
	return key
}

func (r *relation) row(key uint64, part int) []uint64 {
	return r.images[(part*256+int(key>>(8*part)&255))*r.moves:][:r.moves]
}

func (r *relation) moved(key uint64, move int) (image uint64) {
	for part := range 6 {
		image |= r.images[(part*256+int(key>>(8*part)&255))*r.moves+move]
	}
	return image
}

// relationCoordinate numbers the keys of a relation that follows few edges.
type relationCoordinate struct {
	*coordinate
	relation *relation
	of       func(key uint64) int
}

func (p *phase) addRelation(first, second edgeRow, followed uint32) relationCoordinate {
	r := p.newRelation(first, second)
	values := search.Enumerate(search.FirstMoves(r.moves), func(key uint64, move int) (uint64, bool) { return r.moved(key, move), true },
		func(key uint64) uint64 { return key }, r.read(&p.geometry.solved, followed))
	return relationCoordinate{p.addCoordinate(values.MoveTable, func(s *state) int { return values.Of(r.read(s, followed)) }), r, values.Of}
}

// pairing is the relation of all high and low wings. It has too many keys to number,
// so it takes two words.
type pairing struct {
	*relation
	word int
}

func (p *phase) addPairing() *pairing {
	c := &pairing{p.newRelation(highRow, lowRow), p.addWords(2)}
	p.parts = append(p.parts, c)
	return c
}

func (c *pairing) key(p *position) uint64 { return uint64(p[c.word]) | uint64(p[c.word+1])<<32 }

func (c *pairing) set(p *position, key uint64) { p[c.word], p[c.word+1] = uint32(key), uint32(key>>32) }

func (c *pairing) start(s *state, to *position) { c.set(to, c.read(s, allEdges)) }

func (c *pairing) child(p *position, move int, to *position) { c.set(to, c.moved(c.key(p), move)) }

func (c *pairing) addChildKeys(p *position, keys []uint64) {
	key, n := c.key(p), len(keys)
	r0, r1, r2, r3, r4, r5 := c.row(key, 0)[:n], c.row(key, 1)[:n], c.row(key, 2)[:n], c.row(key, 3)[:n], c.row(key, 4)[:n], c.row(key, 5)[:n]
	for move := range keys {
		keys[move] = keys[move]*keyFactor + (r0[move] | r1[move] | r2[move] | r3[move] | r4[move] | r5[move])
	}
}
