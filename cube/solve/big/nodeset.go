package big

import "math/bits"

// nodeSet finds a beam's nodes by the hashes of their positions. It is several times
// as quick as a map, since the keys are hashes already and none is ever deleted.
type nodeSet struct {
	entries []nodeEntry
	count   int
}

type nodeEntry struct {
	hash uint64 // 0 in a free entry
	node int32
}

func (s *nodeSet) reset(expected int) {
	size := 2 << bits.Len(uint(expected))
	if cap(s.entries) < size {
		s.entries = make([]nodeEntry, size)
	}
	s.entries, s.count = s.entries[:size], 0
	clear(s.entries)
}

// add returns the node with a hash, which is the given one unless there is one already.
func (s *nodeSet) add(hash uint64, node int32) int32 {
	if 3*s.count > 2*len(s.entries) {
		s.grow()
	}
	hash |= 1 << 63
	for i := hash; ; i++ {
		switch entry := &s.entries[i&uint64(len(s.entries)-1)]; entry.hash {
		case hash:
			return entry.node
		case 0:
			*entry = nodeEntry{hash, node}
			s.count++
			return node
		}
	}
}

func (s *nodeSet) grow() {
	old := s.entries
	s.entries, s.count = make([]nodeEntry, 2*len(old)), 0
	for _, entry := range old {
		if entry.hash != 0 {
			s.add(entry.hash, entry.node)
		}
	}
}

// mix folds a word into a hash.
func mix(hash, word uint64) uint64 {
	high, low := bits.Mul64(hash^word^0xa0761d6478bd642f, 0x9e3779b97f4a7c15)
	return high ^ low
}
