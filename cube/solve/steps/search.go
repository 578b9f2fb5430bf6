package steps

import "context"

// search is one iteration of IDA*: it meets every sequence of one length that the
// table cannot rule out.
type search struct {
	*table
	ctx     context.Context
	filters []filter
	path    []*turn
	hashes  []uint64
	open    []int                   // a stack of the sequences that passed a filter
	found   func(path []*turn) bool // false to stop
}

// maxBatch is the most nodes that are looked up together, so that their cache misses overlap.
const maxBatch = 4000

func (s *search) from(position *permutation, first []int, length int) bool {
	start := s.read(position)
	s.path, s.open = s.path[:0], s.open[:0]
	return s.descend(&start, first, length)
}

func (s *search) descend(at *state, next []int, togo int) bool {
	if togo == 0 {
		return s.found(s.path)
	}
	base := len(s.open)
	ahead := max(1, togo-len(s.filters)+1) // moves until a filter applies
	if s.generators.count(next, ahead) <= maxBatch {
		s.hashes = s.appendHashes(s.hashes[:0], at, next, ahead)
		s.open = s.filters[togo-ahead].appendHeld(s.open, s.hashes)
	} else {
		ahead = 1
		for i := range int(s.generators.count(next, 1)) {
			s.open = append(s.open, i)
		}
	}
	if togo >= len(s.filters) && s.ctx.Err() != nil {
		return false
	}
	made := len(s.path)
	for i, end := base, len(s.open); i < end; i++ {
		s.path = s.generators.appendSequence(s.path[:made], next, ahead, s.open[i])
		child := *at
		for _, t := range s.path[made:] {
			s.move(&child, &child, t)
		}
		if !s.descend(&child, s.generators.list[s.path[len(s.path)-1].generator].next, togo-ahead) {
			return false
		}
	}
	s.open = s.open[:base]
	return true
}
