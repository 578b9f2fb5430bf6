package twophase

import (
	"cmp"
	"context"

	"cubist/cube/cubie"
)

// AlwaysShortest is the length up to which [Tables.Short] misses no solution.
const AlwaysShortest = 8

// Options describes the solution that [Tables.Short] looks for.
type Options struct {
	Limit int // on its length
	// Rounds are spent on finding a shorter one, though one is found. They fall
	// short for a cube that makes far more than the [UsualWork].
	Rounds int
	// GiveUpAfter, if positive, is the last round.
	GiveUpAfter int
	// Hasty gives up sooner on a cube that makes far more than the [UsualWork].
	Hasty bool
	// Accept, unless it is nil, can turn a solution down.
	Accept func(solution []cubie.Turn) bool
}

// Short returns the best solution of the rounds that are asked for or, if they have none,
// the first after them. It reports false if it finds none, or the context ends first.
func (t *Tables) Short(ctx context.Context, c cubie.Cube, options Options) ([]cubie.Turn, bool) {
	goal := &shortening{options: options}
	goal.search = t.NewSearch(ctx, c, goal)
	defer goal.search.Close()
	last := cmp.Or(options.GiveUpAfter, options.Limit)
	for ; goal.round <= min(goal.Limit()-1, last) && ctx.Err() == nil && !goal.search.Spent(); goal.round++ {
		goal.setBudget()
		goal.search.Round(goal.round)
	}
	return goal.best, goal.found
}

// shortening is the goal of ever shorter solutions.
type shortening struct {
	options Options
	search  *Search
	round   int
	best    []cubie.Turn
	found   bool
}

func (g *shortening) Limit() int {
	switch {
	case !g.found:
		return g.options.Limit
	case g.round < max(g.options.Rounds, AlwaysShortest):
		return len(g.best) - 1
	}
	return -1
}

func (g *shortening) Found(solution []cubie.Turn) {
	if g.options.Accept == nil || g.options.Accept(solution) {
		g.best, g.found = append(g.best[:0], solution...), true
		g.setBudget()
	}
}

// setBudget limits the work once it can only improve on a good enough solution, or may fail.
func (g *shortening) setBudget() {
	if (g.found || g.options.Hasty) && g.round >= AlwaysShortest && g.search.budget == 0 {
		last := g.options.Rounds - 1
		if !g.found {
			last = g.options.GiveUpAfter
		}
		g.search.Allow(Parts(last) * UsualWork(last))
	}
}
