package solve

import (
	"context"
	"errors"

	"cubist/cube"
	"cubist/cube/cubie"
)

// ErrNeedsTable ends a proof that would take too long without the optimal
// solver's table. Cubes within [WithoutTable] moves never meet it.
var ErrNeedsTable = errors.New("the proof needs the optimal solver's table")

// WithoutTable is the greatest length that is always proven without the table.
const WithoutTable = 15

// Bounds is what is known of a cube's distance from solved, in face turns.
type Bounds struct {
	Lower int        // no solution is shorter
	Best  cube.Moves // the shortest solution so far, whose length is the upper bound
	// All holds every shortest solution, in a fixed order, if they were asked for.
	// Turns of opposite faces count as the same in either order.
	All []cube.Moves
}

// Proven reports whether the best solution is a shortest one.
func (b Bounds) Proven() bool { return b.Lower == len(b.Best) }

// ProofOptions steer [Solver.Prove]. The zero value is a good choice.
type ProofOptions struct {
	Threads int  // 0 for one on each core
	All     bool // find every shortest solution
	// Max, if positive, ends the proof with [ErrNoSolution] once the lower bound passes it.
	Max int
	// Report, if set, hears of each better bound, from one goroutine at a time.
	// The search waits for it.
	Report func(Bounds)
}

// Prove returns a shortest solution of a 2x2 or 3x3. When the context ends first,
// or with [ErrNeedsTable] or [ErrNoSolution], the bounds are still valid and hold
// a solution. Other errors are those of [Solver.Solve].
func (s *Solver) Prove(ctx context.Context, c cube.Cube, options ProofOptions) (Bounds, error) {
	pieces, err := read(c)
	if err != nil {
		return Bounds{}, err
	}
	p := &proof{ProofOptions: options, solver: s, size: c.Size(), cube: pieces}
	if c.Size() == 2 {
		p.pocket()
	} else {
		err = p.run(ctx)
	}
	if p.pastMax() {
		err = ErrNoSolution
	}
	bounds := p.bounds()
	if p.listing {
		for _, turns := range p.best {
			bounds.All = append(bounds.All, cubie.Moves(p.size, turns))
		}
	}
	return bounds, err
}
