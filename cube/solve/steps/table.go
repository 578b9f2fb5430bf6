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

// maxFrontier is the most states that are kept apart exactly. Beyond it, nearly
// every sequence leads to a state of its own.
const maxFrontier = 1 << 14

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

// appendHashes adds the hash after each sequence of a length, in the order of [Generators.appendSequence].
func (t *table) appendHashes(hashes []uint64, s *state, next []int, length int) []uint64 {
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
			hashes = t.appendHashes(hashes, &child, g.next, length-1)
		}
	}
	return hashes
}

func (t *table) filterOfKnown(more float64) filter {
	f := newFilter(len(t.known) + int(more))
	for hash := range t.known {
		f.add(hash)
	}
	return f
}

// prepare returns the filters for so many searches of a length. It first deepens
// the table for as long as that costs less than the searching, past and to come.
func (t *table) prepare(ctx context.Context, searches float64, length int) []filter {
	const (
		exactCost = 8   // of a state that is kept, against one that is only hashed
		withNext  = 1.5 // a longer search is likely to follow this one
	)
	t.growing.Lock()
	defer t.growing.Unlock()
	for len(t.filters) < min(length, MaxLength-1) && len(t.frontier) > 0 && ctx.Err() == nil {
		search := searches * t.generators.sequences(length-len(t.filters)+1)
		exact := t.beyond == 0 && float64(len(t.frontier))*t.branching(1) <= maxFrontier
		size := float64(len(t.frontier)) * t.branching(t.beyond+1)
		cost := size
		if exact {
			cost *= exactCost
		}
		if cost > t.searched+withNext*search || filterBytes(size) > maxFilterBytes {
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
	var hashes []uint64
	var path []*turn
	for _, from := range t.frontier {
		hashes = t.appendHashes(hashes[:0], &from.state, from.next, 1)
		for i, hash := range hashes {
			if t.known[hash] {
				continue
			}
			t.known[hash] = true
			path = t.generators.appendSequence(path[:0], from.next, 1, i)
			child := node{next: t.generators.list[path[0].generator].next}
			t.move(&child.state, &from.state, path[0])
			frontier = append(frontier, child)
		}
	}
	t.frontier, t.filters = frontier, append(t.filters, t.filterOfKnown(0))
}

func (t *table) addFilter(ctx context.Context, size float64) {
	f := t.filterOfKnown(size)
	var workers sync.WaitGroup
	var adding sync.Mutex // hashing takes most of the time, and goes on meanwhile
	threads := threadsFor(size)
	for first := range threads {
		workers.Go(func() {
			var hashes []uint64
			for i := first; i < len(t.frontier) && ctx.Err() == nil; i += threads {
				for length := 1; length <= t.beyond+1; length++ {
					hashes = t.appendHashes(hashes, &t.frontier[i].state, t.frontier[i].next, length)
				}
				if len(hashes) > 8*maxBatch || i+threads >= len(t.frontier) {
					adding.Lock()
					f.add(hashes...)
					adding.Unlock()
					hashes = hashes[:0]
				}
			}
		})
	}
	workers.Wait()
	if ctx.Err() == nil {
		t.beyond++
		t.filters = append(t.filters, f)
	}
}
