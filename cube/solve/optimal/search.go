package optimal

import (
	"context"
	"slices"

	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// Search looks for the solutions of one cube, one length at a time.
type Search struct {
	threads  []*depthFirst
	prefixes []*prefix
}

// NewSearch prepares a search on so many threads, from which the goal must be safe
// to use. Unless every solution is wanted, it skips those that mirror others.
func (t *Table) NewSearch(ctx context.Context, c cubie.Cube, goal coord.Goal, threads int, every bool) *Search {
	s := &Search{prefixes: []*prefix{t.emptyPrefix(c, every)}}
	for range coord.Threads(threads) {
		s.threads = append(s.threads, &depthFirst{Table: t, ctx: ctx, goal: goal})
	}
	return s
}

// Length reports to the goal the solutions of exactly so many turns, if there is
// no shorter one. It returns the context's error. Once it has returned an error,
// or the goal's limit has fallen below the length, the search is over.
func (s *Search) Length(length int) error {
	sortPrefixes(s.prefixes)
	first := s.threads[0]
	// The prefixes grow so as to end where the table begins to prune.
	growth := min(length-first.size.base-3, longestPrefix) - int(s.prefixes[0].length)
	for ; growth > 1; growth-- {
		s.prefixes = first.lengthen(s.prefixes)
	}
	share := 1
	if length-int(s.prefixes[0].length) <= first.size.base+4 {
		share = maxChildren / cubie.TurnCount // each has too few nodes to fill batches by itself
	}
	shares := slices.Collect(slices.Chunk(s.prefixes, share))
	err := coord.Parallel(first.ctx, len(shares), len(s.threads), func(thread, i int) {
		if w := s.threads[thread]; w.goal.Limit() >= length {
			if growth > 0 { // only now, since a solution may come before its turn
				shares[i] = w.lengthen(shares[i])
			}
			w.length = length
			w.from(shares[i])
		}
	})
	s.prefixes = slices.Concat(shares...)
	return err
}
