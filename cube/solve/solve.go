// Package solve finds solutions for a cube of any size as it is held, in outer and
// wide turns.
//
// This package chooses and combines the searches, which are in its subpackages:
// twophase for short solutions, optimal for proofs, search for the 2x2, and big to
// reduce larger cubes to a 3x3.
package solve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/solve/big"
	"cubist/cube/solve/optimal"
	"cubist/cube/solve/twophase"
)

// GodsNumber is the most face turns that any 3x3 needs.
const GodsNumber = 20

var (
	// ErrNoSolver is the refusal of a proof for a cube larger than the 3x3.
	ErrNoSolver = errors.New("a shortest solution can be proven only for the 2x2 and the 3x3")
	// ErrNoSolution says that a cube needs more moves than [Options.Max].
	ErrNoSolution = errors.New("there is no solution that short")
)

// Solver solves cubes, from any number of goroutines. The zero value works with
// the tables that are built in. Its fields are asked for better ones whenever a
// search could use them, and may answer nil.
type Solver struct {
	Large func() *twophase.Tables
	// Optimal is told whether the table is worth opening, if it is not open yet.
	Optimal func(open bool) *optimal.Table
	// Big returns the tables of a big cube, or makes them, at first need. Without it
	// they are made in memory. An error ends the search.
	Big func(ctx context.Context, size int, progress func(done float64)) (*big.Tables, error)

	big    [cube.MaxSize + 1]bigTables
	making sync.Mutex
	small  atomic.Pointer[optimal.Table]
}

func (s *Solver) twoPhase() *twophase.Tables {
	if s.Large != nil {
		if large := s.Large(); large != nil {
			return large
		}
	}
	return twophase.BuiltIn()
}

// makeSmallTable makes the optimal solver's smallest table in memory, once, unless
// the context ends first.
func (s *Solver) makeSmallTable(ctx context.Context) {
	s.making.Lock()
	defer s.making.Unlock()
	if s.small.Load() == nil {
		data := make([]byte, optimal.Small().Bytes())
		if optimal.Small().Build(ctx, data, nil) == nil {
			s.small.Store(optimal.Small().Open(data))
		}
	}
}

// Options steer [Solver.Solve]. The zero value is a good choice.
type Options struct {
	// Max, if positive, is a strict limit on the length. Without it, the limit is
	// [GodsNumber] until the context's deadline, and is then lifted.
	Max int
	// ShortestWithin asks for the effort that gives a cube so near to solved a
	// shortest solution, and shortens those of other cubes. It is at least 10, and
	// each one more takes ten times as long: 12 takes milliseconds. Past 8 it is no
	// promise, since a few cubes would need thousands of times that effort.
	ShortestWithin int
	// Improve spends the time until the context's deadline on shortening the solution
	// of a big cube. If the context is cancelled, the best so far comes with the error.
	Improve bool
	// Progress, if set, hears of the share that is done while the tables of a big
	// cube are made, from one goroutine at a time. It ends with 1.
	Progress func(done float64)
}

const usualRounds = 10

// Solve returns a short solution of a cube, or a shortest of a 2x2, on one thread.
// It refuses an impossible cube with a [*cubie.Impossible]. A big cube gets its tables
// and a first solution even past the context's deadline.
func (s *Solver) Solve(ctx context.Context, c cube.Cube, options Options) (cube.Moves, error) {
	if c.Size() >= big.MinSize {
		phases, err := s.solveBig(ctx, c, options)
		return join(phases), err
	}
	pieces, err := read(c)
	if err != nil {
		return nil, err
	}
	var turns []cubie.Turn
	if c.Size() == 2 {
		turns = Pocket().Solve(pieces, 0)
		if options.Max > 0 && len(turns) > options.Max {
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
	wish := twophase.Options{Limit: GodsNumber, Rounds: max(options.ShortestWithin, usualRounds)}
	if options.Max > 0 {
		wish.Limit = min(options.Max, twophase.MaxLength)
		wish.GiveUpAfter = max(wish.Limit-lead, wish.Rounds-1)
	}
	switch turns, found := s.twoPhase().Short(ctx, c, wish); {
	case found:
		return turns, nil
	case options.Max <= 0 && errors.Is(ctx.Err(), context.DeadlineExceeded):
		return s.promptly(ctx, c, usualRounds+1), nil
	case ctx.Err() != nil:
		return nil, ctx.Err()
	}
	// So short a solution may well not exist, which a proof shows soonest.
	p := &proof{ProofOptions: ProofOptions{Threads: 1, Max: wish.Limit}, solver: s, cube: c, content: true}
	if err := p.run(ctx); len(p.best[0]) > p.Max {
		return nil, cmp.Or(err, ErrNoSolution)
	}
	return p.best[0], nil
}

// promptly returns some solution within moments, even if the context has ended.
func (s *Solver) promptly(ctx context.Context, c cubie.Cube, rounds int) []cubie.Turn {
	turns, _ := s.twoPhase().Short(context.WithoutCancel(ctx), c, twophase.Options{Limit: GodsNumber + 3, Rounds: rounds})
	return turns
}
