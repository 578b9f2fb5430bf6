package big

import (
	"sync"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/solve/search"
)

// turn is an outer or wide turn: 18 for each depth, numbered as the 3x3's are.
type turn uint8

const (
	turnsPerDepth = 18
	maxTurns      = 3 * turnsPerDepth
)

func (t turn) depth() int      { return int(t/turnsPerDepth) + 1 }
func (t turn) face() cube.Face { return cube.Face(t % turnsPerDepth / 3) }
func (t turn) quarters() int   { return int(t%3) + 1 }
func (t turn) inverse() turn   { return t + 2 - t%3*2 }
func (t turn) half() bool      { return t.quarters() == 2 }

// image returns what a symmetry makes of the turn.
func (t turn) image(s cubie.Symmetry) turn {
	return t - t%turnsPerDepth + turn(s.Turn(cubie.Turn(t%turnsPerDepth)))
}

// on returns the same turn of another face.
func (t turn) on(face cube.Face) turn { return t - 3*turn(t.face()) + 3*turn(face) }

func (t turn) move(size int) cube.Move {
	return cube.TurnLayers(size, t.face(), 1, t.depth(), t.quarters())
}

// successors returns the turns worth trying after each, by their places in the list.
func successors(turns []turn) []search.MoveSet {
	return search.Successors(len(turns),
		func(i int) int { return int(turns[i] / 3) },
		func(i, j int) bool { return turns[i].face().Axis() == turns[j].face().Axis() })
}

// state is a cube as its orbits, by row and column of their places.
type state [3][4]orbit

func (s *state) at(p place) *orbit { return &s[p.row][p.col] }

// geometry is how the turns of one size move its orbits.
type geometry struct {
	size   int
	places []place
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
			p := place{row, col}
			g.places = append(g.places, p)
			*g.solved.at(p) = unmoved()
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
	for _, p := range g.places {
		*sources.at(p) = p.sources(g.size, permutation)
	}
	return sources
}

// wingPlaces returns the orbits of wings, the outer one first.
func (g *geometry) wingPlaces() []place { return g.places[1 : g.size/2] }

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
	for _, p := range g.places {
		before := *s.at(p)
		s.at(p).setPermuted(&before, sources.at(p))
	}
}

func (g *geometry) rotate(s *state, r *rotation) {
	if len(r.moves) == 0 {
		return
	}
	for _, p := range g.places {
		*s.at(p) = s.at(p).permuted(&r.from)
	}
}

// conjugate rotates the cube and renames its colours to match, so that a solved
// cube stays as it is.
func (g *geometry) conjugate(s *state, r *rotation) {
	if len(r.moves) == 0 {
		return
	}
	g.rotate(s, r)
	for _, p := range g.places {
		*s.at(p) = r.to.permuted(s.at(p))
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
	for slot, home := range s.at(g.places[len(g.places)-1]) {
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
