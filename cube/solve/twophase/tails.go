package twophase

import (
	"context"
	"slices"

	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// tailTable holds every phase 1 of up to [tailLength] turns, by the key from which it starts.
// One look at it spares as many steps through filters.
//
// Two kinds are left out. A last turn can go either way, so only one way is kept. And a half
// turn just before a last turn of the opposite face is left to phase 2.
type tailTable struct {
	tails  []tail   // bucket by bucket, and in each the shortest first
	starts []uint32 // of each bucket, and the end of the last
}

const (
	tailLength = 7
	mostTails  = 1 << 21 // there are 2,070,817
	bucketBits = 19
	tailBytes  = 8*mostTails + 4*(1<<bucketBits+1)

	// hasTail stands in a filter among the turns of a position that is in the [tailTable].
	hasTail coord.Turns = 1 << cubie.TurnCount
)

// tail is a key, and above it the turns, first turn lowest. Each is stored plus 1.
type tail uint64

const keyBits, turnBits = classAt + 8, 5

func (t tail) key() uint32           { return uint32(t % (1 << keyBits)) }
func (t tail) longerThan(n int) bool { return n < 0 || t>>(keyBits+turnBits*n) != 0 }

// turn returns the turn after so many.
func (t tail) turn(after int) cubie.Turn {
	return cubie.Turn((t>>((keyBits+turnBits*after)%64) - 1) % (1 << turnBits))
}

func bucket(key uint32) uint32 { return key * 0x9e3779b1 >> (32 - bucketBits) }

// locate writes where each node's bucket starts and ends, and fetches it.
func (tt *tailTable) locate(nodes []node, bounds []uint32) {
	for i := range nodes {
		b := bucket(nodes[i].key)
		bounds[2*i], bounds[2*i+1] = tt.starts[b], tt.starts[b+1]
	}
	coord.Fetch(tt.tails, bounds[:2*len(nodes)])
}

// build walks back from the goal. It keeps the sequences that end where the twist represents
// its class, since a search asks for no others.
func (tt *tailTable) build(ctx context.Context, st *moveTables, stabilisers [][]cubie.Symmetry) {
	p, found := phase1{st}, make([]tail, 0, mostTails)
	w := &depthFirst{phase: p, batch: batch}
	w.visit = func(nodes []node, depth, _ int) bool {
		for i := range nodes {
			n := &nodes[i]
			if depth == 1 {
				n.turns &^= 1 << st.images[n.symmetry].to[cubie.NewTurn(n.turn.Face().Opposite(), 2)]
			}
			if slices.Contains(stabilisers[p.class(n)], n.symmetry) {
				var turns [tailLength]cubie.Turn
				var t tail
				w.path(n, turns[:depth])
				for _, turn := range turns[:depth] {
					t = t<<turnBits | tail(turn.Inverse()+1)
				}
				found = append(found, t<<keyBits|tail(p.otherKey(n, n.symmetry.Inverse())))
			}
		}
		return ctx.Err() == nil
	}
	goal := p.goal()
	goal.turns = clockwiseExits
	w.from([]node{goal}, tailLength)
	tt.store(found)
}

func (tt *tailTable) store(tails []tail) {
	slices.Sort(tails) // shortest first
	for _, t := range tails {
		tt.starts[bucket(t.key())]++
	}
	for b := 1; b < len(tt.starts); b++ {
		tt.starts[b] += tt.starts[b-1]
	}
	for _, t := range slices.Backward(tails) {
		start := &tt.starts[bucket(t.key())]
		*start--
		tt.tails[*start] = t
	}
}

// mark notes in a filter which positions have a tail.
func (tt *tailTable) mark(f pruningFilter) {
	for _, t := range tt.tails[:tt.starts[len(tt.starts)-1]] {
		start, w := f.locate(t.key())
		f.line(start).add(w, hasTail)
	}
}
