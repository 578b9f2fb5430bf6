package big

import (
	"encoding/binary"
	"math"
	"slices"
)

// sparseTable holds the costs of the positions that are near a goal, where there are
// too many for all to have an entry. It is a hash table whose entries are a byte of
// the hash and a cost. Now and then it lacks a position, or takes one for another:
// that only steers the search less well.
type sparseTable struct {
	tableCosts
	phase    *phase
	parts    []keyed
	depth    int // of the furthest positions that it holds
	hashBits int
	goals    []position
	goalKeys []uint64
}

// keyed is a part of a position that a sparse table can look at.
type keyed interface {
	key(p *position) uint64
	// addChildKeys multiplies each move's key by keyFactor, and adds its own after that move.
	addChildKeys(p *position, keys []uint64)
}

const keyFactor = 0x9e3779b97f4a7c15

// sparseStep is the cost of a move.
const sparseStep = 18

func (p *phase) addSparse(weight, depth, hashBits int, parts ...keyed) *sparseTable {
	t := &sparseTable{phase: p, parts: parts, depth: depth, hashBits: hashBits}
	t.weigh(weight)
	solved := make([]position, len(p.solved))
	for i := range solved {
		p.start(&p.solved[i], &solved[i])
	}
	t.goals = closure(p.later, func(from position, move int) (to position) {
		p.child(&from, move, &to)
		return to
	}, func(at position) uint64 { return t.key(&at) }, solved...)
	for i := range t.goals {
		t.goalKeys = append(t.goalKeys, t.key(&t.goals[i]))
	}
	p.terms, p.tables = append(p.terms, t), append(p.tables, t)
	return t
}

func (t *sparseTable) key(p *position) (key uint64) {
	for _, part := range t.parts {
		key = key*keyFactor + part.key(p)
	}
	return key
}

func (t *sparseTable) childKeys(p *position, keys []uint64) {
	clear(keys)
	for _, part := range t.parts {
		part.addChildKeys(p, keys)
	}
}

// locate returns where a hash's entry starts, and the check byte that it must have.
func (t *sparseTable) locate(hash uint64) (at uint64, check uint8) {
	return hash >> (-t.hashBits & 63) * 2, uint8(hash) | 1
}

// fetch reads the keys' entries in a loop so short that the processor waits for all at
// once. An entry that has the right check byte comes back as its cost alone.
func (t *sparseTable) fetch(keys []uint64, entries []uint16) {
	for i, key := range keys {
		at, check := t.locate(mix(0, key))
		entries[i] = binary.BigEndian.Uint16(t.costs[at:at+2]) ^ uint16(check)<<8
	}
}

func (t *sparseTable) entryCost(key uint64, entry uint16) int32 {
	if entry == 0 && !slices.Contains(t.goalKeys, key) {
		entry = 1
	}
	beyond := int32(entry) - farCost
	return int32(t.curve[uint8(farCost+beyond&(beyond>>31))]) // the lesser, without a branch to mispredict
}

func (t *sparseTable) cost(p *position) int32 {
	keys, entries := [1]uint64{t.key(p)}, [1]uint16{}
	t.fetch(keys[:], entries[:])
	return t.entryCost(keys[0], entries[0])
}

func (t *sparseTable) addChildCosts(p *position, costs []int32, scratch *scratch) {
	keys, entries := scratch.keys[:len(costs)], scratch.entries[:len(costs)]
	t.childKeys(p, keys)
	t.fetch(keys, entries)
	for move := range costs {
		costs[move] += t.entryCost(keys[move], entries[move])
	}
}

func (t *sparseTable) size() int { return 2 << t.hashBits }
func (t *sparseTable) work() int { return 32 << t.hashBits }

// build walks outwards from the goals, and adds up the chances of the ways that meet.
func (t *sparseTable) build(costs []uint8, done func(work int) bool) {
	var bonus [256]uint8 // what a second way takes off a cost, by how much dearer it is
	for dearer := range bonus {
		bonus[dearer] = uint8(math.Round(costsPerBit * math.Log2(1+math.Exp2(-float64(dearer)/costsPerBit))))
	}
	clear(costs)
	t.costs = costs
	for _, key := range t.goalKeys {
		at, check := t.locate(mix(0, key))
		costs[at] = check
	}
	walk := levels{phase: t.phase, goals: t.goals}
	keys, entries := make([]uint64, len(t.phase.turns)), make([]uint16, len(t.phase.turns))
	for depth := 1; depth <= t.depth && done(t.work()/t.depth); depth++ {
		var next []uint32
		for i := range walk.count() {
			from := walk.position(depth-1, i)
			parent := t.key(from)
			t.childKeys(from, keys)
			at, _ := t.locate(mix(0, parent))
			cost := uint8(min(int(costs[at+1])+sparseStep, maxCost))
			t.fetch(keys, entries)
			for move, key := range keys {
				at, check := t.locate(mix(0, key))
				switch old := costs[at+1]; {
				case key == parent:
				case costs[at] == check:
					least := min(old, cost)
					costs[at+1] = max(least-min(least, bonus[max(old, cost)-least]), min(old, 1))
				case costs[at] == 0 || cost < old:
					costs[at], costs[at+1] = check, cost
					if depth < t.depth {
						next = append(next, uint32(i<<moveBits|move))
					}
				}
			}
		}
		walk.add(next)
	}
}

const moveBits = 5

// levels holds the positions at each distance from the goals in four bytes each: the
// number of one in the level before, and a move.
type levels struct {
	phase *phase
	goals []position
	after []level
}

type level struct {
	members []uint32
	// The position that was asked for last. Neighbours mostly have the same parent.
	last     int
	position position
}

func (l *levels) add(members []uint32) { l.after = append(l.after, level{members: members, last: -1}) }

// count returns the size of the last level.
func (l *levels) count() int {
	if len(l.after) == 0 {
		return len(l.goals)
	}
	return len(l.after[len(l.after)-1].members)
}

func (l *levels) position(depth, i int) *position {
	if depth == 0 {
		return &l.goals[i]
	}
	at := &l.after[depth-1]
	if at.last != i {
		at.last = i
		l.phase.child(l.position(depth-1, int(at.members[i]>>moveBits)), int(at.members[i]%(1<<moveBits)), &at.position)
	}
	return &at.position
}
