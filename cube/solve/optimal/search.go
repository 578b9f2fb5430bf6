package optimal

import (
	"context"
	"slices"

	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// Search looks for the solutions of one cube, one length at a time.
type Search struct {
	walks    []*walk
	openings []*opening
}

// NewSearch prepares a search on so many threads, from which the goal must be safe
// to use. Unless every solution is wanted, it skips those that mirror others.
func (t *Table) NewSearch(ctx context.Context, c cubie.Cube, goal coord.Goal, threads int, every bool) *Search {
	s := &Search{openings: []*opening{t.emptyOpening(c, every)}}
	for range coord.Threads(threads) {
		s.walks = append(s.walks, &walk{Table: t, ctx: ctx, goal: goal})
	}
	return s
}

// Length reports to the goal the solutions of exactly so many turns, if there is
// no shorter one. It returns the context's error. Once it has returned an error,
// or the goal's limit has fallen below the length, the search is over.
func (s *Search) Length(length int) error {
	sortOpenings(s.openings)
	first := s.walks[0]
	// The openings grow so as to end where the table begins to prune.
	growth := min(length-first.size.floor-3, longestOpening) - int(s.openings[0].length)
	for ; growth > 1; growth-- {
		s.openings = first.lengthen(s.openings)
	}
	share := 1
	if length-int(s.openings[0].length) <= first.size.floor+4 {
		share = litter / cubie.TurnCount // each has too few nodes to fill batches by itself
	}
	shares := slices.Collect(slices.Chunk(s.openings, share))
	err := coord.Spread(first.ctx, len(shares), len(s.walks), func(thread, i int) {
		if w := s.walks[thread]; w.goal.Limit() >= length {
			if growth > 0 { // only now, since a solution may come before its turn
				shares[i] = w.lengthen(shares[i])
			}
			w.length = length
			w.from(shares[i])
		}
	})
	s.openings = slices.Concat(shares...)
	return err
}
