package steps

import (
	"math/bits"
	"slices"
)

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

func (f filter) index(hash uint64) uint64 {
	i, _ := bits.Mul64(hash, uint64(len(f.words)))
	return i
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

// filterBatch is how many words are read or written together, in a loop so short that
// the processor waits for many at once.
const filterBatch = 128

func (f filter) add(hashes ...uint64) {
	var indexes, masks [filterBatch]uint64
	for batch := range slices.Chunk(hashes, filterBatch) {
		for i, hash := range batch {
			indexes[i], masks[i] = f.index(hash), filterBits(hash)
		}
		for i, at := range indexes[:len(batch)] {
			f.words[at] |= masks[i]
		}
	}
}

// appendHeld adds the index of each hash that the filter may hold.
func (f filter) appendHeld(held []int, hashes []uint64) []int {
	var room [filterBatch]uint64
	for first := 0; first < len(hashes); first += filterBatch {
		batch := hashes[first:min(first+filterBatch, len(hashes))]
		words := room[:len(batch)]
		for i, hash := range batch {
			words[i] = f.index(hash)
		}
		for i, at := range words {
			words[i] = f.words[at]
		}
		for i, hash := range batch {
			if filterBits(hash)&^words[i] == 0 {
				held = append(held, first+i)
			}
		}
	}
	return held
}
