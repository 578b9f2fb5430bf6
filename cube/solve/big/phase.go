package big

import (
	"context"
	"slices"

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

// phase is a goal, the turns that may reach it, and what a search needs to find them.
// The goal is the positions that the later phases' turns reach from a solved cube.
type phase struct {
	*geometry
	data  *storage
	turns []turn
	after []search.MoveSet
	later search.MoveSet // among turns
	// endings are the turns that a solution may end with: the next phase makes the others itself.
	endings search.MoveSet
	solved  []state

	words int
	parts []part
	terms []term
	// symmetries starts with the one that changes nothing.
	symmetries []symmetry
	// choices, if set, sets the position to each that a cube may stand for, and offers it.
	choices func(s *state, at *position, offer func())
	// ownSearch, if set, takes the place of a beam. It calls found with solutions,
	// shortest first, until that returns false.
	ownSearch func(ctx context.Context, starts []phaseStart, found func(label int32, moves []uint8) bool)
}

// phaseStart is a cube as a phase sees it.
type phaseStart struct {
	state state
	level int   // how much longer its way was than the first's
	label int32 // by which the search tells where a solution starts
}

// newPhase returns a phase without coordinates. On an even size, it may leave the
// cube in any rotation that passes the last test.
func newPhase(g *geometry, data *storage, own, later func(turn) bool, leaves func(*rotation) bool) *phase {
	p := &phase{geometry: g, data: data, turns: g.turnsWhere(own), solved: g.solvedStates(leaves)}
	p.after = successors(p.turns)
	p.symmetries = []symmetry{p.moveImages(0)}
	p.later = p.turnSet(later)
	p.endings = ^p.later
	return p
}

func (p *phase) allTurns() search.MoveSet { return search.FirstMoves(len(p.turns)) }

func (p *phase) turnSet(passes func(turn) bool) search.MoveSet {
	return search.MovesWhere(len(p.turns), func(move int) bool { return passes(p.turns[move]) })
}

func (p *phase) addWords(count int) (first int) {
	p.words += count
	return p.words - count
}

// moveOf returns the phase's number for a turn, or for one that differs from it by a
// rotation. It is -1 for a turn that the phase lacks.
func (p *phase) moveOf(t turn) int {
	if 2*t.depth() == p.size && !t.face().Positive() {
		t = t.on(t.face().Opposite())
	}
	return slices.Index(p.turns, t)
}

// inverses returns the move that undoes each.
func (p *phase) inverses() (moves []int) {
	for _, t := range p.turns {
		moves = append(moves, p.moveOf(t.inverse()))
	}
	return moves
}

// keepsTurns reports whether a rotation leaves the phase the same turns.
func (p *phase) keepsTurns(r *rotation) bool {
	return !slices.ContainsFunc(p.turns, func(t turn) bool { return p.moveOf(t.on(r.face(t.face()))) < 0 })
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

func (p *phase) addChildCosts(parents []opened[position], costs []int32, scratch *scratch) {
	for _, term := range p.terms {
		term.addChildCosts(parents, costs, scratch)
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
