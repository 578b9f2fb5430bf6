package big

import (
	"context"
	"slices"

	"cubist/cube/solve/search"
)

// space is what a beam searches: positions with a cost, which is 0 at a goal.
type space[P any] interface {
	// addChildCosts adds the cost after each move to the list, parent by parent.
	addChildCosts(parents []opened[P], costs []int32, scratch *scratch)
	child(p *P, move int, to *P)
	hash(p *P) uint64
}

const (
	// costLimit is above every cost.
	costLimit = 1 << 13
	// batchSize is how many positions are expanded together.
	batchSize     = 32
	batchChildren = batchSize * maxTurns
)

// beam is a breadth-first search that keeps only the cheapest positions of each
// level. It expands a position once, but remembers every way in which it came to it,
// so that a few goals stand for many solutions.
type beam[P any] struct {
	space   space[P]
	after   []search.MoveSet
	width   int
	costs   [batchChildren]int32
	scratch scratch
	made    [batchSize]P
	hashes  [batchSize]uint64

	level      int
	open, next []opened[P]
	nodes      []node
	arcs       []arc
	goals      []int32
	seen       numbering

	// What is offered for the next level. Of the offers, quota are within the cutoff,
	// where there are that many.
	offers, sorted        []offer
	starts                []start[P]
	counts                [costLimit]int32
	cutoff, within, quota int32
}

type opened[P any] struct {
	position P
	node     int32
	moves    search.MoveSet
}

type node struct {
	lastArc int32
	level   int32 // at which it was first met
}

// arc is a way to a node: a move from another node, or being a start.
type arc struct {
	from    int32 // the node, or the start's label
	earlier int32 // the node's arc before this one, or -1
	move    uint8
	level   uint8 // of a start
}

const isStart = 255 // as a move

type offer struct {
	from int32 // in open, or in starts
	cost uint16
	move uint8
}

type start[P any] struct {
	position P
	label    int32
}

// reset readies the beam for a search.
func (b *beam[P]) reset(s space[P], after []search.MoveSet, width int) {
	b.space, b.after, b.width, b.level, b.quota = s, after, width, 0, int32(width+width/2)
	b.open, b.nodes, b.arcs, b.goals = b.open[:0], b.nodes[:0], b.arcs[:0], b.goals[:0]
	b.seen.reset(8 * width)
}

// advance makes the next level, of the children of this one and of the starts that
// offerStarts passes to [beam.offerStart].
func (b *beam[P]) advance(ctx context.Context, offerStarts func()) error {
	clear(b.counts[:])
	b.offers, b.starts, b.cutoff, b.within = b.offers[:0], b.starts[:0], costLimit-1, 0
	for first := 0; first < len(b.open) && ctx.Err() == nil; first += batchSize {
		b.expand(first, b.open[first:min(first+batchSize, len(b.open))])
	}
	offerStarts()
	b.admit()
	b.level++
	return ctx.Err()
}

func (b *beam[P]) expand(first int, parents []opened[P]) {
	moves := len(b.after)
	clear(b.costs[:len(parents)*moves])
	b.space.addChildCosts(parents, b.costs[:len(parents)*moves], &b.scratch)
	for i := range parents {
		costs, cutoff := b.costs[i*moves:][:moves], b.cutoff
		var cheap search.MoveSet
		for move, cost := range costs {
			cheap |= search.MoveSet(uint32(cost-cutoff-1)>>31) << (move & 63)
		}
		for rest := parents[i].moves & cheap; rest != 0; rest = rest.Rest() {
			b.offer(int32(first+i), uint8(rest.First()), costs[rest.First()])
		}
	}
}

func (b *beam[P]) offerStart(p *P, label, cost int32) {
	cost = min(cost, costLimit-1)
	if cost <= b.cutoff {
		b.offer(int32(len(b.starts)), isStart, cost)
		b.starts = append(b.starts, start[P]{*p, label})
	}
}

func (b *beam[P]) offer(from int32, move uint8, cost int32) {
	if cost > b.cutoff {
		return
	}
	b.offers = append(b.offers, offer{from, uint16(cost), move})
	b.counts[cost]++
	b.within++
	for b.within-b.counts[b.cutoff] >= b.quota {
		b.within -= b.counts[b.cutoff]
		b.cutoff--
	}
}

// sortOffers returns the offers within the cutoff, the cheapest first.
func (b *beam[P]) sortOffers() []offer {
	total := int32(0)
	for cost, count := range b.counts[:b.cutoff+1] {
		b.counts[cost] = total
		total += count
	}
	b.sorted = slices.Grow(b.sorted[:0], int(total))[:total]
	for _, o := range b.offers {
		if int32(o.cost) <= b.cutoff {
			b.sorted[b.counts[o.cost]] = o
			b.counts[o.cost]++
		}
	}
	return b.sorted
}

// admit fills the next level from the offers.
func (b *beam[P]) admit() {
	b.next = b.next[:0]
	used := 0
	for offers := range slices.Chunk(b.sortOffers(), batchSize) {
		if len(b.next) >= b.width {
			break
		}
		used += len(offers)
		// Loop by loop, so that the processor waits for the whole batch's memory at once.
		for i, o := range offers {
			if o.move == isStart {
				b.made[i] = b.starts[o.from].position
			} else {
				b.space.child(&b.open[o.from].position, int(o.move), &b.made[i])
			}
		}
		for i := range offers {
			b.hashes[i] = b.space.hash(&b.made[i])
		}
		b.seen.prefetch(b.hashes[:len(offers)])
		for i, o := range offers {
			b.arrive(o, &b.made[i], b.hashes[i])
		}
	}
	// Many offers are of positions met before. The next level will have about as many.
	b.quota = int32(min(b.width*(used+1)/(len(b.next)+1), 8*b.width) + b.width/4)
	b.open, b.next = b.next, b.open
}

// arrive notes an offer's way to a position, and opens the position if it is new.
func (b *beam[P]) arrive(o offer, p *P, hash uint64) {
	way, moves := arc{move: o.move, level: uint8(b.level)}, search.FirstMoves(len(b.after))
	if o.move == isStart {
		way.from = b.starts[o.from].label
	} else {
		way.from, moves = b.open[o.from].node, b.after[o.move]
	}
	at := b.seen.add(hash, int32(len(b.nodes)))
	if int(at) == len(b.nodes) {
		b.nodes, b.next = append(b.nodes, node{-1, int32(b.level)}), append(b.next, opened[P]{*p, at, moves})
		if o.cost == 0 {
			b.goals = append(b.goals, at)
		}
	}
	way.earlier, b.nodes[at].lastArc = b.nodes[at].lastArc, int32(len(b.arcs))
	b.arcs = append(b.arcs, way)
}

func (b *beam[P]) firstGoalLevel() int { return int(b.nodes[b.goals[0]].level) }

// solutions is [beam.waysTo] for every goal.
func (b *beam[P]) solutions(level int, endings search.MoveSet, found func(label int32, moves []uint8) bool) bool {
	return !slices.ContainsFunc(b.goals, func(goal int32) bool { return !b.waysTo(goal, level, endings, found) })
}

// waysTo calls found with each way that ends at a node at a level, and the label of its
// start, until that returns false. The slice is reused.
func (b *beam[P]) waysTo(end int32, level int, endings search.MoveSet, found func(label int32, moves []uint8) bool) bool {
	path := make([]uint8, level)
	mayComeAt := func(level int, move uint8) bool {
		if level == len(path) {
			return endings.Has(int(move))
		}
		return b.after[move].Has(int(path[level]))
	}
	var trace func(at int32, level int) bool
	trace = func(at int32, level int) bool {
		for i := b.nodes[at].lastArc; i >= 0; i = b.arcs[i].earlier {
			switch way := b.arcs[i]; {
			case way.move == isStart:
				if int(way.level) == level && !found(way.from, path[level:]) {
					return false
				}
			case int(b.nodes[way.from].level) < level && mayComeAt(level, way.move):
				path[level-1] = way.move
				if !trace(way.from, level-1) {
					return false
				}
			}
		}
		return true
	}
	return trace(end, level)
}
