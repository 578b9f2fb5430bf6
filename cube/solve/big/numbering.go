package big

import "math/bits"

// numbering gives numbers to hashes. It is several times as quick as a map, since the
// keys are hashes already and none is ever deleted.
type numbering struct {
	entries []numbered
	count   int
	read    uint64 // keeps the compiler from dropping prefetch's reads
}

type numbered struct {
	hash   uint64 // 0 in a free entry
	number int32
	_      int32 // so that stored entries have no padding
}

const taken = 1 << 63

func (n *numbering) reset(expected int) {
	size := 2 << bits.Len(uint(expected))
	if cap(n.entries) < size {
		n.entries = make([]numbered, size)
	}
	n.entries, n.count = n.entries[:size], 0
	clear(n.entries)
}

// entry returns the entry that holds a hash, or would.
func (n *numbering) entry(hash uint64) *numbered {
	for i := hash; ; i++ {
		if entry := &n.entries[i&uint64(len(n.entries)-1)]; entry.hash == hash|taken || entry.hash == 0 {
			return entry
		}
	}
}

// prefetch reads the hashes' entries into the processor's cache.
func (n *numbering) prefetch(hashes []uint64) {
	for _, hash := range hashes {
		n.read += n.entries[hash&uint64(len(n.entries)-1)].hash
	}
}

// add returns a hash's number, which is the given one unless it has one already.
func (n *numbering) add(hash uint64, number int32) int32 {
	entry := n.entry(hash)
	if entry.hash != 0 {
		return entry.number
	}
	*entry = numbered{hash: hash | taken, number: number}
	n.count++
	if 2*n.count > len(n.entries) {
		old := n.entries
		n.entries = make([]numbered, 2*len(old))
		for _, moved := range old {
			if moved.hash != 0 {
				*n.entry(moved.hash) = moved
			}
		}
	}
	return number
}

// storedNumbering returns a numbering of keys by their places in a list, for [numbering.of].
func storedNumbering(data *storage, keys func() []uint64) numbering {
	return numbering{entries: stored(data, func() []numbered {
		var n numbering
		all := keys()
		n.reset(len(all))
		for i, key := range all {
			n.add(mix(0, key), int32(i))
		}
		return n.entries
	})}
}

// of returns the number of a key that has one.
func (n *numbering) of(key uint64) int32 { return n.entry(mix(0, key)).number }

// mix folds a word into a hash.
func mix(hash, word uint64) uint64 {
	high, low := bits.Mul64(hash^word^0xa0761d6478bd642f, 0x9e3779b97f4a7c15)
	return high ^ low
}
