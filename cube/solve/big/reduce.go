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

// MostEffort returns the greatest effort whose search fits in about a gigabyte.
func MostEffort(size int) int { return UsualEffort * [...]int{4: 256, 5: 32, 6: 16, 7: 16}[size] }

// Reducer reduces cubes, from any number of goroutines. It holds, by size, the tables
// that [SizesNeeded] names.
type Reducer [cube.MaxSize + 1]*Tables

func (r *Reducer) phase(id phaseID) *phase { return r[id.maker().size].phases[id] }

// candidate is a cube after some phases.
type candidate struct {
	state  state
	length int

	before  *candidate
	hold    *rotation // of the cube before, for the turns
	turns   []turn
	upright *rotation // made after the turns
}

// reduction is the work on one cube.
type reduction struct {
	*geometry
	*workspace
	effort int
	slack  int // how many levels a beam goes on after its first solution
}

// workspace is memory that one reduction leaves to the next.
type workspace struct {
	beam   beam[position]
	starts []phaseStart
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

// Reduce returns the shortest ways that it finds to make a cube into a 3x3 that can be
// solved. There are none only if the context ends, or the cube fails [Check]. The time is
// in proportion to the effort.
func (r *Reducer) Reduce(ctx context.Context, c cube.Cube, effort int) (ways [][]Phase) {
	s, err := read(c)
	if err != nil {
		return nil
	}
	work := reduction{geometry: geometryOf(c.Size()), workspace: workspaces.Get().(*workspace), effort: effort, slack: 1}
	defer workspaces.Put(work.workspace)
	links := plan(c.Size())
	// A beam can lose its way, or leave the next phase nothing that it can use.
	for ; ways == nil && ctx.Err() == nil; work.effort, work.slack = 2*work.effort, work.slack+1 {
		candidates := []*candidate{{state: s}}
		for i := 0; i < len(links) && len(candidates) > 0; i++ {
			candidates = work.solve(ctx, &links[i], r.phase(links[i].phase), candidates)
		}
		for _, last := range candidates {
			if last.length == candidates[0].length {
				ways = append(ways, work.solution(links, last))
			}
		}
	}
	return ways
}

// solve returns the best candidates after one more phase, or none. They come and go
// shortest first.
func (r *reduction) solve(ctx context.Context, l *link, p *phase, from []*candidate) (found []*candidate) {
	wanted, seen, seed := max(l.handedOn*r.effort/UsualEffort, 1), map[uint64]bool{}, maphash.MakeSeed()
	tries := 4 * wanted // many solutions lead to the same cube
	keep := func(label int32, moves []uint8) bool {
		c := r.extend(l, p, from[int(label)/len(l.holds)], l.holds[int(label)%len(l.holds)], moves)
		if hash := maphash.Comparable(seed, c.state); !seen[hash] {
			seen[hash], found = true, append(found, c)
		}
		tries--
		return len(found) < wanted && tries > 0
	}
	if p.ownSearch != nil {
		p.ownSearch(ctx, r.startsOf(l, p, from), keep)
	} else {
		r.runBeam(ctx, l, p, r.startsOf(l, p, from), keep)
	}
	return found
}

func (r *reduction) startsOf(l *link, p *phase, from []*candidate) []phaseStart {
	r.starts = r.starts[:0]
	for _, c := range from {
		for _, hold := range l.holds {
			held := c.state
			r.conjugate(&held, hold)
			r.starts = append(r.starts, phaseStart{l.view(&held, p.geometry), c.length - from[0].length, int32(len(r.starts))})
		}
	}
	return r.starts
}

// mostLevels is where a phase's search is taken to be lost.
const mostLevels = 50

// runBeam runs the beam until it has solutions, or seems to be lost.
func (r *reduction) runBeam(ctx context.Context, l *link, p *phase, starts []phaseStart, found func(label int32, moves []uint8) bool) {
	const narrowest, longerBy = 64, 3
	b, width := &r.beam, max(l.width*r.effort/UsualEffort, narrowest)
	var at position
	offer := func() { b.offerStart(&at, starts[0].label, p.cost(&at)) }
	offerStarts := func() {
		for ; len(starts) > 0 && starts[0].level == b.level; starts = starts[1:] {
			p.start(&starts[0].state, &at)
			if p.choices != nil {
				p.choices(&starts[0].state, &at, offer)
			} else {
				offer()
			}
		}
	}
	b.reset(p, p.after, width)
	for len(b.goals) == 0 || b.level <= b.firstGoalLevel()+r.slack {
		if b.advance(ctx, offerStarts) != nil || b.level > mostLevels {
			return
		}
	}
	for level := b.firstGoalLevel(); level <= b.firstGoalLevel()+longerBy && b.solutions(level, p.endings, found); {
		level++
	}
}

// extend returns the candidate that a phase's solution makes of another.
func (r *reduction) extend(l *link, p *phase, before *candidate, hold *rotation, moves []uint8) *candidate {
	c := &candidate{state: before.state, length: before.length + len(moves), before: before, hold: hold, turns: make([]turn, len(moves))}
	r.conjugate(&c.state, hold)
	for i, move := range moves {
		c.turns[i] = l.turn(p.turns[move])
		r.apply(&c.state, c.turns[i])
	}
	c.upright = r.upright(&c.state)
	r.rotate(&c.state, c.upright)
	return c
}

// solution returns the moves that made a candidate, for the cube as it was first held.
func (r *reduction) solution(links []link, last *candidate) (phases []Phase) {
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
			face := faceOrder[held.from[4*faceNumber(t.face())]/4]
			*moves = append(*moves, cube.TurnLayers(r.size, face, 1, t.depth(), t.quarters()))
		}
		held.from = held.from.permuted(&c.upright.from)
	}
	return phases
}
