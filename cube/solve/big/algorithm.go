package big

import (
	"slices"

	"cubist/cube"
	"cubist/cube/solve/search"
)

// algorithm is moves that change few pieces. They may be slices.
type algorithm struct {
	moves  cube.Moves
	length int // in plain turns
}

// layerMoves is how any layers of one size move its orbits.
type layerMoves struct {
	*geometry
	sourcesOf map[cube.Move]*state
	// setups holds the sequences of each length: of outer and wide turns up to two, then of outer turns.
	setups [4][]cube.Moves
}

func newLayerMoves(g *geometry) *layerMoves {
	l := &layerMoves{geometry: g, sourcesOf: map[cube.Move]*state{}}
	var turns []turn
	for t := range turn(g.size / 2 * turnsPerDepth) {
		turns = append(turns, t)
	}
	l.setups = [...][]cube.Moves{{nil}, g.sequences(turns, 1), g.sequences(turns, 2), g.sequences(turns[:turnsPerDepth], 3)}
	return l
}

// sequences returns those of some turns that have a length, and in which none merge.
func (g *geometry) sequences(turns []turn, length int) (all []cube.Moves) {
	after := successors(turns)
	var extend func(moves cube.Moves, next search.MoveSet)
	extend = func(moves cube.Moves, next search.MoveSet) {
		if len(moves) == length {
			all = append(all, slices.Clone(moves))
			return
		}
		for ; next != 0; next = next.Rest() {
			extend(append(moves, turns[next.First()].move(g.size)), after[next.First()])
		}
	}
	extend(nil, search.FirstMoves(len(turns)))
	return all
}

// effect returns the slots from which a move brings the stickers.
func (l *layerMoves) effect(move cube.Move) *state {
	if l.sourcesOf[move] == nil {
		l.sourcesOf[move] = new(l.sourcesAfter(move))
	}
	return l.sourcesOf[move]
}

// moved returns an orbit after some moves.
func (l *layerMoves) moved(o orbit, kind orbitKind, moves cube.Moves) orbit {
	for _, move := range moves {
		o = o.permuted(l.effect(move).at(kind))
	}
	return o
}

// after returns a cube after some moves.
func (l *layerMoves) after(s state, moves cube.Moves) state {
	for _, move := range moves {
		l.permute(&s, l.effect(move))
	}
	return s
}

// conjugate returns the algorithm that makes a setup, then some moves, and undoes the setup.
func (l *layerMoves) conjugate(setup, moves cube.Moves) algorithm {
	all := slices.Concat(setup, moves, setup.Inverse())
	return algorithm{all, plainLength(l.size, all)}
}
