package optimal

import (
	"context"
	"slices"

	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
	"cubist/cube/solve/twophase"
)

// Stats counts the work of a search.
type Stats struct{ Nodes, Lookups, Endgames int }

// Search looks for the solutions of one cube, one length at a time.
type Search struct {
	walks    []*walk
	openings []opening
}

// opening is the first turns of a solution. Threads share a search by openings.
type opening struct {
	turns []cubie.Turn
	cube  cubie.Cube
	next  coord.Turns
	work  int // at the length before
}

const openingLength = 2

// NewSearch prepares a search on so many threads, from which the goal must be safe
// to use. Unless every solution is wanted, it skips those that mirror others.
func (t *Table) NewSearch(ctx context.Context, c cubie.Cube, goal twophase.Goal, threads int, every bool) *Search {
	s := &Search{openings: openings(c, every)}
	for range coord.Threads(threads) {
		s.walks = append(s.walks, &walk{Table: t, ctx: ctx, goal: goal, endgame: twophase.BuiltIn()})
	}
	return s
}

func openings(c cubie.Cube, every bool) []opening {
	var symmetries []cubie.Symmetry
	for s := cubie.Symmetry(1); s < cubie.SymmetryCount && !every; s++ {
		if s.Cube(c) == c {
			symmetries = append(symmetries, s)
		}
	}
	all := []opening{{cube: c, next: coord.AllTurns}}
	for range openingLength + min(len(symmetries), 1) {
		var longer []opening
		seen := map[cubie.Cube]bool{}
		for _, o := range all {
			for turns := o.next; turns != 0; turns = turns.Rest() {
				t := turns.First()
				next := opening{turns: append(slices.Clip(o.turns), t), cube: o.cube.Apply(t), next: coord.After(t)}
				if seen[next.cube] {
					continue
				}
				seen[next.cube] = true
				for _, s := range symmetries {
					seen[s.Cube(next.cube)] = true
					next.next = coord.AllTurns &^ coord.FaceTurns(t.Face()) // the usual order of opposite faces is not symmetric
				}
				longer = append(longer, next)
			}
		}
		all = longer
	}
	return all
}

// Length reports to the goal the solutions of exactly so many turns, of which
// there must be more than three and no shorter one. It returns the context's error.
func (s *Search) Length(length int) error {
	// Openings that the table could rule out least are the likeliest to succeed.
	slices.SortStableFunc(s.openings, func(a, b opening) int { return b.work - a.work })
	return coord.Spread(s.walks[0].ctx, len(s.openings), len(s.walks), func(thread, i int) {
		w, o := s.walks[thread], &s.openings[i]
		if w.goal.Limit() >= length {
			before := w.stats.Nodes
			w.length = length
			w.from(o)
			o.work = (w.stats.Nodes - before) / o.next.Count()
		}
	})
}

// Stats returns the work so far.
func (s *Search) Stats() (sum Stats) {
	for _, w := range s.walks {
		sum = Stats{sum.Nodes + w.stats.Nodes, sum.Lookups + w.stats.Lookups, sum.Endgames + w.stats.Endgames}
	}
	return sum
}
