// Package solve finds solutions of the 2x2 and the 3x3, for the cube as it is
// held, in face turns.
//
// This package chooses and combines the searches, which are in its subpackages:
// twophase for short solutions, optimal for proofs, and subgroup for the 2x2.
package solve

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/solve/optimal"
	"cubist/cube/solve/subgroup"
	"cubist/cube/solve/twophase"
)

// GodsNumber is the most face turns that any 3x3 needs.
const GodsNumber = 20

var (
	// ErrNoSolver is the refusal of a cube larger than the 3x3.
	ErrNoSolver = errors.New("there is no solver for cubes larger than the 3x3")
	// ErrNoSolution says that a cube needs more moves than [Options.Max].
	ErrNoSolution = errors.New("there is no solution that short")
)

// Solver solves cubes, from any number of goroutines. The zero value works with
// the tables that are built in. Its fields are asked for better ones whenever a
// search could use them, and may answer nil.
type Solver struct {
	Large   func() *twophase.Tables
	Optimal func() *optimal.Table
}

func (s *Solver) twoPhase() *twophase.Tables {
	if s.Large != nil {
		if large := s.Large(); large != nil {
			return large
		}
	}
	return twophase.BuiltIn()
}

// Options steer [Solver.Solve]. The zero value is a good choice.
type Options struct {
	// Max, if positive, is a strict limit on the length. Without it, the limit is
	// [GodsNumber] until the context's deadline, and is then lifted.
	Max int
	// ShortestWithin asks for a shortest solution of any cube that is so near to
	// solved, and also shortens those of other cubes. It is at least 10, and each
	// one more takes about ten times as long: 12 takes milliseconds.
	ShortestWithin int
}

const alwaysShortestWithin = 10

// Solve returns a short solution of a 3x3, or a shortest of a 2x2, on one thread.
// It refuses an impossible cube with a [*cubie.Impossible].
func (s *Solver) Solve(ctx context.Context, c cube.Cube, options Options) (cube.Moves, error) {
	pieces, err := read(c)
	if err != nil {
		return nil, err
	}
	var turns []cubie.Turn
	if c.Size() == 2 {
		if turns = subgroup.Pocket().Solve(pieces, 0); options.Max > 0 && len(turns) > options.Max {
			err = ErrNoSolution
		}
	} else {
		turns, err = s.short(ctx, pieces, options)
	}
	if err != nil {
		return nil, err
	}
	return cubie.Moves(c.Size(), turns), nil
}

func read(c cube.Cube) (cubie.Cube, error) {
	if c.Size() > 3 {
		return cubie.Cube{}, fmt.Errorf("this is a %dx%[1]d, and %w", c.Size(), ErrNoSolver)
	}
	pieces, _, err := cubie.Read(c)
	return pieces, err
}

func (s *Solver) short(ctx context.Context, c cubie.Cube, options Options) ([]cubie.Turn, error) {
	limit := min(cmp.Or(max(options.Max, 0), GodsNumber), twophase.MaxLength)
	turns, err := s.within(ctx, c, limit, max(options.ShortestWithin, alwaysShortestWithin))
	if options.Max <= 0 && errors.Is(err, context.DeadlineExceeded) {
		return s.within(context.WithoutCancel(ctx), c, twophase.MaxLength, alwaysShortestWithin+1)
	}
	return turns, err
}

// within returns the best solution of the first rounds of the two-phase search
// or, if they have none within the limit, the first after them.
func (s *Solver) within(ctx context.Context, c cubie.Cube, limit, rounds int) ([]cubie.Turn, error) {
	goal := &shortening{limit: limit}
	search := s.twoPhase().NewSearch(ctx, c, goal)
	defer search.Close()
	for round := 0; round < goal.limit && (round < rounds || !goal.found) && ctx.Err() == nil; round++ {
		goal.content = round >= rounds
		search.Round(round)
	}
	if goal.found {
		return goal.best, nil
	}
	return nil, cmp.Or(ctx.Err(), ErrNoSolution)
}

// shortening is the goal of ever shorter solutions.
type shortening struct {
	best    []cubie.Turn
	found   bool
	limit   int
	content bool // with the next one
}

func (g *shortening) Limit() int { return g.limit }

func (g *shortening) Found(solution []cubie.Turn) {
	g.best, g.found, g.limit = append(g.best[:0], solution...), true, len(solution)-1
	if g.content {
		g.limit = -1
	}
}
