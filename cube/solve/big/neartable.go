package big

import (
	"math/bits"
	"slices"
)

// keySpace is a coordinate with too many values to number. They are its keys.
type keySpace interface {
	// moveAll makes each key's move, unless that is [isStart].
	moveAll(keys []uint64, moves []uint8)
	// canonicalize makes keys into the representatives of their classes, and notes the
	// set of symmetries that do so.
	canonicalize(keys []uint64, by []uint8)
}

// nearTable is the pruning table of a key space. It is a hash table of the classes
// within some moves of the goal. An entry has 11 bits of the hash, the distance, and the
// moves that lessen it. The few that find their bucket full are left out, and now and
// then one is taken for another: a search may miss a solution, and must check its own.
type nearTable struct {
	keySpace
	goal       uint64 // a representative
	depth      int
	bucketBits int

	buckets  []bucket
	inverses []int // of the moves
	// moveBits holds the bit of an entry that stands for each move under each symmetry,
	// and bitMoves the moves for which the low and the high half of those bits stand.
	moveBits [8][32]uint8
	bitMoves [8][2][1 << 9]uint32
}

// bucket is four entries, of which the free ones are 0.
type bucket [4]uint32

const (
	entryMoves = 17 // bits; further moves share them
	checkShift = entryMoves + 4
)

// addNearTable takes what each of up to eight symmetries makes of each move.
func (p *phase) addNearTable(t *nearTable, symmetries []symmetry) *nearTable {
	t.buckets = storedByJob[bucket](p.data, 1<<t.bucketBits, job{t.work(), t.build})
	t.inverses = p.inverses()
	for i, images := range symmetries {
		for move, image := range images {
			bit := image % entryMoves
			t.moveBits[i][move] = uint8(bit)
			for half := range t.bitMoves[i][bit/9] {
				t.bitMoves[i][bit/9][half] |= uint32(half>>(bit%9)&1) << move
			}
		}
	}
	return t
}

const (
	lookupBatch = 256
	// lookupRoom has room for the children of one more node.
	lookupRoom = lookupBatch + 32
)

// lookups is a batch of keys on their way through a table.
type lookups struct {
	keys    [lookupRoom]uint64
	moves   [lookupRoom]uint8
	by      [lookupRoom]uint8
	hashes  [lookupRoom]uint64
	indexes [lookupRoom]uint32
	buckets [lookupRoom]bucket
}

func (t *nearTable) index(hash uint64) uint32 { return uint32(hash >> (-t.bucketBits & 63)) }

// fetch canonicalizes the first keys, and reads their buckets in a loop so short that
// the processor waits for many at once.
func (t *nearTable) fetch(l *lookups, count int) {
	t.canonicalize(l.keys[:count], l.by[:count])
	for i, key := range l.keys[:count] {
		l.hashes[i] = mix(0, key)
		l.indexes[i] = t.index(l.hashes[i])
	}
	buckets := t.buckets
	for i, at := range l.indexes[:count] {
		l.buckets[i] = buckets[at]
	}
}

// read returns the distance of a fetched key, or more than the table's depth, and the
// moves that lessen it.
func (t *nearTable) read(l *lookups, i int) (distance int, nearer uint32) {
	// With the check bits taken out, the least entry is the one that had them. An entry
	// keeps 15 less the distance, so that a free one reads as far away.
	check, bucket := uint32(l.hashes[i])<<checkShift|15<<entryMoves, &l.buckets[i]
	entry := min(bucket[0]^check, bucket[1]^check, bucket[2]^check, bucket[3]^check)
	moves := &t.bitMoves[bits.TrailingZeros8(l.by[i])&7]
	return int(entry >> entryMoves), moves[0][entry&511] | moves[1][entry>>9&255]
}

func (t *nearTable) work() int { return 400 << t.bucketBits }

func (t *nearTable) build(done func(work int) bool) {
	t.add(mix(0, t.goal), 0, 0)
	var l lookups
	level := []uint64{t.goal}
	for distance := 1; distance <= t.depth && done(t.work()/t.depth); distance++ {
		var next []uint64
		for parents := range slices.Chunk(level, lookupBatch/len(t.inverses)) {
			count := 0
			for _, parent := range parents {
				for move := range t.inverses {
					l.keys[count], l.moves[count] = parent, uint8(move)
					count++
				}
			}
			t.moveAll(l.keys[:count], l.moves[:count])
			t.fetch(&l, count)
			for i, key := range l.keys[:count] {
				var back uint32
				for by := l.by[i]; by != 0; by &= by - 1 {
					back |= 1 << t.moveBits[bits.TrailingZeros8(by)][t.inverses[l.moves[i]]]
				}
				if t.add(l.hashes[i], distance, back) && distance < t.depth {
					next = append(next, key)
				}
			}
		}
		level = next
	}
}

// add notes that some moves lead from a class to one at the distance before. It reports
// whether the class is new.
func (t *nearTable) add(hash uint64, distance int, back uint32) bool {
	bucket, head := &t.buckets[t.index(hash)], uint32(hash)<<checkShift|uint32(15-distance)<<entryMoves
	for i, entry := range bucket {
		if entry == 0 || (entry^head)>>checkShift == 0 {
			if entry == 0 || (entry^head)>>entryMoves == 0 {
				bucket[i] = entry | head | back
			}
			return entry == 0
		}
	}
	return false
}
