package twophase

import (
	"cmp"
	"context"

	"cubist/cube/cubie"
)

// AlwaysShortest is the length up to which [Tables.Short] misses no solution.
const AlwaysShortest = 8

// Wish describes the solution that [Tables.Short] looks for.
type Wish struct {
	Limit int // on its length
	// Rounds are spent on finding a shorter one, though one is found. They fall
	// short for a cube that makes far more than the [UsualWork].
	Rounds int
	// GiveUpAfter, if positive, is the last round.
	GiveUpAfter int
	// Accept, unless it is nil, can turn a solution down.
	Accept func(solution []cubie.Turn) bool
}

// Short returns the best solution of the wished-for rounds or, if they have none,
// the first after them. It reports false if it finds none, or the context ends first.
func (t *Tables) Short(ctx context.Context, c cubie.Cube, wish Wish) ([]cubie.Turn, bool) {
	goal := &shortening{wish: wish}
	goal.search = t.NewSearch(ctx, c, goal)
	defer goal.search.Close()
	last := cmp.Or(wish.GiveUpAfter, wish.Limit)
	for ; goal.round <= min(goal.Limit()-1, last) && ctx.Err() == nil && !goal.search.Spent(); goal.round++ {
		goal.ration()
		goal.search.Round(goal.round)
	}
	return goal.best, goal.found
}

// shortening is the goal of ever shorter solutions.
type shortening struct {
	wish   Wish
	search *Search
	round  int
	best   []cubie.Turn
	found  bool
}

func (g *shortening) Limit() int {
	switch {
	case !g.found:
		return g.wish.Limit
	case g.round < max(g.wish.Rounds, AlwaysShortest):
		return len(g.best) - 1
	}
	return -1
}

func (g *shortening) Found(solution []cubie.Turn) {
	if g.wish.Accept == nil || g.wish.Accept(solution) {
		g.best, g.found = append(g.best[:0], solution...), true
		g.ration()
	}
}

// ration limits the work once it can only improve on a good enough solution.
func (g *shortening) ration() {
	if g.found && g.round >= AlwaysShortest && g.search.Budget == 0 {
		g.search.Budget = g.search.work() + Parts(g.wish.Rounds-1)*UsualWork(g.wish.Rounds-1)
	}
}
