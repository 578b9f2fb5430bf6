package steps

import (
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

// table is the pruning table for patterns that share their classes.
//
// A state's hash is the sum of a random key for each class and place, so stickers
// of one class are alike, and a child's hash is had without making the child.
type table struct {
	generators Generators
	classes    []uint64
	pieces     int // entries of a state in use
	goals      []state
	keys       []uint64               // by entry
	childKeys  []*[keyCount][4]uint64 // by generator, entry and turn
	group      func() []symmetry      // that the coset hashes ignore
	cosetKeys  []*cosetKeys           // by generator; made with the first filter that needs them

	growing  sync.Mutex
	filters  []filter        // by distance: every state that is at most so far from the goal
	known    map[uint64]bool // the hashes up to the frontier
	inner    []node          // the states before the frontier
	frontier []node
	distinct []node  // those of the frontier that differ under the group
	plain    bool    // whether coset hashes are of no use here
	beyond   int     // how far the filters reach past the frontier
	searched float64 // nodes, since the table last grew
}

type node struct {
	state state
	next  []int
}

func newTable(gs Generators, classes []uint64, patterns []pattern) *table {
	t := &table{generators: gs, known: map[uint64]bool{}, plain: !gs.suitCosets()}
	t.group = sync.OnceValue(t.symmetries)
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
	t.keys = keys
	for _, g := range gs.list {
		children := new([keyCount][4]uint64)
		for entry := range keys {
			for i := range g.turns {
				children[entry][i] = keys[entry-entry%places+int(g.turns[i].carried[entry%places])]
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
		t.goals = append(t.goals, s)
		t.frontier = append(t.frontier, node{s, gs.all()})
	}
	t.filters = []filter{t.filterOfKnown(0)}
	return t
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

// move makes a turn. Like [childHashes], it is quicker when it is not inlined.
//
//go:noinline
func (t *table) move(to, from *state, by *turn) {
	carried := &by.carried
	for i, entry := range from[:t.pieces] {
		to[i] = entry&^(places-1) | uint16(carried[entry%places])
	}
}

// childHashes returns the hashes after each turn of a generator. Inlined, its sums
// would not stay in registers.
//
//go:noinline
func childHashes(entries []uint16, keys *[keyCount][4]uint64) (a, b, c uint64) {
	for _, entry := range entries {
		key := &keys[entry%keyCount]
		a, b, c = a+key[0], b+key[1], c+key[2]
	}
	return a, b, c
}

// appendHashes adds the hash, or the coset hashes, after each sequence of a length,
// in the order of [Generators.appendSequence].
func (t *table) appendHashes(hashes []uint64, s *state, next []int, length int, cosets bool) []uint64 {
	if length == 1 && cosets {
		return t.appendChildCosets(hashes, s, next)
	}
	if length == 1 {
		for _, i := range next {
			a, b, c := childHashes(s[:t.pieces], t.childKeys[i])
			hashes = append(hashes, a, b, c)[:len(hashes)+len(t.generators.list[i].turns)]
		}
		return hashes
	}
	var child state
	for _, i := range next {
		g := &t.generators.list[i]
		for j := range g.turns {
			t.move(&child, s, &g.turns[j])
			hashes = t.appendHashes(hashes, &child, g.next, length-1, cosets)
		}
	}
	return hashes
}
