package optimal

import (
	"context"
	"slices"

	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// Stats counts the work of a search.
type Stats struct{ Nodes, Lookups int }

// Search looks for the solutions of one cube, one length at a time.
type Search struct {
	walks      []*walk
	symmetries []cubie.Symmetry // of the cube, by which openings mirror each other
	openings   []*opening       // likeliest first
}

// opening is the first turns of a solution. Threads share a search by openings.
type opening struct {
	node
	turns  [longestOpening]cubie.Turn
	length uint8
	work   int32 // nodes that the table could not rule out, at the last length
}

const longestOpening = 4

// NewSearch prepares a search on so many threads, from which the goal must be safe
// to use. Unless every solution is wanted, it skips those that mirror others.
func (t *Table) NewSearch(ctx context.Context, c cubie.Cube, goal coord.Goal, threads int, every bool) *Search {
	empty := &opening{node: node{cube: c, first: coord.AllTurns, last: coord.AllTurns}}
	empty.sketches = t.sketches(c)
	for view, sk := range empty.sketches {
		empty.distances[view] = t.distance(sk)
	}
	s := &Search{openings: []*opening{empty}}
	for symmetry := cubie.Symmetry(1); symmetry < cubie.SymmetryCount && !every; symmetry++ {
		if symmetry.Cube(c) == c {
			s.symmetries = append(s.symmetries, symmetry)
		}
	}
	for range coord.Threads(threads) {
		s.walks = append(s.walks, &walk{Table: t, ctx: ctx, goal: goal})
	}
	return s
}

// lengthen puts a turn more on every opening, and keeps their order.
func (s *Search) lengthen() {
	w := s.walks[0]
	longer := make([]opening, 0, len(s.openings)*cubie.TurnCount*3/4+cubie.TurnCount)
	for openings := range slices.Chunk(s.openings, litter/cubie.TurnCount) {
		parents := w.levels[0][:0]
		for _, o := range openings {
			parents = append(parents, o.node)
			parents[len(parents)-1].open = starts | finishes
		}
		w.levels[0] = parents
		born, _ := w.expand(parents, 0, longest)
		for _, which := range w.sift(parents, born, longest) {
			c := &w.children[which]
			o := opening{turns: openings[c.parent].turns, length: openings[0].length + 1}
			o.turns[o.length-1] = c.turn
			o.raise(c, parents)
			longer = append(longer, o)
		}
	}
	s.openings = make([]*opening, len(longer))
	for i := range longer {
		s.openings[i] = &longer[i]
	}
	if s.symmetries != nil {
		s.skipMirrors()
	}
}

func (s *Search) skipMirrors() {
	seen := map[cubie.Cube]bool{}
	s.openings = slices.DeleteFunc(s.openings, func(o *opening) bool {
		if seen[o.cube] {
			return true
		}
		seen[o.cube] = true
		for _, symmetry := range s.symmetries {
			seen[symmetry.Cube(o.cube)] = true
		}
		o.first = coord.AllTurns &^ coord.FaceTurns(o.turn.Face()) // the usual order of opposite faces is not symmetric
		return false
	})
}

// Length reports to the goal the solutions of exactly so many turns, if there is
// no shorter one. It returns the context's error.
func (s *Search) Length(length int) error {
	// Where the table could rule out least, a solution was missed most narrowly.
	slices.SortStableFunc(s.openings, func(a, b *opening) int {
		return int(b.work)*a.first.Count() - int(a.work)*b.first.Count()
	})
	first := s.walks[0]
	for int(s.openings[0].length) < min(length-first.size.floor-3, longestOpening) {
		s.lengthen()
	}
	share := 1
	if length-int(s.openings[0].length) <= first.size.floor+4 {
		share = batch // each has too few nodes to fill batches by itself
	}
	shares := slices.Collect(slices.Chunk(s.openings, share))
	return coord.Spread(first.ctx, len(shares), len(s.walks), func(thread, i int) {
		if w := s.walks[thread]; w.goal.Limit() >= length {
			w.length = length
			w.from(shares[i])
		}
	})
}

// Stats returns the work so far.
func (s *Search) Stats() (sum Stats) {
	for _, w := range s.walks {
		sum = Stats{sum.Nodes + w.stats.Nodes, sum.Lookups + w.stats.Lookups}
	}
	return sum
}
