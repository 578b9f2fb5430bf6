package twophase

import (
	"context"
	"slices"

	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// Build fills in tables of this set, in zeroed memory of [Set.Size] bytes, on
// every core. It reports progress, from 0 to 1, from one goroutine at a time.
func (set Set) Build(ctx context.Context, data []byte, progress func(done float64)) error {
	t := set.Open(data)
	stabilisers := deriveMoveTables(new(moveTables))
	type job struct{ phase, togo int }
	var jobs []job
	for p, filters := range t.filters {
		for togo := 1; togo < len(filters); togo++ {
			jobs = append(jobs, job{p, togo})
		}
	}
	size := func(j job) int { return len(t.filters[j.phase][j.togo]) }
	slices.SortStableFunc(jobs, func(a, b job) int { return size(b) - size(a) })
	meter := coord.NewMeter(float64(set.lines()), progress)
	return coord.Parallel(ctx, len(jobs), 0, func(_, i int) {
		j := jobs[i]
		b := builder{moveTables: t.moveTables, pruningFilter: t.filters[j.phase][j.togo], stabilisers: stabilisers[j.phase]}
		b.depthFirst = depthFirst{phase: t.phases()[j.phase], visit: b.visit}
		b.fill(ctx, j.togo, meter)
	})
}

// builder fills one filter by walking backwards from the goal: each turn that
// leads away from it, once undone, is a good turn.
type builder struct {
	depthFirst
	*moveTables
	pruningFilter pruningFilter
	stabilisers   [][]cubie.Symmetry
	// Phase 1 wants sequences of an exact length, and phase 2 those up to it.
	shorterToo bool

	good    [levelSize]coord.Turns // for the probes that are waiting to be added
	waiting int
}

// seedDepth is how far from the goal the builder removes symmetric duplicates. Nearly
// all that arise, arise by then.
const seedDepth = 4

func (b *builder) fill(ctx context.Context, length int, meter *coord.Meter) {
	seeds := []node{b.phase.goal()}
	_, b.shorterToo = b.phase.(phase2)
	if b.shorterToo {
		b.add(&seeds[0], b.phase.turns()) // so that a search that arrives early is seen
	}
	depth := min(seedDepth, length)
	for togo := length - 1; togo >= length-depth; togo-- {
		seeds = b.nextSeeds(seeds, togo)
	}
	for i := 0; i < len(seeds) && ctx.Err() == nil; i++ {
		b.from(seeds[i:i+1], length-depth)
		meter.Add(float64(len(b.pruningFilter)) / float64(len(seeds)))
	}
	b.flush()
}

// nextSeeds goes one turn further, and keeps one of each set of symmetric duplicates.
func (b *builder) nextSeeds(seeds []node, togo int) (next []node) {
	type variant struct {
		key  uint32
		back coord.Turns
	}
	seen := map[variant]bool{}
	children := make([]node, cubie.TurnCount)
	for i := range seeds {
		made, _ := b.phase.expand(seeds[i:i+1], 0, children)
		for _, n := range children[:made] {
			if togo == 0 || b.shorterToo {
				b.add(&n, 1<<n.turn.Inverse())
			}
			face := coord.FaceTurns(n.turn.Face())
			if seen[variant{n.key, b.images[n.symmetry].of(face)}] {
				continue
			}
			for _, s := range b.stabilisers[b.phase.class(&n)] {
				key, back := b.mirror(&n, s, face)
				seen[variant{key, back}] = true
			}
			// The usual order of opposite faces is not symmetric, so allow both.
			n.turns = b.phase.turns() &^ b.images[n.symmetry].of(face)
			next = append(next, n)
		}
	}
	return next
}

func (b *builder) visit(nodes []node, depth, togo int) bool {
	if depth == 0 || togo > 0 && !b.shorterToo {
		return true
	}
	for i := range nodes {
		n := &nodes[i]
		back := coord.Turns(1) << n.turn.Inverse()
		if before := b.levels[depth-1][n.parent].turn; before.Face() == n.turn.Face().Opposite() {
			back |= 1 << before.Inverse() // either can be undone first
		}
		b.add(n, back)
	}
	return true
}

// mirror returns a node's key, and some turns, by a further symmetry.
func (b *builder) mirror(n *node, s cubie.Symmetry, turns coord.Turns) (uint32, coord.Turns) {
	return b.phase.otherKey(n, s), b.images[b.images[n.symmetry].then[s]].of(turns)
}

// add records good turns under every key by which a search may ask for them.
func (b *builder) add(n *node, good coord.Turns) {
	for _, s := range b.stabilisers[b.phase.class(n)] {
		key, turns := b.mirror(n, s, good)
		b.probes[b.waiting].line, b.probes[b.waiting].window = b.pruningFilter.locate(key)
		b.good[b.waiting] = turns
		b.waiting++
		if b.waiting == levelSize {
			b.flush()
		}
	}
}

func (b *builder) flush() {
	b.pruningFilter.fetch(b.probes[:b.waiting])
	for i, p := range b.probes[:b.waiting] {
		b.pruningFilter[p.line].add(p.window, b.good[i])
	}
	b.waiting = 0
}
