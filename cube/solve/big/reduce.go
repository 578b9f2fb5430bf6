package big

import (
	"context"
	"hash/maphash"
	"slices"
	"sync"

	"cubist/cube"
)

// Phase is a named part of a solution.
type Phase struct {
	Name  string
	Moves cube.Moves
}

// UsualEffort is the effort that [Reducer.Reduce] is tuned for.
const UsualEffort = 16

// MostEffort returns the effort for which a size's search takes some 500 MB.
func MostEffort(size int) int { return UsualEffort * [...]int{4: 128, 5: 128, 6: 32, 7: 32}[size] }

// Reducer reduces cubes, from any number of goroutines. It holds, by size, the tables
// that [SizesNeeded] names.
type Reducer [cube.MaxSize + 1]*Tables

// candidate is a cube after some phases.
type candidate struct {
	state  state
	length int

	before *candidate
	hold   *rotation // of the cube before, for the turns
	turns  []turn
	// upright was made after the turns.
	upright *rotation
}

// reduction is the work on one cube.
type reduction struct {
	*geometry
	beam   *beam[position]
	effort int
	slack  int // beyond each link's own
}

var beams = sync.Pool{New: func() any { return new(beam[position]) }}

// Reduce returns ways to make a cube into a 3x3 that can be solved, shortest first.
// The time is in proportion to the effort, and twice as much saves about a move.
func (r *Reducer) Reduce(ctx context.Context, c cube.Cube, effort int) ([][]Phase, error) {
	s, err := read(c)
	if err != nil {
		return nil, err
	}
	work := reduction{geometry: geometryOf(c.Size()), beam: beams.Get().(*beam[position]), effort: effort}
	defer beams.Put(work.beam)
	links := plan(c.Size())
	// A beam can lose its way, or leave the next phase nothing that it can use.
	for ; ctx.Err() == nil; work.effort, work.slack = 2*work.effort, work.slack+1 {
		candidates := []*candidate{{state: s}}
		for i := 0; i < len(links) && len(candidates) > 0; i++ {
			candidates = work.solve(ctx, &links[i], r[links[i].size].phases[links[i].phase], candidates)
		}
		var ways [][]Phase
		for _, last := range candidates {
			ways = append(ways, work.phases(links, last))
		}
		if ways != nil {
			return ways, nil
		}
	}
	return nil, ctx.Err()
}

// solve returns the best candidates after one more phase, or none. They come and go
// shortest first.
func (r *reduction) solve(ctx context.Context, l *link, p *phase, from []*candidate) []*candidate {
	const narrowest = 64
	if err := r.search(ctx, l, p, from, max(l.width*r.effort/UsualEffort, narrowest)); err != nil || len(r.beam.goals) == 0 {
		return nil
	}
	return r.collect(l, p, from)
}

// search runs the beam until it has solutions, or seems to be lost.
func (r *reduction) search(ctx context.Context, l *link, p *phase, from []*candidate, width int) error {
	const mostLevels = 50
	b, next := r.beam, 0
	offerStarts := func() {
		for ; next < len(from) && from[next].length-from[0].length == b.level; next++ {
			for i, hold := range l.holds {
				held := from[next].state
				r.conjugate(&held, hold)
				r.offerStarts(p, l.view(&held, p.geometry), int32(next*len(l.holds)+i))
			}
		}
	}
	b.reset(p, p.after, width)
	for b.level < mostLevels && (len(b.goals) == 0 || b.level <= b.firstGoalLevel()+l.slack+r.slack) {
		if err := b.advance(ctx, offerStarts); err != nil {
			return err
		}
	}
	return nil
}

func (r *reduction) offerStarts(p *phase, s state, label int32) {
	var at position
	offer := func() { r.beam.offerStart(&at, label, p.cost(&at)) }
	p.start(&s, &at)
	if p.choices == nil {
		offer()
	} else {
		p.choices(&s, &at, &r.beam.cutoff, offer)
	}
}

// collect returns the candidates that the beam's shortest solutions make.
func (r *reduction) collect(l *link, p *phase, from []*candidate) (found []*candidate) {
	const longerBy = 3
	wanted, seen, seed := max(l.passes*r.effort/UsualEffort, 1), map[uint64]bool{}, maphash.MakeSeed()
	tries := 4 * wanted
	keep := func(label int32, moves []uint8) bool {
		before := from[int(label)/len(l.holds)]
		c := &candidate{state: before.state, length: before.length + len(moves), before: before, hold: l.holds[int(label)%len(l.holds)]}
		r.conjugate(&c.state, c.hold)
		c.turns = make([]turn, len(moves))
		for i, move := range moves {
			c.turns[i] = l.turn(p.turns[move])
			r.apply(&c.state, c.turns[i])
		}
		c.upright = r.upright(&c.state)
		r.rotate(&c.state, c.upright)
		if hash := maphash.Comparable(seed, c.state); !seen[hash] {
			seen[hash], found = true, append(found, c)
		}
		tries--
		return len(found) < wanted && tries > 0
	}
	shortest := r.beam.firstGoalLevel()
	for level := shortest; level <= shortest+longerBy && r.beam.solutions(level, p.endings, keep); {
		level++
	}
	return found
}

// phases returns the moves that made a candidate, for the cube as it was first held.
func (r *reduction) phases(links []link, last *candidate) (phases []Phase) {
	var chain []*candidate
	for c := last; c.before != nil; c = c.before {
		chain = append(chain, c)
	}
	slices.Reverse(chain)
	held := rotations()[0]
	for i, c := range chain {
		if i == 0 || links[i].name != links[i-1].name {
			phases = append(phases, Phase{Name: links[i].name})
		}
		held.from = held.from.permuted(&c.hold.from)
		moves := &phases[len(phases)-1].Moves
		for _, t := range c.turns {
			face := faceOrder[held.from[4*slices.Index(faceOrder[:], t.face())]/4]
			*moves = append(*moves, cube.TurnLayers(r.size, face, 1, t.depth(), t.quarters()))
		}
		held.from = held.from.permuted(&c.upright.from)
	}
	return phases
}
