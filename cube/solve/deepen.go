package solve

import (
	"context"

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
	// nearLength is the length up to which a solution is looked for before any longer one.
	nearLength = 13
)

// run rules out one length after another, until the bounds meet.
func (p *proof) run(ctx context.Context) error {
	// Looking for short solutions only is over sooner than finding one of any length.
	p.limit.Store(nearLength)
	p.searchNear(ctx)
	table, cached := p.solver.openTable()
	if cached {
		p.searchBothWays(ctx, table, true)
	}
	if p.best == nil {
		p.Found(p.solver.promptly(ctx, p.cube, 0))
	}
	if table == nil {
		table, cached = p.searchWithoutTable(ctx)
	}
	if table != nil {
		p.searchBothWays(ctx, table, cached)
	}
	switch {
	case p.open() && ctx.Err() == nil:
		p.reachGodsNumber(ctx)
		return ErrNeedsTable
	case p.open():
		return ctx.Err()
	case p.startListing():
		return p.list(ctx)
	}
	return nil
}

// searchNear settles the lengths that take microseconds.
func (p *proof) searchNear(ctx context.Context) {
	search := p.solver.twoPhase().NewSearch(ctx, p.cube, p)
	defer search.Close()
	search.Near()
	if ctx.Err() == nil {
		p.exhausted(twophase.AlwaysShortest)
	}
}

// searchWithoutTable proves by the two-phase search, until a table is worth having.
func (p *proof) searchWithoutTable(ctx context.Context) (table *optimal.Table, cached bool) {
	rounds := p.newRounds(ctx, twophase.AlwaysShortest)
	defer rounds.close()
	table, cached = p.table(ctx, p.lower)
	for table == nil && p.open() && ctx.Err() == nil {
		if !rounds.prove() {
			return p.table(ctx, makeTableFrom)
		}
		p.exhausted(rounds.next)
		table, cached = p.table(ctx, p.lower)
	}
	return table, cached
}

// searchBothWays takes turns between the two-phase search and the table. It stops at a
// length for which a table that is not cached is too small.
func (p *proof) searchBothWays(ctx context.Context, table *optimal.Table, cached bool) {
	wanted := func() bool { return p.lower <= p.Limit() && !p.pastMax() && ctx.Err() == nil }
	if !wanted() {
		return
	}
	rounds, behind := p.newRounds(ctx, 0), lead
	defer rounds.close()
	if rounds.tables.Reach(0) >= 0 && table.Size() != optimal.Huge() { // whose search costs less than that round
		behind = optimal.RunLength // so that it finds every solution with a run near an end
	}
	deep := table.NewSearch(ctx, p.cube, p, p.Threads, false)
	defer deep.Close()
	for wanted() {
		length := p.lower
		if rounds.next <= length-behind {
			rounds.find()
			continue
		}
		if length > WithoutTable && !cached && !p.content {
			return
		}
		runless := 0
		if behind == optimal.RunLength && rounds.thorough(length) {
			runless = rounds.tables.Reach(length-behind) + optimal.RunLength
		}
		deep.SkipRuns(runless)
		if deep.Length(length) == nil {
			p.exhausted(length)
		}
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
		// The small table would serve every length, and hide one that was built since.
		table = p.solver.Optimal(length >= openTableFrom || p.solver.small.Load() != nil)
		if table != nil {
			return table, true
		}
	}
	if length >= makeTableFrom {
		p.solver.makeSmallTable(ctx)
	}
	return p.solver.small.Load(), false
}

// list finds every solution of the proven length.
func (p *proof) list(ctx context.Context) error {
	table, cached := p.table(ctx, p.lower)
	rounds := p.newRounds(ctx, 0)
	defer rounds.close()
	for table == nil && rounds.next < p.lower && ctx.Err() == nil {
		if !rounds.prove() {
			table, cached = p.table(ctx, makeTableFrom)
		}
	}
	switch {
	case table == nil:
		return ctx.Err()
	case p.lower > WithoutTable && !cached:
		return ErrNeedsTable
	}
	deep := table.NewSearch(ctx, p.cube, p, p.Threads, true)
	defer deep.Close()
	return deep.Length(p.lower)
}
