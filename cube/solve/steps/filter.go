package steps

import "math/bits"

// filter is a Bloom filter of hashes, with all the bits of one in the same word.
type filter struct {
	words  []uint64
	cosets bool // whether its hashes are coset hashes, of which a state has three
}

const (
	entriesPerWord = 6
	maxFilterBytes = 256 << 20
)

func filterBytes(entries float64) float64 { return entries / entriesPerWord * 8 }

func newFilter(entries float64, cosets bool) filter {
	const fewestWords = 512 // a small filter may as well be nearly exact
	return filter{make([]uint64, int(entries)/entriesPerWord+fewestWords), cosets}
}

func (f filter) word(hash uint64) *uint64 {
	i, _ := bits.Mul64(hash, uint64(len(f.words)))
	return &f.words[i]
}

func (f filter) hashesPerState() int {
	if f.cosets {
		return axes
	}
	return 1
}

func filterBits(hash uint64) uint64 {
	return 1<<(hash&63) | 1<<(hash>>6&63) | 1<<(hash>>12&63) | 1<<(hash>>18&63)
}

func (f filter) add(hashes ...uint64) {
	for _, hash := range hashes {
		*f.word(hash) |= filterBits(hash)
	}
}

// appendHeld adds the index of each hash that the filter may hold. It overwrites
// the hashes: without a branch in the first loop, many cache misses overlap.
func (f filter) appendHeld(held []int, hashes []uint64) []int {
	for i, hash := range hashes {
		hashes[i] = filterBits(hash) &^ *f.word(hash)
	}
	for i, missing := range hashes {
		if missing == 0 {
			held = append(held, i)
		}
	}
	return held
}
