package cases

import (
	"slices"
	"sync"

	"cubist/cube"
	"cubist/cube/method/layers"
)

// Match is a case as it lies on a cube.
type Match struct {
	Case          Case       // the zero value if turning the top is all there is to do
	Before, After cube.Moves // turns of the top; only PLL has one after
	Algorithm     cube.Moves
}

// Moves returns all that solves the case, with turns of the top merged.
func (m Match) Moves() cube.Moves { return slices.Concat(m.Before, m.Algorithm, m.After).Simplify() }

// Recognise returns the case that the cube shows, looking only at the pieces that
// the set is about. It fails if they are not where the set expects them, as for
// a pair with a piece in another slot.
func (s Set) Recognise(c cube.Cube) (Match, bool) {
	match, ok := catalogues[s]()[s.look(layers.See(c))]
	return match, ok
}

// Done reports whether the set's step and all before it are finished. For PLL, a
// turn of the top may be left.
func (s Set) Done(c cube.Cube) bool {
	view := layers.See(c)
	if !view.Home().Holds(layers.TwoLayers(cube.D)) {
		return false
	}
	match, ok := catalogues[s]()[s.look(view)]
	return ok && match.Case == Case{}
}

// Moved returns the places of the top that a PLL algorithm changes, leaving aside
// a turn of the whole layer.
func (m Match) Moved() layers.Places {
	top := layers.Edges(cube.U) | layers.Corners(cube.U)
	moved := top
	for _, amount := range layers.Amounts {
		start := cube.New(layers.Size).Apply(layers.Turn(cube.U, amount)...).Apply(m.Algorithm.Inverse()...)
		if away := top &^ layers.See(start).Home(); away.Len() < moved.Len() {
			moved = away
		}
	}
	return moved
}

// look is what a person sees of a case, as a number.
type look uint64

func (s Set) look(view *layers.View) (seen look) {
	if s == F2L {
		corner := view.Find(layers.PieceOf(cube.D, cube.F, cube.R), cube.D)
		edge := view.Find(layers.PieceOf(cube.F, cube.R), cube.F)
		return look(corner*layers.Stickers + edge)
	}
	places := layers.Edges(cube.U) | layers.Corners(cube.U)
	switch s {
	case OLLEdges:
		places = layers.Edges(cube.U)
	case PLLCorners:
		places = layers.Corners(cube.U)
	}
	for place := range places.Each {
		for _, sticker := range layers.StickersOf(place) {
			belongs := view.At(sticker)
			if (s == OLL || s == OLLEdges) && belongs != cube.U {
				belongs = cube.D // only the top colour counts
			}
			seen = seen*6 + look(belongs)
		}
	}
	return seen
}

var catalogues = func() (all [setCount]func() map[look]Match) {
	for set := range setCount {
		all[set] = sync.OnceValue(set.catalogue)
	}
	return all
}()

// catalogue returns the shortest way to solve each look of the set.
func (s Set) catalogue() map[look]Match {
	catalogue := map[look]Match{}
	for _, match := range s.Matches() {
		seen := s.look(layers.See(cube.New(layers.Size).Apply(match.Moves().Inverse()...)))
		if s == PLLCorners { // any turn of the top may be left for the second look
			match.After = nil
		}
		if known, ok := catalogue[seen]; !ok || len(match.Moves()) < len(known.Moves()) {
			catalogue[seen] = match
		}
	}
	return catalogue
}

// Matches returns no case and then every case, each with every turn of the top that can matter.
func (s Set) Matches() (matches []Match) {
	afters := layers.Amounts[:1]
	if s == PLL || s == PLLCorners {
		afters = layers.Amounts[:]
	}
	for _, c := range append([]Case{{}}, s.Cases()...) {
		algorithm := c.Moves()
		for _, before := range layers.Amounts {
			for _, after := range afters {
				matches = append(matches, Match{c, layers.Turn(cube.U, before), layers.Turn(cube.U, after), algorithm})
			}
		}
	}
	return matches
}
