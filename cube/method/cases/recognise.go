package cases

import (
	"slices"

	"cubist/cube"
	"cubist/cube/method/layers"
)

// Match is a case as it lies on a cube.
type Match struct {
	Case Case // the zero value if turning the top is all there is to do
	// PreAUF may hold a y on a 2x2. Only a set that finishes the cube has a PostAUF.
	PreAUF, PostAUF cube.Moves
	Algorithm       cube.Moves
}

// Moves returns all that solves the case, with turns of the top merged.
func (m Match) Moves() cube.Moves { return slices.Concat(m.PreAUF, m.Algorithm, m.PostAUF).Simplify() }

// Recognise returns the case that the cube shows, looking only at the pieces that
// the set is about. It fails if they are not where the set expects them, as for
// a pair with a piece in another slot.
func (s Set) Recognise(c cube.Cube) (Match, bool) {
	s.catalogued.Do(s.makeCatalogue)
	match, ok := s.catalogue[s.look(s.see(c))]
	return match, ok
}

// Done reports whether the set's step and all before it are finished. An AUF may be left.
func (s Set) Done(c cube.Cube) bool { return s.to.Reached(s.see(c)) }

// Finished reports whether the step that began at start is done, however the cube is now held.
// A set that finishes the cube needs its AUF too.
func (s Set) Finished(start, now cube.Cube) bool {
	if s.finishes() {
		return now.Solved()
	}
	return s.Done(s.heldLike(now, start))
}

func (st *step) finishes() bool { return st.to == solvedGoal || st.to == pocketGoal }

// see returns the view of a cube. Where centres are missing or may be turned, the
// corner at DBL says where the colours belong.
func (st *step) see(c cube.Cube) *layers.View {
	if st.size == layers.Size && !st.ignoresM {
		return layers.See(c)
	}
	wide := c
	if st.size < layers.Size {
		wide = cube.New(layers.Size)
		for sticker := range c.Len() {
			wide = wide.With(layers.Widen(st.size, sticker), c.At(sticker))
		}
	}
	for _, sticker := range layers.StickersOf(layers.PieceOf(cube.D, cube.B, cube.L)) {
		face, colour := layers.FaceAt(sticker), wide.At(sticker)
		if st.ignoresM && face == cube.L && colour != wide.At(centre(cube.L)) {
			return layers.See(c) // the left block is not on its centre
		}
		wide = wide.With(centre(face), colour).With(centre(face.Opposite()), colour.Opposite())
	}
	return layers.See(wide)
}

func centre(face cube.Face) int { return cube.Index(layers.Size, face, 1, 1) }

// firstHeldLike returns the first outcome, over the 24 rotations, whose colours belong where the other cube's do.
func (st *step) firstHeldLike(other cube.Cube, outcome func(rotation cube.Moves) cube.Cube) cube.Cube {
	scheme := st.see(other).Scheme()
	var fallback cube.Cube
	for _, rotation := range cube.Orientations(st.size) {
		c := outcome(rotation)
		view := st.see(c)
		if view.Scheme() != scheme {
			continue
		}
		if !st.ignoresM || view.Home().Holds(layers.DBL) {
			return c
		}
		fallback = c
	}
	return fallback
}

func (st *step) heldLike(c, other cube.Cube) cube.Cube {
	return st.firstHeldLike(other, func(rotation cube.Moves) cube.Cube { return c.Apply(rotation...) })
}

// undo returns a cube that the moves take to the given one, and that is held as it is.
func (st *step) undo(end cube.Cube, moves cube.Moves) cube.Cube {
	inverse := moves.Inverse()
	return st.firstHeldLike(end, func(rotation cube.Moves) cube.Cube { return end.Apply(rotation...).Apply(inverse...) })
}

// Moved returns the places of the top that a PLL algorithm changes, leaving aside
// a turn of the whole layer.
func (m Match) Moved() layers.Places {
	return top &^ layers.See(m.Case.leastMoved(cube.New(layers.Size))).Home()
}

// leastMoved returns the case's position with the colours round the top chosen so
// that the fewest pieces move. Among equals it takes what sheets show: as many
// corners as edges, as in the G perms, and else edges alone.
func (c Case) leastMoved(solved cube.Cube) (best cube.Cube) {
	if c.Algorithm == "" {
		return solved
	}
	var least []int
	moves := c.Moves()
	for _, auf := range c.Set.aufs() {
		position := c.Set.undo(solved.Apply(auf...), moves)
		away := c.Set.to.Solved & top &^ c.Set.see(position).Home()
		corners, edges := (away & layers.TopCorners).Len(), (away & layers.TopEdges).Len()
		if moved := []int{corners + edges, max(corners, edges), corners}; least == nil || slices.Compare(moved, least) < 0 {
			best, least = position, moved
		}
	}
	return best
}

// Diagram returns the position as a sheet should show it. Where the algorithm only
// moves the top's pieces, there is an arrow for each: from its top sticker to where that goes.
func (c Case) Diagram(solved cube.Cube) (position cube.Cube, arrows [][2]int) {
	position = c.Position(solved)
	if !c.Set.to.AnyAUF || c.Set.size != layers.Size || !(layers.Goal{Oriented: c.Set.to.Solved & top}).Reached(c.Set.see(position)) {
		return position, nil
	}
	position = c.leastMoved(solved)
	view := c.Set.see(position)
	for place := range (c.Set.to.Solved & top &^ view.Home()).Each {
		if home := view.In(place); home.Has(cube.U) {
			arrows = append(arrows, [2]int{layers.Sticker(place, cube.U), layers.Sticker(home, cube.U)})
		}
	}
	return position, arrows
}

// look is what a person sees of a case: for each sticker that matters, where it belongs.
type look [layers.Stickers]uint8

func (st *step) look(view *layers.View) (seen look) {
	about := layers.Goal{Solved: st.to.Solved &^ st.from.Solved, Oriented: st.to.Oriented}
	places := layers.Whole
	if st.size < layers.Size {
		places = layers.TopCorners | layers.BottomCorners
	}
	for place := range places.Each {
		piece := view.In(place)
		if !(about.Solved | about.Oriented).Holds(piece.Alone()) {
			continue
		}
		for _, sticker := range layers.StickersOf(place) {
			switch face := view.At(sticker); {
			case about.Solved.Holds(piece.Alone()):
				seen[sticker] = 1 + uint8(face)
			case about.Matters(piece, face):
				seen[sticker] = 1 + uint8(len(cube.Faces))
			}
		}
	}
	return seen
}

// makeCatalogue notes the shortest way to solve each look of the set.
func (s Set) makeCatalogue() {
	s.catalogue = map[look]Match{}
	solved := cube.New(s.size)
	for _, match := range s.Matches() {
		seen := s.look(s.see(s.undo(solved, match.Moves())))
		if !s.finishes() { // that turn is left for the next step
			match.PostAUF = nil
		}
		if known, ok := s.catalogue[seen]; !ok || len(match.Moves()) < len(known.Moves()) {
			s.catalogue[seen] = match
		}
	}
}

// aufs returns the turns of the top, the least effort first.
func (st *step) aufs() []cube.Moves {
	if st.from == (layers.Goal{}) { // the top is no layer apart
		return []cube.Moves{nil}
	}
	turn := cube.Turn(st.size, cube.U, 1)
	return []cube.Moves{nil, {turn}, {turn.Inverse()}, {turn.Times(2)}}
}

// preAUFs returns what may come before an algorithm. The bottom of a 2x2 may face the wrong way too.
func (st *step) preAUFs() []cube.Moves {
	all := st.aufs()
	if st != &egStep {
		return all
	}
	for _, quarters := range layers.Amounts[1:] {
		for _, auf := range st.aufs() {
			all = append(all, slices.Concat(cube.Moves{cube.Rotation(st.size, cube.Y, quarters)}, auf))
		}
	}
	return all
}

func (st *step) postAUFs() []cube.Moves {
	if !st.to.AnyAUF {
		return []cube.Moves{nil}
	}
	return st.aufs()
}

// Matches returns no case and then every case, each with every AUF that can matter.
func (s Set) Matches() (matches []Match) {
	pres, posts := s.preAUFs(), s.postAUFs()
	for _, c := range append([]Case{{}}, s.Cases()...) {
		algorithm := c.Moves()
		for _, pre := range pres {
			for _, post := range posts {
				matches = append(matches, Match{c, pre, post, algorithm})
			}
		}
	}
	return matches
}
