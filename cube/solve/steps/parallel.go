package steps

import (
	"context"
	"runtime"
	"slices"
	"sync"
)

// splitDepth is the length of the openings that threads share out.
const splitDepth = 2

// threadsFor returns how many threads pay for themselves on so many nodes.
func threadsFor(nodes float64) int {
	const fewestEach = 100_000
	return int(max(1, min(nodes/fewestEach, float64(runtime.GOMAXPROCS(0)))))
}

// inParallel searches each opening on some thread, and hands on their paths in the
// order of a single search.
func (s *search) inParallel(start *state, first []int, length, threads int) bool {
	const mostWaiting = 256 // paths of an opening that is ahead of the one being handed on
	ctx, cancel := context.WithCancel(s.ctx)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer cancel()

	paths := make([]chan []*turn, int(s.generators.count(first, splitDepth)))
	openings := make(chan int, len(paths))
	for i := range paths {
		paths[i] = make(chan []*turn, mostWaiting)
		openings <- i
	}
	close(openings)
	for range threads {
		workers.Go(func() {
			own := search{table: s.table, ctx: ctx, filters: s.filters}
			for i := range openings {
				own.path, own.open = s.generators.appendSequence(own.path[:0], first, splitDepth, i), own.open[:0]
				own.found = func(path []*turn) bool {
					select {
					case paths[i] <- slices.Clone(path):
						return true
					case <-ctx.Done():
						return false
					}
				}
				own.descendBy(*start, own.path, own.lastGenerator().next, length-splitDepth)
				close(paths[i])
			}
		})
	}
	for _, opening := range paths {
		for path := range opening {
			if ctx.Err() != nil || !s.found(path) {
				return false
			}
		}
	}
	return ctx.Err() == nil
}
