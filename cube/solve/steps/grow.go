package steps

import (
	"context"
	"maps"
	"slices"
	"sync"
)

const (
	// maxFrontier is the most states that are kept apart exactly. Beyond it, nearly
	// every sequence leads to a state of its own.
	maxFrontier = 1 << 14
	// maxPlain is the size of filter above which coset hashes pay.
	maxPlain = 1 << 20
)

func (t *table) filterOfKnown(more float64) filter {
	f := newFilter(float64(len(t.known))+more, false)
	f.add(slices.Collect(maps.Keys(t.known))...)
	return f
}

// prepare returns the filters for so many searches of a length. It first deepens
// the table for as long as that costs less than the searching, past and to come.
func (t *table) prepare(ctx context.Context, searches float64, length int) []filter {
	const (
		exactCost = 8   // of a state that is kept, against one that is only hashed
		withNext  = 1.5 // a longer search is likely to follow this one
		// Past so many states every write misses the cache, and a search that deep
		// mostly meets its first way early.
		maxCached, uncachedCost = 4 << 20, 6
	)
	t.growing.Lock()
	defer t.growing.Unlock()
	for len(t.filters) < min(length, MaxLength-1) && len(t.frontier) > 0 && ctx.Err() == nil {
		search := searches * t.generators.sequences(length-len(t.filters)+1) * float64(t.filters[len(t.filters)-1].hashesPerState())
		exact := t.beyond == 0 && float64(len(t.frontier))*t.branching(1) <= maxFrontier
		size := float64(len(t.frontier)) * t.branching(t.beyond+1)
		cost, cosets := size, size > maxPlain && !t.plain && t.inner != nil
		switch {
		case exact:
			cost *= exactCost
		case cosets:
			states := float64(len(t.known)) + float64(len(t.frontier))*t.branching(t.beyond)/float64(len(t.group()))
			size, cost = (axes-1)*states, axes*states
			if states > maxCached {
				cost *= uncachedCost
			}
		}
		if cost > t.searched+withNext*search || filterBytes(size) > maxFilterBytes {
			t.searched += search
			break
		}
		t.searched = 0
		if exact {
			t.advanceFrontier()
		} else {
			t.addFilter(ctx, size, cosets)
		}
	}
	return t.filters
}

// branching returns how many sequences of up to so many moves may follow a move.
func (t *table) branching(moves int) (count float64) {
	for length := range moves {
		count += t.generators.sequences(length+2) / t.generators.sequences(1)
	}
	return count
}

func (t *table) advanceFrontier() {
	var frontier []node
	var hashes []uint64
	var path []*turn
	for _, from := range t.frontier {
		hashes = t.appendHashes(hashes[:0], &from.state, from.next, 1, false)
		for i, hash := range hashes {
			if t.known[hash] {
				continue
			}
			t.known[hash] = true
			path = t.generators.appendSequence(path[:0], from.next, 1, i)
			child := node{next: t.generators.list[path[0].generator].next}
			t.move(&child.state, &from.state, path[0])
			frontier = append(frontier, child)
		}
	}
	t.inner, t.frontier = append(t.inner, t.frontier...), frontier
	t.filters = append(t.filters, t.filterOfKnown(0))
}

func (t *table) addFilter(ctx context.Context, size float64, cosets bool) {
	var f filter
	if cosets {
		f = t.cosetFilter(ctx, size)
	} else {
		f = t.filterOfKnown(size)
		t.fill(ctx, f, t.frontier, t.beyond+1)
	}
	switch {
	case ctx.Err() != nil:
	case cosets && !t.prunes(f):
		t.plain = true
	default:
		t.beyond++
		t.filters = append(t.filters, f)
	}
}

// cosetFilter returns a filter with the coset hashes of the states that the last one holds.
func (t *table) cosetFilter(ctx context.Context, size float64) filter {
	if t.cosetKeys == nil {
		t.makeCosetKeys()
		t.distinct = t.representatives()
	}
	f := newFilter(size, true)
	for _, from := range t.inner {
		f.add(t.appendChildCosets(nil, &from.state, from.next)...)
	}
	t.fill(ctx, f, t.distinct, t.beyond)
	return f
}

// fill adds to a filter the states that are from one to so many turns past some nodes.
func (t *table) fill(ctx context.Context, f filter, nodes []node, turns int) {
	var workers sync.WaitGroup
	var adding sync.Mutex // hashing goes on meanwhile
	threads := threadsFor(float64(len(nodes)) * t.branching(turns))
	for first := range threads {
		workers.Go(func() {
			var hashes []uint64
			for i := first; i < len(nodes) && ctx.Err() == nil; i += threads {
				for length := 1; length <= turns; length++ {
					hashes = t.appendHashes(hashes, &nodes[i].state, nodes[i].next, length, f.cosets)
				}
				if len(hashes) > 8*maxBatch || i+threads >= len(nodes) {
					if f.cosets {
						hashes = withoutOwnAxis(hashes)
					}
					adding.Lock()
					f.add(hashes...)
					adding.Unlock()
					hashes = hashes[:0]
				}
			}
		})
	}
	workers.Wait()
}
