package twophase

import (
	"context"
	"sort"

	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// Build fills in tables of this set, in zeroed memory of [Set.Size] bytes, on
// every core. It reports progress, from 0 to 1, from one goroutine at a time.
func (set Set) Build(ctx context.Context, data []byte, progress func(done float64)) error {
	t := set.Open(data)
	stabilisers := deriveMoveTables(new(moveTables))
	meter := coord.NewMeter(float64(set.Size()), progress)
	type job struct {
		bytes int
		do    func()
	}
	var jobs []job
	for p, filters := range t.filters {
		for togo, filter := range filters {
			if len(filter) > 0 {
				jobs = append(jobs, job{filter.bytes(), func() {
					b := builder{moveTables: t.moveTables, pruningFilter: filter, stabilisers: stabilisers[p]}
					b.depthFirst = depthFirst{phase: t.phases()[p], batch: batch, visit: b.visit}
					b.fill(ctx, togo, meter)
				}})
			}
		}
	}
	if t.hasTails() {
		jobs = append(jobs, job{tailBytes, func() {
			t.tails.build(ctx, t.moveTables, stabilisers[0])
			meter.Add(tailBytes)
		}})
	}
	sort.SliceStable(jobs, func(i, j int) bool { return jobs[i].bytes > jobs[j].bytes })
	err := coord.Parallel(ctx, len(jobs), 0, func(_, i int) { jobs[i].do() })
	if err == nil && t.hasTails() {
		t.tails.mark(t.filters[0][tailLength+1])
	}
	return err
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
		meter.Add(float64(b.pruningFilter.bytes()) / float64(len(seeds)))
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
		b.probes.starts[b.waiting], b.probes.windows[b.waiting] = b.pruningFilter.locate(key)
		b.good[b.waiting] = turns
		b.waiting++
		if b.waiting == levelSize {
			b.flush()
		}
	}
}

func (b *builder) flush() {
	coord.Fetch(b.pruningFilter, b.probes.starts[:b.waiting])
	for i, good := range b.good[:b.waiting] {
		b.pruningFilter.line(b.probes.starts[i]).add(b.probes.windows[i], good)
	}
	b.waiting = 0
}
