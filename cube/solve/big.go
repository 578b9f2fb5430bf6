package solve

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"sync"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/solve/big"
	"cubist/cube/solve/twophase"
)

// ErrNotFound says that no solution of a big cube within [Options.Max] was found.
// Unlike [ErrNoSolution], it does not say that there is none.
var ErrNotFound = errors.New("found no solution that short")

// bigTables holds one size's tables once they are made.
type bigTables struct {
	making sync.Mutex
	tables *big.Tables
}

// Prepare makes the tables that a size needs, if it needs any and they are not at
// hand. [Solver.Solve] does that too, but a deadline may pass meanwhile.
// Progress is as in [Options].
func (s *Solver) Prepare(ctx context.Context, size int, progress func(done float64)) error {
	_, err := s.reducer(ctx, size, progress)
	return err
}

func (s *Solver) reducer(ctx context.Context, size int, progress func(done float64)) (*big.Reducer, error) {
	var reducer big.Reducer
	var before, total float64
	for _, needed := range big.SizesNeeded(size) {
		total += big.BuildSeconds(needed)
	}
	began := false
	for _, needed := range big.SizesNeeded(size) {
		share := big.BuildSeconds(needed)
		tables, err := s.bigTables(ctx, needed, func(done float64) {
			if progress != nil {
				began = true
				progress(min((before+done*share)/total, 0.999))
			}
		})
		if err != nil {
			return nil, err
		}
		reducer[needed], before = tables, before+share
	}
	if began {
		progress(1)
	}
	return &reducer, nil
}

func (s *Solver) bigTables(ctx context.Context, size int, progress func(done float64)) (_ *big.Tables, err error) {
	kept, open := &s.big[size], s.Big
	kept.making.Lock()
	defer kept.making.Unlock()
	if open == nil {
		open = big.Make
	}
	if kept.tables == nil {
		kept.tables, err = open(ctx, size, progress)
	}
	return kept.tables, err
}

func (s *Solver) solveBig(ctx context.Context, c cube.Cube, options Options) ([]Phase, error) {
	if err := big.Check(c); err != nil {
		return nil, err
	}
	// A first answer is owed whatever the deadline.
	patient, stop := withoutDeadline(ctx)
	defer stop()
	best, found := s.withoutReducing(patient, c, options)
	if !found {
		reducer, err := s.reducer(patient, c.Size(), options.Progress)
		if err != nil {
			return nil, err
		}
		solving := bigSolve{reducer: reducer, twoPhase: s.twoPhase(), cube: c}
		best, err = solving.run(ctx, patient, options)
		if err != nil {
			return nil, err
		}
	}
	if options.Max > 0 && len(join(best)) > options.Max {
		return nil, ErrNotFound
	}
	return best, patient.Err()
}

// withoutDeadline returns a context that ends only if its parent is cancelled.
func withoutDeadline(parent context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(context.WithoutCancel(parent))
	pass := func() {
		if errors.Is(parent.Err(), context.Canceled) {
			cancel()
		}
	}
	pass()
	stop := context.AfterFunc(parent, pass)
	return ctx, func() {
		stop()
		cancel()
	}
}

// withoutReducing solves a big cube that is near to solved, or is mixed as a 3x3 is.
func (s *Solver) withoutReducing(ctx context.Context, c cube.Cube, options Options) ([]Phase, bool) {
	moves, found := big.Nearby(ctx, c)
	if pieces, ok := big.As3x3(c); ok {
		turns, err := s.short(ctx, pieces, Options{ShortestWithin: options.ShortestWithin})
		if err == nil && (!found || len(turns) < len(moves)) {
			moves, found = cubie.Moves(c.Size(), turns), true
		}
	}
	return onePhase(moves), found
}

// bigSolve is the search for ever shorter solutions of one big cube.
type bigSolve struct {
	reducer  *big.Reducer
	twoPhase *twophase.Tables
	cube     cube.Cube

	best   []Phase
	length int
}

// run makes one attempt with the usual effort or, to improve, ever greater ones.
func (b *bigSolve) run(ctx, patient context.Context, options Options) ([]Phase, error) {
	effort := big.UsualEffort
	if options.Improve {
		effort /= 4 // for a deadline that comes soon
	}
	if err := b.attempt(patient, effort); err != nil {
		return nil, err
	}
	// Much greater efforts save a few moves, and no more.
	withinReach := func() bool { return options.Max < b.length && b.length <= options.Max+3*(b.cube.Size()-2) }
	for effort *= 2; effort <= big.MostEffort(b.cube.Size()) && ctx.Err() == nil && (options.Improve || withinReach()); effort *= 2 {
		_ = b.attempt(ctx, effort) // it fails only when the context ends
	}
	return b.best, nil
}

// attempt reduces the cube, and solves the 3x3s that the shortest reductions leave.
func (b *bigSolve) attempt(ctx context.Context, effort int) error {
	reductions, err := b.reducer.Reduce(ctx, b.cube, effort)
	if err != nil {
		return err
	}
	// Each round takes ten times as long as the one before. They get about the time in
	// which the reduction would save as much.
	const lastUsualRound = 11
	rounds := lastUsualRound
	if b.cube.Size() > big.MinSize {
		effort *= 8
	}
	for ; effort >= 4*big.UsualEffort; effort /= 16 {
		rounds++
	}
	for _, phases := range reductions {
		if len(join(phases)) > len(join(reductions[0])) {
			break
		}
		limit := GodsNumber - 1
		if b.best != nil {
			limit = min(limit, b.length-1-len(join(phases)))
		}
		if limit > 0 {
			b.finish(ctx, phases, twophase.Options{Limit: limit, Rounds: rounds, GiveUpAfter: max(rounds-1, lastUsualRound)})
		}
		if b.best == nil {
			b.finish(ctx, phases, twophase.Options{Limit: GodsNumber})
		}
	}
	return ctx.Err()
}

// finish takes a reduction as the best, if its 3x3 has a solution within the options.
func (b *bigSolve) finish(ctx context.Context, reduction []Phase, options twophase.Options) {
	pieces, _ := big.As3x3(b.cube.Apply(join(reduction)...))
	if turns, found := b.twoPhase.Short(ctx, pieces, options); found {
		b.best = simplify(append(reduction, Phase{Name: "Solve it as a 3x3", Moves: cubie.Moves(b.cube.Size(), turns)}))
		b.length = len(join(b.best))
	}
}

// Scramble4x4 returns moves that take a solved 4x4 to a uniformly random position. They
// depend on the source of randomness alone. It panics if [Solver.Big] fails.
func (s *Solver) Scramble4x4(rng *rand.Rand) cube.Moves {
	const size = 4
	ctx, target := context.Background(), big.Random(size, rng)
	reducer, err := s.reducer(ctx, size, nil)
	if err != nil {
		panic(err)
	}
	solving := bigSolve{reducer: reducer, twoPhase: twophase.BuiltIn(), cube: target}
	_ = solving.attempt(ctx, big.UsualEffort) // the context never ends
	// The solution may leave the cube rotated. Undone from that hold, it makes the target.
	solution, holds := join(solving.best), cube.Orientations(size)
	solved := target.Apply(solution...)
	hold := holds[slices.IndexFunc(holds, func(hold cube.Moves) bool { return solved.Apply(hold...) == cube.New(size) })]
	return upperHalves(solution.Inverse().After(hold...))
}
