package big

import (
	"slices"

	"cubist/cube"
	"cubist/cube/solve/search"
)

// position is the coordinates of a phase.
type position [10]uint32

// unusedWord is always 0.
const unusedWord = len(position{}) - 1

// part is one or two words of a position.
type part interface {
	// start reads the words from a cube.
	start(s *state, to *position)
	child(p *position, move int, to *position)
}

// phase is one link of a reduction, as a space for a beam. Its goal is the positions
// that the later phases' turns reach from a solved cube.
type phase struct {
	*geometry
	turns []turn
	after []search.MoveSet
	later search.MoveSet // among turns
	// endings are the turns that a solution may end with: the next phase makes the others itself.
	endings search.MoveSet
	solved  []state

	words  int
	parts  []part
	terms  []term
	tables []costTable
	// choices, if set, offers the positions that a cube may stand for, where the
	// goal leaves a choice. Those that would cost more than the cutoff may be left out.
	choices func(s *state, p *position, cutoff *int32, offer func())
}

// newPhase returns a phase without coordinates. On an even size, it may leave the
// cube in any rotation that passes the last test.
func newPhase(g *geometry, own, later func(turn) bool, leaves func(*rotation) bool) *phase {
	p := &phase{geometry: g, turns: g.turnsWhere(own), solved: g.solvedStates(leaves)}
	p.after = successors(p.turns)
	p.later = p.turnSet(later)
	p.endings = ^p.later
	return p
}

func (p *phase) turnSet(passes func(turn) bool) search.MoveSet {
	return search.MovesWhere(len(p.turns), func(move int) bool { return passes(p.turns[move]) })
}

func (p *phase) addWords(count int) (first int) {
	p.words += count
	return p.words - count
}

// keepsTurns reports whether a rotation leaves the phase the same turns.
func (p *phase) keepsTurns(r *rotation) bool {
	return !slices.ContainsFunc(p.turns, func(t turn) bool {
		face := r.face(t.face())
		if 2*t.depth() == p.size && !face.Positive() {
			face = face.Opposite()
		}
		return !slices.Contains(p.turns, t-3*turn(t.face())+3*turn(face))
	})
}

// face returns where the rotation takes a face.
func (r *rotation) face(f cube.Face) cube.Face {
	return faceOrder[r.to[4*slices.Index(faceOrder[:], f)]/4]
}

func (p *phase) start(s *state, to *position) {
	for _, part := range p.parts {
		part.start(s, to)
	}
}

func (p *phase) cost(at *position) (cost int32) {
	for _, term := range p.terms {
		cost += term.cost(at)
	}
	return cost
}

func (p *phase) addChildCosts(at *position, costs []int32, scratch *scratch) {
	for _, term := range p.terms {
		term.addChildCosts(at, costs, scratch)
	}
}

func (p *phase) child(at *position, move int, to *position) {
	for _, part := range p.parts {
		part.child(at, move, to)
	}
}

func (p *phase) hash(at *position) (hash uint64) {
	for word := 0; word < p.words; word += 2 {
		high := at[word+1]
		if word+1 == p.words {
			high = 0 // left over from another phase
		}
		hash = mix(hash, uint64(at[word])|uint64(high)<<32)
	}
	return hash
}

// closure returns a position for each key that some moves reach.
func closure[P any, K comparable](moves search.MoveSet, child func(P, int) P, key func(P) K, from ...P) []P {
	return search.Enumerate(moves, func(p P, move int) (P, bool) { return child(p, move), true }, key, from...).Examples
}
