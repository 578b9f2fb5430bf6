package big

// edgeRow is one piece of each of the 12 edges, while edges are oriented.
type edgeRow struct {
	kind orbitKind
	side int // 0 for the high slots, 1 for the low
}

var midgeRow, highRow, lowRow = edgeRow{midges, 0}, edgeRow{wings, 0}, edgeRow{wings, 1}

// edgePlaces holds a place for each edge.
type edgePlaces [12]uint8

// places returns where each edge's piece in the row is.
func (r edgeRow) places(s *state) (places edgePlaces) {
	e, o := edges(), s.at(r.kind)
	for at, slot := range e.highLow[r.side] {
		places[e.edge[o[slot]]] = uint8(at)
	}
	return places
}

// Sets of edges, and of their places.
const (
	allEdges = 0xfff
	sliceS   = 0x00f
	sliceE   = 0xf00
)

// relation is how two rows lie to each other, whichever edges they hold. It has four
// bits for each place of the first row: 1 more than the place of the same edge in the
// second, or 0 for an edge that is not followed.
func relation(first, second *edgePlaces, followed uint32) (key uint64) {
	for edge, at := range first {
		key |= uint64(followed>>edge&1) * uint64(second[edge]+1) << (4 * at)
	}
	return key
}

// relationImages maps relations to their images under several permutations of the
// rows, a byte at a time.
type relationImages [][6][256]uint64

func newRelationImages(count int, permutation func(i int) (first, second edgePlaces)) relationImages {
	r := make(relationImages, count)
	for i := range r {
		first, second := permutation(i)
		for at := range first {
			for pair := range r[i][at/2] {
				if value := pair >> (at % 2 * 4) & 15; 1 <= value && value <= len(second) {
					r[i][at/2][pair] |= uint64(second[value-1]+1) << (4 * first[at])
				}
			}
		}
	}
	return r
}

func (p *phase) relationMoves(first, second edgeRow) relationImages {
	return newRelationImages(len(p.turns), func(move int) (_, _ edgePlaces) {
		return first.places(&p.sources[p.turns[move]]), second.places(&p.sources[p.turns[move]])
	})
}

func (r relationImages) image(key uint64, i int) uint64 {
	t := &r[i]
	return t[0][uint8(key)] | t[1][uint8(key>>8)] | t[2][uint8(key>>16)] | t[3][uint8(key>>24)] | t[4][uint8(key>>32)] | t[5][uint8(key>>40)]
}

// enumerateRelations numbers the relations of two rows, where they are few.
func (p *phase) enumerateRelations(first, second edgeRow, followed uint32) *coordinate {
	return p.enumerate(func(s *state) uint64 {
		firsts, seconds := first.places(s), second.places(s)
		return relation(&firsts, &seconds, followed)
	}, p.relationMoves(first, second).image)
}
