package solve

import (
	"slices"
	"sync"
	"sync/atomic"

	"cubist/cube/cubie"
)

// proof closes the bounds of one cube. It is the goal of every search for it.
type proof struct {
	ProofOptions
	solver *Solver
	size   int
	cube   cubie.Cube
	// content says that any solution within Max will do, and that the search is to
	// go on without a cached table, however long it takes.
	content bool

	limit   atomic.Int64
	mutex   sync.Mutex
	lower   int
	best    [][]cubie.Turn // the shortest so far; several, sorted, while listing
	listing bool           // all solutions of the proven length
}

func (p *proof) bounds() Bounds { return Bounds{Lower: p.lower, Best: cubie.Moves(p.size, p.best[0])} }

func (p *proof) Limit() int { return int(p.limit.Load()) }

func (p *proof) Found(solution []cubie.Turn) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.listing {
		if at, known := slices.BinarySearchFunc(p.best, solution, slices.Compare); !known {
			p.best = slices.Insert(p.best, at, slices.Clone(solution))
		}
	} else if p.best == nil || len(solution) < len(p.best[0]) {
		p.best = [][]cubie.Turn{slices.Clone(solution)}
		p.changed()
	}
}

// exhausted notes that every solution up to a length has been seen.
func (p *proof) exhausted(length int) {
	if p.best == nil {
		p.lower = max(p.lower, length+1)
	} else if lower := min(length+1, len(p.best[0])); lower > p.lower {
		p.lower = lower
		p.changed()
	}
}

func (p *proof) changed() {
	limit := len(p.best[0]) - 1
	content := p.content && limit < p.Max
	if p.Max > 0 {
		limit = min(limit, p.Max)
	}
	if limit < p.lower || content {
		limit = -1
	}
	p.limit.Store(int64(limit))
	if p.Report != nil {
		p.Report(p.bounds())
	}
}

func (p *proof) open() bool { return p.Limit() >= 0 }

func (p *proof) pastMax() bool { return p.Max > 0 && p.lower > p.Max }

// startListing reports whether all solutions are wanted and their length known.
func (p *proof) startListing() bool {
	p.listing = p.All && p.lower == len(p.best[0]) && !p.pastMax()
	if p.listing {
		p.limit.Store(int64(p.lower))
	}
	return p.listing
}

func (p *proof) pocket() {
	p.Found(Pocket().Solve(p.cube, 0))
	p.exhausted(len(p.best[0]))
	if p.startListing() {
		Pocket().Solutions(p.cube, p.lower, func(turns []cubie.Turn) bool {
			p.Found(turns)
			return true
		})
	}
}
