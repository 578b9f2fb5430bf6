package solve

import (
	"context"
	"sync/atomic"

	"cubist/cube/solve/coord"
	"cubist/cube/solve/optimal"
	"cubist/cube/solve/twophase"
)

const (
	// Until a table of the optimal solver is at hand, the two-phase search does the
	// proving. These are the lengths from which one is worth opening, and making.
	openTableFrom, makeTableFrom = 13, 14
	// lead is how many rounds the two-phase search then stays behind the length that
	// the table is searching. Such a round costs a fraction of that search, and
	// spares it whenever it finds a solution of that length.
	lead = 4
)

// run rules out one length after another, until the bounds meet.
func (p *proof) run(ctx context.Context) error {
	p.searchNear(ctx)
	table, cached := p.solver.openTable()
	var deep *optimal.Search
	if cached && p.open() {
		deep = table.NewSearch(ctx, p.cube, p, p.Threads, false)
		p.searchDirectly(deep)
	}
	if p.best == nil {
		p.Found(p.solver.promptly(ctx, p.cube, 0))
		p.exhausted(twophase.AlwaysShortest)
	}

	round := twophase.AlwaysShortest
	if table == nil {
		table, cached = p.table(ctx, p.lower)
	}
	for table == nil && p.open() && ctx.Err() == nil {
		if p.round(ctx, round, true) {
			p.exhausted(round + 1)
			round++
			table, cached = p.table(ctx, p.lower)
		} else {
			table, cached = p.table(ctx, makeTableFrom)
		}
	}
	behind := lead
	if table != nil && deep == nil && p.open() {
		deep = table.NewSearch(ctx, p.cube, p, p.Threads, false)
	}
	if table != nil && table.Size() == optimal.Huge() {
		behind++ // its search is that much faster
	}
	for p.open() && ctx.Err() == nil {
		switch length := p.lower; {
		case round <= length-behind:
			p.round(ctx, round, false)
			round++
		case length > WithoutTable && !cached && !p.content:
			p.reachGodsNumber(ctx)
			return ErrNeedsTable
		case deep.Length(length) == nil:
			p.exhausted(length)
		}
	}
	if p.open() {
		return ctx.Err()
	}
	if p.startListing() {
		return p.list(ctx)
	}
	return nil
}

// directLength is the length up to which a solution is looked for directly. That is over
// sooner than the search for a first solution of any length.
const directLength = 13

// searchNear runs the first rounds of the two-phase search for short solutions only.
func (p *proof) searchNear(ctx context.Context) {
	const rounds = 9 // beyond these, the table is quicker
	p.limit.Store(directLength)
	search := p.solver.twoPhase().NewSearch(ctx, p.cube, p)
	defer search.Close()
	search.Budget = twophase.ProvingParts * twophase.UsualWork(rounds)
	for round := 0; round < rounds && p.open(); round++ {
		for part := range twophase.ProvingParts {
			search.Part(round, part)
		}
		if search.Spent() || ctx.Err() != nil {
			return
		}
		p.exhausted(round + 1)
	}
}

// searchDirectly goes on with the table, until it has any solution.
func (p *proof) searchDirectly(deep *optimal.Search) {
	for p.best == nil && p.lower <= directLength && !p.pastMax() && deep.Length(p.lower) == nil {
		p.exhausted(p.lower)
	}
}

// reachGodsNumber makes sure that a proof which stops short leaves no longer
// solution than [Solver.Solve] would give.
func (p *proof) reachGodsNumber(ctx context.Context) {
	if turns, err := p.solver.short(ctx, p.cube, Options{}); err == nil {
		p.Found(turns)
	}
}

// openTable returns the cached table if it is open.
func (s *Solver) openTable() (table *optimal.Table, cached bool) {
	if s.Optimal != nil {
		table = s.Optimal(false)
	}
	return table, table != nil
}

// table returns the best table that is worth having for a length, or nil.
func (p *proof) table(ctx context.Context, length int) (table *optimal.Table, cached bool) {
	if !p.open() || length <= twophase.AlwaysShortest {
		return nil, false
	}
	if p.solver.Optimal != nil {
		table = p.solver.Optimal(length >= openTableFrom)
		if table != nil {
			return table, true
		}
	}
	if length >= makeTableFrom {
		p.solver.makeSmallTable(ctx)
	}
	return p.solver.small.Load(), false
}

// round runs a round of the two-phase search, except what makes far more work than
// usual. It reports whether that left no solution of round+1 turns, for which it
// takes more trouble when it is proving.
func (p *proof) round(ctx context.Context, round int, proving bool) bool {
	const (
		sharedFrom = 10      // earlier rounds are over before a thread has started
		trouble    = 1 << 21 // positions: about a tenth of the work of making a table
	)
	threads, tables, parts := p.Threads, p.solver.twoPhase(), twophase.Parts(round)
	if round < sharedFrom {
		threads = 1
	}
	if p.listing {
		parts = twophase.ProvingParts
	}
	var gaveUp atomic.Bool
	err := coord.Parallel(ctx, parts, threads, func(_, part int) {
		search := tables.NewSearch(ctx, p.cube, p)
		defer search.Close()
		search.Every, search.Budget = p.listing, twophase.UsualWork(round)
		needed := proving && part < twophase.ProvingParts
		if needed {
			search.Budget += trouble
		}
		search.Part(round, part)
		if needed && search.Spent() {
			gaveUp.Store(true)
		}
	})
	return err == nil && !gaveUp.Load()
}

// list finds every solution of the proven length.
func (p *proof) list(ctx context.Context) error {
	table, cached := p.table(ctx, p.lower)
	for round := 0; table == nil && round < p.lower && ctx.Err() == nil; round++ {
		if !p.round(ctx, round, true) {
			table, cached = p.table(ctx, makeTableFrom)
		}
	}
	switch {
	case table == nil:
		return ctx.Err()
	case p.lower > WithoutTable && !cached:
		return ErrNeedsTable
	}
	return table.NewSearch(ctx, p.cube, p, p.Threads, true).Length(p.lower)
}
