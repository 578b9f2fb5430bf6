package solve

import (
	"context"
	"sync/atomic"

	"cubist/cube/solve/coord"
	"cubist/cube/solve/twophase"
)

// rounds runs the two-phase search for a proof, one round after another. It passes over
// what makes far more work than usual.
type rounds struct {
	ctx      context.Context
	proof    *proof
	tables   *twophase.Tables
	next     int
	searches []*twophase.Search // by thread
	gaveUp   atomic.Bool        // on any part so far
}

func (p *proof) newRounds(ctx context.Context, first int) *rounds {
	return &rounds{ctx: ctx, proof: p, tables: p.solver.twoPhase(), next: first, searches: make([]*twophase.Search, coord.Threads(p.Threads))}
}

func (r *rounds) close() {
	for _, search := range r.searches {
		if search != nil {
			search.Close()
		}
	}
}

func (r *rounds) search(thread int) *twophase.Search {
	if r.searches[thread] == nil {
		r.searches[thread] = r.tables.NewSearch(r.ctx, r.proof.cube, r.proof)
		r.searches[thread].Every = r.proof.listing
	}
	return r.searches[thread]
}

// sharedFrom is the first round that is not over before a thread has started.
const sharedFrom = 11

// find runs the next round.
func (r *rounds) find() {
	if r.next < sharedFrom {
		search := r.search(0)
		search.Allow(twophase.Parts(r.next) * twophase.UsualWork(r.next))
		search.Round(r.next)
		r.note(search)
	} else {
		r.runParts(0)
	}
	r.next++
}

// prove runs the next round, with more trouble over the parts that leave no solution of
// one turn more than its number. It reports whether it got through those.
func (r *rounds) prove() bool {
	proven := r.runParts(twophase.ProvingParts(r.next))
	r.next++
	return proven
}

// runParts reports whether it got through the first so many.
func (r *rounds) runParts(essential int) bool {
	const trouble = 1 << 21 // positions: about a tenth of the work of making a table
	parts, threads := twophase.Parts(r.next), len(r.searches)
	if r.proof.listing {
		parts = essential
	}
	if r.next < sharedFrom {
		threads = 1
	}
	var failed atomic.Bool
	err := coord.Parallel(r.ctx, parts, threads, func(thread, i int) {
		search, part, work := r.search(thread), parts-1-i, twophase.UsualWork(r.next) // premoves find sooner
		if part < essential {
			work += trouble
		}
		search.Allow(work)
		search.Part(r.next, part)
		if r.note(search) && part < essential {
			failed.Store(true)
		}
	})
	return err == nil && !failed.Load()
}

func (r *rounds) note(search *twophase.Search) (gaveUp bool) {
	if search.Spent() {
		r.gaveUp.Store(true)
	}
	return search.Spent()
}

// thorough reports whether the rounds so far passed over no solution of a length.
func (r *rounds) thorough(length int) bool {
	for _, search := range r.searches {
		if search != nil && search.Thorough() < length {
			return false
		}
	}
	return !r.gaveUp.Load()
}
