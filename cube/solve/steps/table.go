package steps

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"
	"sync"
)

// state is where the stickers of the classes lie, each as class*places + place.
type state [maxPieces]uint16

const (
	maxPieces = 26
	keyCount  = 32 * places // a power of two above every entry of a state
)

// filter is a Bloom filter of hashes, with all the bits of one in the same word.
type filter []uint64

const (
	entriesPerWord = 5
	maxFilterBytes = 256 << 20
	// maxFrontier is the most states that are kept apart exactly. Beyond it,
	// nearly every sequence leads to a state of its own.
	maxFrontier = 1 << 14
)

func (f filter) word(hash uint64) *uint64 {
	i, _ := bits.Mul64(hash, uint64(len(f)))
	return &f[i]
}

func filterBits(hash uint64) uint64 { return 1<<(hash&63) | 1<<(hash>>6&63) | 1<<(hash>>12&63) }

func (f filter) add(hash uint64)          { *f.word(hash) |= filterBits(hash) }
func (f filter) mayHold(hash uint64) bool { return filterBits(hash)&^*f.word(hash) == 0 }

// table is the pruning table for patterns that share their classes.
//
// A state's hash is the sum of a random key for each class and place, so stickers
// of one class are alike, and a child's hash is had without making the child.
type table struct {
	generators Generators
	classes    []uint64
	pieces     int                    // entries of a state in use
	childKeys  []*[keyCount][4]uint64 // by generator, entry and turn

	growing  sync.Mutex
	filters  []filter        // by distance: every state that is at most so far from the goal
	known    map[uint64]bool // the hashes up to the frontier
	frontier []node
	beyond   int     // how far the filters reach past the frontier
	searched float64 // nodes, since the table last grew
}

type node struct {
	state state
	next  []int
}

func newTable(gs Generators, classes []uint64, patterns []pattern) *table {
	t := &table{generators: gs, known: map[uint64]bool{}}
	moved := gs.moved()
	for _, class := range classes {
		if slices.ContainsFunc(patterns, func(p pattern) bool { return p.placesOf(class)&moved != 0 }) {
			t.classes = append(t.classes, class)
			t.pieces += bits.OnesCount64(class)
		}
	}
	keys, rng := make([]uint64, len(t.classes)*places), rand.NewPCG(1, 2)
	for i := range keys {
		keys[i] = rng.Uint64()
	}
	for _, g := range gs.list {
		children := new([keyCount][4]uint64)
		for entry := range keys {
			for i := range g.turns {
				children[entry][i] = keys[g.turns[i].carry(uint16(entry))]
			}
		}
		t.childKeys = append(t.childKeys, children)
	}
	for _, p := range patterns {
		s, hash := t.stateOf(p.placesOf), uint64(0)
		for _, entry := range s[:t.pieces] {
			hash += keys[entry]
		}
		t.known[hash] = true
		t.frontier = append(t.frontier, node{s, gs.all()})
	}
	t.filters = []filter{t.filterOfKnown(0)}
	return t
}

func (t *turn) carry(entry uint16) uint16 {
	return entry&^(places-1) | uint16(t.carried[entry%places])
}

func (t *table) stateOf(placesOf func(class uint64) uint64) (s state) {
	entries := s[:0]
	for i, class := range t.classes {
		for rest := placesOf(class); rest != 0; rest &= rest - 1 {
			entries = append(entries, uint16(i*places+bits.TrailingZeros64(rest)))
		}
	}
	return s
}

func (t *table) read(position *permutation) state {
	where := position.inverse()
	return t.stateOf(func(class uint64) (found uint64) {
		for ; class != 0; class &= class - 1 {
			found |= 1 << where[bits.TrailingZeros64(class)]
		}
		return found
	})
}

func (t *table) child(s *state, by *turn) (child state) {
	for i, entry := range s[:t.pieces] {
		child[i] = by.carry(entry)
	}
	return child
}

// childHashes returns the hashes after each turn of a generator.
func (t *table) childHashes(s *state, generator int) [3]uint64 {
	var a, b, c uint64
	keys := t.childKeys[generator]
	for _, entry := range s[:t.pieces] {
		key := &keys[entry%keyCount]
		a, b, c = a+key[0], b+key[1], c+key[2]
	}
	return [3]uint64{a, b, c}
}

func (t *table) filterOfKnown(more float64) filter {
	const fewestWords = 512 // small filters may as well be nearly exact
	f := make(filter, (len(t.known)+int(more))/entriesPerWord+fewestWords)
	for hash := range t.known {
		f.add(hash)
	}
	return f
}

// prepare returns the filters for so many searches of a length. It first deepens
// the table for as long as that costs less than the searching, past and to come.
func (t *table) prepare(ctx context.Context, searches float64, length int) []filter {
	const exactCost = 8 // of a state that is kept, against one that is only hashed
	t.growing.Lock()
	defer t.growing.Unlock()
	for len(t.filters) < length && len(t.frontier) > 0 && ctx.Err() == nil {
		search := searches * t.generators.sequences(length-len(t.filters)+1)
		exact := t.beyond == 0 && len(t.frontier)*int(t.branching(1)) <= maxFrontier
		size := float64(len(t.frontier)) * t.branching(t.beyond+1)
		cost := size
		if exact {
			cost *= exactCost
		}
		if cost > search+t.searched || size/entriesPerWord*8 > maxFilterBytes {
			t.searched += search
			break
		}
		t.searched = 0
		if exact {
			t.advanceFrontier()
		} else {
			t.addFilter(ctx, size)
		}
	}
	return t.filters
}

// branching returns how many sequences of up to so many moves may follow a move.
func (t *table) branching(moves int) (count float64) {
	for length := range moves {
		count += t.generators.sequences(length+2) / t.generators.sequences(1)
	}
	return count
}

func (t *table) advanceFrontier() {
	var frontier []node
	for _, from := range t.frontier {
		for _, i := range from.next {
			g, hashes := &t.generators.list[i], t.childHashes(&from.state, i)
			for j := range g.turns {
				if !t.known[hashes[j]] {
					t.known[hashes[j]] = true
					frontier = append(frontier, node{t.child(&from.state, &g.turns[j]), g.next})
				}
			}
		}
	}
	t.frontier, t.filters = frontier, append(t.filters, t.filterOfKnown(0))
}

func (t *table) addFilter(ctx context.Context, size float64) {
	f := t.filterOfKnown(size)
	var hashes []uint64
	for i := range t.frontier {
		if ctx.Err() != nil {
			return
		}
		// Adding in a loop of its own lets the cache misses overlap.
		hashes = t.appendDescendants(hashes[:0], &t.frontier[i].state, t.frontier[i].next, t.beyond+1)
		for _, hash := range hashes {
			f.add(hash)
		}
	}
	t.beyond++
	t.filters = append(t.filters, f)
}

// appendDescendants adds the hash of every state up to so many moves on.
func (t *table) appendDescendants(hashes []uint64, s *state, next []int, moves int) []uint64 {
	for _, i := range next {
		g, children := &t.generators.list[i], t.childHashes(s, i)
		hashes = append(hashes, children[0], children[1], children[2])[:len(hashes)+len(g.turns)]
		for j := 0; moves > 1 && j < len(g.turns); j++ {
			child := t.child(s, &g.turns[j])
			hashes = t.appendDescendants(hashes, &child, g.next, moves-1)
		}
	}
	return hashes
}
