package big

import (
	"sync"

	"cubist/cube"
)

// state is a cube as its orbits, by row and column of their kinds.
type state [3][4]orbit

func (s *state) at(kind orbitKind) *orbit { return &s[kind.row][kind.col] }

// belongs reports whether a sticker of an orbit is solved in a slot.
func (kind orbitKind) belongs(home, slot uint8) bool {
	return home == slot || kind.row > 0 && home/4 == slot/4
}

// wrong returns the slots of an orbit that are not solved.
func (s *state) wrong(kind orbitKind) (found uint32) {
	for slot, home := range s.at(kind) {
		if !kind.belongs(home, uint8(slot)) {
			found |= 1 << slot
		}
	}
	return found
}

// geometry is how the turns of one size move its orbits.
type geometry struct {
	size  int
	kinds []orbitKind
	// turns leaves out those of the D, L and B halves of an even size: but for a
	// rotation, they do what those of the other halves do.
	turns   []turn
	sources [maxTurns]state
	solved  state
}

var geometries = [cube.MaxSize + 1]func() *geometry{
	4: sync.OnceValue(func() *geometry { return newGeometry(4) }),
	5: sync.OnceValue(func() *geometry { return newGeometry(5) }),
	6: sync.OnceValue(func() *geometry { return newGeometry(6) }),
	7: sync.OnceValue(func() *geometry { return newGeometry(7) }),
}

func geometryOf(size int) *geometry { return geometries[size]() }

func newGeometry(size int) *geometry {
	g := &geometry{size: size}
	for row := range size / 2 {
		for col := min(row, 1); col < (size+1)/2; col++ {
			kind := orbitKind{row, col}
			g.kinds = append(g.kinds, kind)
			*g.solved.at(kind) = unmoved()
		}
	}
	for t := range turn(size / 2 * turnsPerDepth) {
		if 2*t.depth() < size || t.face().Positive() {
			g.turns = append(g.turns, t)
		}
		g.sources[t] = g.sourcesAfter(t.move(size))
	}
	return g
}

// sourcesAfter returns the slots from which a move brings the stickers.
func (g *geometry) sourcesAfter(move cube.Move) (sources state) {
	permutation := cube.Moves{move}.Permutation(g.size)
	for _, kind := range g.kinds {
		*sources.at(kind) = kind.sources(g.size, permutation)
	}
	return sources
}

// wingKinds returns the orbits of wings, the outer one first.
func (g *geometry) wingKinds() []orbitKind { return g.kinds[1 : g.size/2] }

func (g *geometry) even() bool { return g.size%2 == 0 }

func (g *geometry) turnsWhere(passes func(turn) bool) (turns []turn) {
	for _, t := range g.turns {
		if passes(t) {
			turns = append(turns, t)
		}
	}
	return turns
}

func (g *geometry) apply(s *state, t turn) { g.permute(s, &g.sources[t]) }

func (g *geometry) permute(s, sources *state) {
	for _, kind := range g.kinds {
		before := *s.at(kind)
		s.at(kind).setPermuted(&before, sources.at(kind))
	}
}

func (g *geometry) rotate(s *state, r *rotation) {
	if len(r.moves) == 0 {
		return
	}
	for _, kind := range g.kinds {
		*s.at(kind) = s.at(kind).permuted(&r.from)
	}
}

// conjugate rotates the cube and renames its colours to match, so that a solved
// cube stays as it is.
func (g *geometry) conjugate(s *state, r *rotation) {
	if len(r.moves) == 0 {
		return
	}
	g.rotate(s, r)
	for _, kind := range g.kinds {
		*s.at(kind) = r.to.permuted(s.at(kind))
	}
}

// solvedStates returns the solved cube in every way of holding it that passes a
// test. An odd size has one, since the middles of its faces never move.
func (g *geometry) solvedStates(passes func(*rotation) bool) (states []state) {
	if !g.even() {
		return []state{g.solved}
	}
	for _, r := range rotationsWhere(passes) {
		s := g.solved
		g.rotate(&s, r)
		states = append(states, s)
	}
	return states
}

// upright returns the rotation that brings the most of an even size's innermost
// centres to their own axes and then faces.
func (g *geometry) upright(s *state) (best *rotation) {
	all, most := rotations(), -1
	if !g.even() {
		return &all[0]
	}
	var scores [6][6]int // of each face, were it to become each other
	for slot, home := range s.at(g.kinds[len(g.kinds)-1]) {
		scores[slot/4][home/4] += slots + 2
		scores[slot/4][home/4^1] += slots + 1
	}
	for i := range all {
		to := &all[i].to
		score := scores[0][to[0]/4] + scores[1][to[4]/4] + scores[2][to[8]/4] + scores[3][to[12]/4] + scores[4][to[16]/4] + scores[5][to[20]/4]
		if score > most {
			best, most = &all[i], score
		}
	}
	return best
}
