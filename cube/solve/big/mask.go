package big

// parityBit is the bit above a mask's slots. It holds the parity of some wings.
const parityBit = 1 << slots

// maskImages maps masks to their images under several permutations, a byte at a time.
type maskImages struct {
	count int
	rows  []uint32
}

// newMaskImages takes the source of each slot, and whether the parity changes, for
// each permutation.
func newMaskImages(count int, permutation func(i int) (from *orbit, parity uint32)) maskImages {
	m := maskImages{count, make([]uint32, 4*256*count)}
	for i := range count {
		from, parity := permutation(i)
		m.rows[i] = parity << slots
		to := from.inverse()
		for slot, image := range to {
			m.addBit(i, slot/8*256, 1<<(slot%8), 1<<image)
		}
		m.addBit(i, 512, 256, parityBit)
	}
	return m
}

// addBit fills the rows of the values whose highest bit is the given one, from those below them.
func (m *maskImages) addBit(i, firstRow, bit int, image uint32) {
	for row := firstRow; row < firstRow+bit; row++ {
		m.rows[(row+bit)*m.count+i] = m.rows[row*m.count+i] | image
	}
}

func (m *maskImages) image(mask uint32, i int) uint32 {
	return m.rows[int(mask&255)*m.count+i] ^ m.rows[int(256+mask>>8&255)*m.count+i] ^ m.rows[int(512+mask>>16)*m.count+i]
}

// all fills the list with every image.
func (m *maskImages) all(mask uint32, images []uint32) {
	low := m.rows[int(mask&255)*m.count:][:len(images)]
	middle := m.rows[int(256+mask>>8&255)*m.count:][:len(images)]
	high := m.rows[int(512+mask>>16)*m.count:][:len(images)]
	for i := range images {
		images[i] = low[i] ^ middle[i] ^ high[i]
	}
}

// mask is the set of an orbit's slots whose stickers belong in some others.
type mask struct {
	read  func(*state) uint32
	moves maskImages
}

// newMask takes the slots in which the stickers belong. Unless parity is nil, the mask
// also holds that bit, which each turn must change always or never.
func (p *phase) newMask(kind orbitKind, homes uint32, parity func(*state) uint32) *mask {
	if parity == nil {
		parity = func(*state) uint32 { return 0 }
	}
	return &mask{
		func(s *state) uint32 { return s.at(kind).where(homes) | parity(s)<<slots },
		newMaskImages(len(p.turns), func(move int) (*orbit, uint32) {
			return p.sources[p.turns[move]].at(kind), parity(&p.sources[p.turns[move]])
		}),
	}
}

func parityOf(wings orbitKind) func(*state) uint32 {
	return func(s *state) uint32 { return s.at(wings).parity() }
}

// maskWord is a mask as a word of a position. There may be too many masks for a move
// table, but a mask is quickly moved as it is.
type maskWord struct {
	*mask
	word int
}

func (p *phase) addMaskWord(m *mask) *maskWord {
	w := &maskWord{m, p.addWords(1)}
	p.parts = append(p.parts, w)
	return w
}

func (w *maskWord) start(s *state, to *position) { to[w.word] = w.read(s) }

func (w *maskWord) child(p *position, move int, to *position) {
	to[w.word] = w.moves.image(p[w.word], move)
}
