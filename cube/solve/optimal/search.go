package optimal

import (
	"context"
	"slices"

	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// Search looks for the solutions of one cube, one length at a time.
type Search struct {
	table    *Table
	every    bool
	threads  []*depthFirst
	prefixes []*prefix
	empty    prefix
}

// NewSearch prepares a search on so many threads, from which the goal must be safe
// to use. Unless every solution is wanted, it skips those that mirror others.
// [Search.Close] hands its memory on to the next.
func (t *Table) NewSearch(ctx context.Context, c cubie.Cube, goal coord.Goal, threads int, every bool) *Search {
	s, ok := t.searches.Get().(*Search)
	if !ok || len(s.threads) != coord.Threads(threads) {
		s = &Search{table: t}
		for range coord.Threads(threads) {
			s.threads = append(s.threads, &depthFirst{Table: t, wanted: make([]uint32, 0, 2*maxLookups)})
		}
	}
	for _, w := range s.threads {
		w.ctx, w.goal, w.nodes, w.lookups, w.used, w.runless = ctx, goal, 0, 0, 0, 0
	}
	s.every, s.empty = every, prefix{node: s.threads[0].root(c)}
	s.prefixes = append(s.prefixes[:0], &s.empty)
	return s
}

// Close ends the search.
func (s *Search) Close() { s.table.searches.Put(s) }

// SkipRuns leaves out, from now on, the solutions with a run within so many turns of either end.
func (s *Search) SkipRuns(turns int) {
	if turns < s.threads[0].runless { // the prefixes lack some that are now wanted
		s.prefixes = append(s.prefixes[:0], &s.empty)
	}
	for _, w := range s.threads {
		w.runless = turns
	}
}

// Length reports to the goal the solutions of exactly so many turns, if there is
// no shorter one. It returns the context's error. Once it has returned an error,
// or the goal's limit has fallen below the length, the search is over.
func (s *Search) Length(length int) error {
	sortPrefixes(s.prefixes)
	first := s.threads[0]
	// The prefixes grow so as to end where the table begins to prune.
	growth := min(length-first.size.base-3, longestPrefix) - int(s.prefixes[0].length)
	if growth > 0 && s.prefixes[0].length == 0 && !s.every {
		s.empty.findSymmetries()
	}
	for ; growth > 1; growth-- {
		s.prefixes = first.lengthen(s.prefixes)
	}
	share := 1
	if length-int(s.prefixes[0].length) <= first.size.base+4 {
		share = 16 // each has too few nodes to fill batches by itself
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
