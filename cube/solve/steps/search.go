package steps

import "context"

// search is one iteration of IDA*: it meets every sequence of one length that the
// table cannot rule out.
type search struct {
	*table
	ctx     context.Context
	filters []filter
	path    []*turn
	found   func(path []*turn) bool // false to stop
}

func (s *search) from(position *permutation, first []int, length int) bool {
	start := s.read(position)
	s.path = s.path[:0]
	return s.descend(&start, first, length)
}

func (s *search) descend(at *state, next []int, togo int) bool {
	const askEvery = 4 // moves from the end, so that cancelling is prompt and costs nothing
	if togo == 0 {
		return s.found(s.path)
	}
	if (togo == askEvery || togo > len(s.filters)+1) && s.ctx.Err() != nil {
		return false
	}
	var open [maxGenerators]uint8 // a bit for each turn
	if togo <= len(s.filters) && !s.prune(at, next, s.filters[togo-1], &open) {
		return true
	}
	for _, i := range next {
		g := &s.generators.list[i]
		for j := range g.turns {
			if togo <= len(s.filters) && open[i]>>j&1 == 0 {
				continue
			}
			child := s.child(at, &g.turns[j])
			s.path = append(s.path, &g.turns[j])
			if !s.descend(&child, g.next, togo-1) {
				return false
			}
			s.path = s.path[:len(s.path)-1]
		}
	}
	return true
}

// prune marks the children that the filter may hold, and reports whether there
// are any. All are hashed before one is looked up, so that the cache misses overlap.
func (s *search) prune(at *state, next []int, f filter, open *[maxGenerators]uint8) (some bool) {
	var hashes [maxGenerators][3]uint64
	for _, i := range next {
		hashes[i] = s.childHashes(at, i)
	}
	for _, i := range next {
		for j := range s.generators.list[i].turns {
			if f.mayHold(hashes[i][j]) {
				open[i] |= 1 << j
				some = true
			}
		}
	}
	return some
}
