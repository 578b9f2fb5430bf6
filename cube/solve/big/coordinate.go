package big

import "cubist/cube/solve/search"

// coordinate is a word of a position that has a move table.
type coordinate struct {
	*search.MoveTable
	word   int
	key    func(*state) uint64
	values numbering // of the keys
}

// enumerate numbers the keys that the phase's turns reach from solved cubes.
func (p *phase) enumerate(key func(*state) uint64, moved func(key uint64, move int) uint64) *coordinate {
	var made *search.Coordinate[uint64]
	rows := stored(p.data, func() []int32 {
		var solved []uint64
		for i := range p.solved {
			solved = append(solved, key(&p.solved[i]))
		}
		made = enumerate(p.allTurns(), moved, solved...)
		return made.Rows()
	})
	return &coordinate{MoveTable: search.MoveTableOf(len(p.turns), rows), key: key, values: storedNumbering(p.data, func() []uint64 { return made.Examples })}
}

func (c *coordinate) read(s *state) int { return int(c.values.of(c.key(s))) }

func (p *phase) addCoordinate(c *coordinate) *coordinate {
	c.word, p.parts = p.addWords(1), append(p.parts, c)
	return c
}

// addMasks adds the coordinate of one or two masks that have few values.
func (p *phase) addMasks(masks ...*mask) *coordinate {
	return p.addCoordinate(p.enumerate(func(s *state) (key uint64) {
		for i, m := range masks {
			key |= uint64(m.read(s)) << (32 * i)
		}
		return key
	}, func(key uint64, move int) (moved uint64) {
		for i, m := range masks {
			moved |= uint64(m.moves.image(uint32(key>>(32*i)), move)) << (32 * i)
		}
		return moved
	}))
}

// enumerateHalves numbers the ways in which a mask divides some slots, whichever half it holds.
func (p *phase) enumerateHalves(m *mask, within uint32) *coordinate {
	lesser := func(half uint32) uint64 { return uint64(min(half, half^within)) }
	return p.enumerate(func(s *state) uint64 { return lesser(m.read(s)) },
		func(key uint64, move int) uint64 { return lesser(m.moves.image(uint32(key), move)) })
}

// addCentres adds the coordinate of one or two orbits' sorted centres in a set of slots.
func (p *phase) addCentres(within uint32, kinds ...orbitKind) *coordinate {
	var masks []*mask
	for _, kind := range kinds {
		masks = append(masks, p.newMask(kind, firstFaces&within, nil))
	}
	return p.addMasks(masks...)
}

func (c *coordinate) start(s *state, to *position) { to[c.word] = uint32(c.read(s)) }

func (c *coordinate) child(p *position, move int, to *position) {
	to[c.word] = uint32(c.Next(int(p[c.word]), move))
}

// goalPairs returns the values of two coordinates that the later phases can solve.
func (p *phase) goalPairs(first, second *coordinate) [][2]int {
	var solved [][2]int
	for i := range p.solved {
		solved = append(solved, [2]int{first.read(&p.solved[i]), second.read(&p.solved[i])})
	}
	return enumerate(p.later, func(pair [2]int, move int) [2]int {
		return [2]int{first.Next(pair[0], move), second.Next(pair[1], move)}
	}, solved...).Examples
}

// enumerate is [search.Enumerate] for positions that are their own keys, and allow every move.
func enumerate[P comparable](moves search.MoveSet, child func(P, int) P, from ...P) *search.Coordinate[P] {
	return search.Enumerate(moves, func(p P, move int) (P, bool) { return child(p, move), true }, func(p P) P { return p }, from...)
}
