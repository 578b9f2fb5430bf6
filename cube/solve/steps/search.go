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
	if ahead := length - len(s.filters) + 1; ahead > splitDepth {
		if threads := threadsFor(s.generators.count(first, ahead)); threads > 1 {
			return s.inParallel(&start, first, length, threads)
		}
	}
	return s.descend(&start, first, length)
}

func (s *search) descend(at *state, next []int, togo int) bool {
	if togo == 0 {
		return s.found(s.path)
	}
	base, cosets := len(s.open), false
	ahead := max(1, togo-len(s.filters)+1) // moves until a filter applies
	if s.generators.count(next, ahead) <= maxBatch {
		f := s.filters[togo-ahead]
		s.hashes = s.appendHashes(s.hashes[:0], at, next, ahead, f.cosets)
		s.open, cosets = f.appendHeld(s.open, s.hashes), f.cosets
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
	for i, end := base, len(s.open); i < end; {
		sequence, passed := s.open[i], 0
		if cosets {
			sequence /= axes
			for ; i < end && s.open[i]/axes == sequence; i++ {
				passed |= 1 << (s.open[i] % axes)
			}
		} else {
			i++
		}
		s.path = s.generators.appendSequence(s.path[:made], next, ahead, sequence)
		following := s.lastGenerator().next
		if cosets {
			following = s.lastGenerator().nextByCosets[passed]
		}
		if (!cosets || len(following) > 0) && !s.descendBy(*at, s.path[made:], following, togo-ahead) {
			return false
		}
	}
	s.open = s.open[:base]
	return true
}

func (s *search) lastGenerator() *generator {
	return &s.generators.list[s.path[len(s.path)-1].generator]
}

// descendBy makes the last turns of the path, and goes on from there.
func (s *search) descendBy(at state, turns []*turn, next []int, togo int) bool {
	for _, t := range turns {
		s.move(&at, &at, t)
	}
	return s.descend(&at, next, togo)
}
