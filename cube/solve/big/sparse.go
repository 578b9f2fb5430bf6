package big

import (
	"encoding/binary"
	"math"
	"slices"
)

// sparseTable holds the costs of the keys that are near the goal, where there are too
// many for all to have an entry. It is a hash table whose entries are a byte of the
// hash and a cost. Now and then it lacks a key, or takes one for another: that only
// steers the search less well.
type sparseTable struct {
	tableCosts
	sparseKeys
	moves    int
	goal     uint64
	depth    int // of the furthest keys that it holds
	hashBits int
}

// sparseKeys is the part of a position that a sparse table looks at.
type sparseKeys interface {
	key(p *position) uint64
	children(key uint64, all []uint64)
	// canonicalize gives keys that are alike by symmetry one form.
	canonicalize(keys []uint64)
}

// sparseStep is the cost of a move.
const sparseStep = 16

func (p *phase) addSparse(weight, depth, hashBits int, keys sparseKeys) *sparseTable {
	var solved position
	p.start(&p.geometry.solved, &solved)
	goal := []uint64{keys.key(&solved)}
	keys.canonicalize(goal)
	t := &sparseTable{sparseKeys: keys, moves: len(p.turns), goal: goal[0], depth: depth, hashBits: hashBits}
	t.weigh(weight)
	p.terms, p.tables = append(p.terms, t), append(p.tables, t)
	return t
}

// locate returns where a key's entry starts, and the check byte that it must have.
func (t *sparseTable) locate(key uint64) (at uint64, check uint8) {
	hash := mix(0, key)
	return hash >> (-t.hashBits & 63) * 2, uint8(hash) | 1
}

// fetch canonicalizes the keys, and reads their entries in a loop so short that the
// processor waits for many at once.
func (t *sparseTable) fetch(keys []uint64, entries []uint32) {
	t.canonicalize(keys)
	entries = entries[:len(keys)]
	for i, key := range keys {
		at, _ := t.locate(key)
		entries[i] = uint32(at)
	}
	table := t.costs
	for i, at := range entries {
		entries[i] = uint32(binary.BigEndian.Uint16(table[at : at+2]))
	}
}

// addKeyCosts adds the cost of each key, and spoils the keys.
func (t *sparseTable) addKeyCosts(keys []uint64, costs []int32, entries []uint32) {
	t.fetch(keys, entries)
	for i, key := range keys {
		_, check := t.locate(key)
		beyond := int32(entries[i]^uint32(check)<<8) - farCost
		cost := farCost + beyond&(beyond>>31) // the lesser, without a branch to mispredict
		if key == t.goal {
			cost = 0
		}
		costs[i] += int32(t.curve[uint8(cost)])
	}
}

func (t *sparseTable) cost(p *position) int32 {
	var one struct {
		key   [1]uint64
		cost  [1]int32
		entry [1]uint32
	}
	one.key[0] = t.key(p)
	t.addKeyCosts(one.key[:], one.cost[:], one.entry[:])
	return one.cost[0]
}

func (t *sparseTable) addChildCosts(parents []opened[position], costs []int32, scratch *scratch) {
	keys := scratch.keys[:len(costs)]
	for i := range parents {
		t.children(t.key(&parents[i].position), keys[i*t.moves:][:t.moves])
	}
	t.addKeyCosts(keys, costs, scratch.indexes[:])
}

func (t *sparseTable) size() int { return 2 << t.hashBits }
func (t *sparseTable) work() int { return 64 << t.hashBits }

// build walks outwards from the goal, and adds up the chances of the ways that meet.
func (t *sparseTable) build(costs []uint8, done func(work int) bool) {
	var bonus [256]uint8 // what a second way takes off a cost, by how much dearer it is
	for dearer := range bonus {
		bonus[dearer] = uint8(math.Round(costsPerBit * math.Log2(1+math.Exp2(-float64(dearer)/costsPerBit))))
	}
	clear(costs)
	t.use(costs)
	at, check := t.locate(t.goal)
	costs[at], costs[at+1] = check, 1
	var scratch scratch
	level := []uint64{t.goal}
	for depth := 1; depth <= t.depth && done(t.work()/t.depth); depth++ {
		var next []uint64
		for parents := range slices.Chunk(level, batchSize) {
			keys := scratch.keys[:len(parents)*t.moves]
			for i, parent := range parents {
				t.children(parent, keys[i*t.moves:][:t.moves])
			}
			t.fetch(keys, scratch.indexes[:]) // into the processor's cache
			for i, parent := range parents {
				at, _ := t.locate(parent)
				cost := uint8(min(int(costs[at+1])+sparseStep, maxCost))
				for _, key := range keys[i*t.moves:][:t.moves] {
					at, check := t.locate(key)
					switch old := costs[at+1]; {
					case key == parent:
					case costs[at] == check:
						least := min(old, cost)
						costs[at+1] = max(least-min(least, bonus[max(old, cost)-least]), 1)
					case costs[at] == 0 || cost < old:
						costs[at], costs[at+1] = check, cost
						if depth < t.depth {
							next = append(next, key)
						}
					}
				}
			}
		}
		level = next
	}
}
