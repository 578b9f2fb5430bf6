package solve

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
	"cubist/cube/solve/optimal"
	"cubist/cube/solve/subgroup"
	"cubist/cube/solve/twophase"
)

// proof closes the bounds of one cube. It is the goal of every search for it.
type proof struct {
	ProofOptions
	solver *Solver
	size   int
	cube   cubie.Cube
	enough int // a length that will do without being the shortest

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
	if lower := min(length+1, len(p.best[0])); lower > p.lower {
		p.lower = lower
		p.changed()
	}
}

func (p *proof) changed() {
	limit := len(p.best[0]) - 1
	if limit < max(p.lower, p.enough) || p.Max > 0 && p.lower > p.Max {
		limit = -1
	}
	p.limit.Store(int64(limit))
	if p.Report != nil {
		p.Report(p.bounds())
	}
}

func (p *proof) open() bool { return p.Limit() >= 0 }

// startListing reports whether all solutions are wanted and their length known.
func (p *proof) startListing() bool {
	if p.listing = p.All && p.lower == len(p.best[0]); p.listing {
		p.limit.Store(int64(p.lower))
	}
	return p.listing
}

func (p *proof) pocket() {
	p.Found(subgroup.Pocket().Solve(p.cube, 0))
	p.exhausted(len(p.best[0]))
	if p.startListing() {
		subgroup.Pocket().Solutions(p.cube, p.lower, func(turns []cubie.Turn) bool {
			p.Found(turns)
			return true
		})
	}
}

const (
	// tableFrom is the length from which the optimal solver's table is worth opening.
	tableFrom = 13
	// lead is how many rounds the two-phase search stays behind the length that
	// the table is searching. Such a round costs a fraction of that search, and
	// spares it whenever it finds a solution of that length.
	lead = 4
)

func (p *proof) run(ctx context.Context) error {
	// A first solution takes a moment, and is there to show however soon the context ends.
	first, _ := p.solver.within(context.WithoutCancel(ctx), p.cube, GodsNumber+2, 0)
	p.Found(first)

	var deep *optimal.Search
	for round := 0; p.open(); {
		var err error
		if deep == nil && p.lower >= tableFrom {
			deep = p.deepSearch(ctx, false)
		}
		switch length := p.lower; {
		case deep != nil && round > length-lead:
			if err = deep.Length(length); err == nil {
				p.exhausted(length)
			}
		case deep == nil && length > WithoutTable && p.enough == 0:
			err = ErrNeedsTable
		default:
			parts := twophase.Parts(round)
			if round >= WithoutTable-1 && deep == nil && p.enough == 0 {
				parts = twophase.ProvingParts
			}
			if err = p.round(ctx, round, parts); err == nil {
				p.exhausted(round + 1)
				round++
			}
		}
		if err != nil && p.open() {
			return err
		}
	}
	if p.startListing() {
		return p.list(ctx)
	}
	return nil
}

// deepSearch returns nil without the table.
func (p *proof) deepSearch(ctx context.Context, every bool) *optimal.Search {
	if p.solver.Optimal != nil {
		if table := p.solver.Optimal(); table != nil {
			return table.NewSearch(ctx, p.cube, p, p.Threads, every)
		}
	}
	return nil
}

// round runs the first parts of a round of the two-phase search.
func (p *proof) round(ctx context.Context, round, parts int) error {
	const sharedFrom = 10 // earlier rounds are over before a thread has started
	threads, tables := p.Threads, p.solver.twoPhase()
	if round < sharedFrom {
		threads = 1
	}
	return coord.Spread(ctx, parts, threads, func(_, part int) {
		search := tables.NewSearch(ctx, p.cube, p)
		defer search.Close()
		search.Part(round, part)
	})
}

func (p *proof) list(ctx context.Context) error {
	if p.lower >= tableFrom {
		if deep := p.deepSearch(ctx, true); deep != nil {
			return deep.Length(p.lower)
		}
	}
	if p.lower > WithoutTable {
		return ErrNeedsTable
	}
	for round := range p.lower {
		if err := p.round(ctx, round, twophase.ProvingParts); err != nil {
			return err
		}
	}
	return nil
}
