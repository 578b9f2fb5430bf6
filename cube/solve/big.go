package solve

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/solve/big"
	"cubist/cube/solve/twophase"
)

// ErrNotFound says that no solution of a big cube within [Options.Max] was found.
// Unlike [ErrNoSolution], it does not say that there is none.
var ErrNotFound = errors.New("found no solution that short")

func (s *Solver) solveBig(ctx context.Context, c cube.Cube, options Options) ([]Phase, error) {
	if err := big.Check(c); err != nil {
		return nil, err
	}
	// A first answer is owed whatever the deadline.
	patient, stop := withoutDeadline(ctx)
	defer stop()
	b := nearbySolve(patient, c)
	var err error
	if pieces, reduced := big.As3x3(c); reduced {
		s.solveAs3x3(ctx, patient, b, pieces, options)
	} else if b.worthReducing() {
		b.twoPhase = s.twoPhase
		b.reducer, err = s.reducer(patient, c.Size(), options.Progress)
		if err == nil {
			b.reduce(ctx, patient, options)
		}
	}
	switch {
	case options.Improve && b.found && !b.exceeds(options.Max):
		return b.best, cmp.Or(err, patient.Err())
	case err != nil || patient.Err() != nil:
		return nil, cmp.Or(err, patient.Err())
	case b.exceeds(options.Max):
		return nil, ErrNotFound
	}
	return b.best, nil
}

// solveAs3x3 solves a big cube that is mixed as a 3x3 is.
func (s *Solver) solveAs3x3(ctx, patient context.Context, b *bigSolve, pieces cubie.Cube, options Options) {
	try := func(ctx context.Context, limit int) {
		if turns, err := s.short(ctx, pieces, Options{Max: limit, ShortestWithin: options.ShortestWithin}); err == nil {
			b.offer(onePhase(cubie.Moves(b.cube.Size(), turns)))
		}
	}
	try(patient, 0)
	if b.exceeds(options.Max) {
		try(ctx, options.Max)
	}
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

// bigSolve is the search for ever shorter solutions of one big cube.
type bigSolve struct {
	cube     cube.Cube
	reducer  *big.Reducer
	twoPhase func() *twophase.Tables

	found  bool
	best   []Phase
	length int
}

// nearbySolve returns a search that knows the solution of [big.Nearby], if there is one.
func nearbySolve(ctx context.Context, c cube.Cube) *bigSolve {
	b := &bigSolve{cube: c}
	if moves, found := big.Nearby(ctx, c); found {
		b.offer(onePhase(moves))
	}
	return b
}

// worthReducing is false once a solution is so short that a reduction all but never beats it.
func (b *bigSolve) worthReducing() bool { return !b.found || b.length > 14 }

// offer keeps a solution, unless a shorter one is known.
func (b *bigSolve) offer(solution []Phase) {
	solution = simplify(solution)
	if length := len(join(solution)); !b.found || length < b.length {
		b.found, b.best, b.length = true, solution, length
	}
}

// exceeds reports whether the best solution is longer than an [Options.Max].
func (b *bigSolve) exceeds(limit int) bool { return limit > 0 && b.length > limit }

// reduce makes one attempt with the usual effort or, to improve, ever greater ones.
func (b *bigSolve) reduce(ctx, patient context.Context, options Options) {
	size, effort := b.cube.Size(), big.UsualEffort
	if options.Improve {
		effort /= 4 // for a deadline that comes soon
	}
	b.attempt(patient, effort)
	mostSaved := 3 * (size - 2) // by the greatest effort
	for effort *= 2; effort <= big.MostEffort(size) && ctx.Err() == nil; effort *= 2 {
		withinReach := b.exceeds(options.Max) && !b.exceeds(options.Max+mostSaved)
		if !options.Improve && !withinReach {
			return
		}
		b.attempt(ctx, effort)
	}
}

// attempt reduces the cube, and solves the 3x3s that the shortest reductions leave.
// It ends with a solution unless the context ends first.
func (b *bigSolve) attempt(ctx context.Context, effort int) {
	rounds := roundsFor(b.cube.Size(), effort)
	for _, reduction := range b.reducer.Reduce(ctx, b.cube, effort) {
		limit := GodsNumber - 1
		if b.found {
			limit = min(limit, b.length-1-len(join(reduction)))
		}
		if limit > 0 {
			b.finish(ctx, reduction, twophase.Options{Limit: limit, Rounds: rounds, GiveUpAfter: max(rounds-1, usualFinishRounds), Hasty: true})
		}
		if !b.found || b.length > len(join(reduction))+GodsNumber {
			b.finish(ctx, reduction, twophase.Options{Limit: GodsNumber})
		}
	}
}

const usualFinishRounds = 11

// roundsFor returns the rounds of the search for the 3x3 at the end. Each takes ten times
// as long as the one before. They get about the time in which the reduction would save as much.
func roundsFor(size, effort int) int {
	if size > big.MinSize {
		effort *= 8
	}
	rounds := usualFinishRounds
	for ; effort >= 4*big.UsualEffort; effort /= 16 {
		rounds++
	}
	return rounds
}

// finish offers a reduction with the solution of its 3x3, if there is one within the options.
func (b *bigSolve) finish(ctx context.Context, reduction []Phase, options twophase.Options) {
	pieces, _ := big.As3x3(b.cube.Apply(join(reduction)...))
	if turns, found := b.twoPhase().Short(ctx, pieces, options); found {
		b.offer(append(reduction, Phase{Name: "Solve it as a 3x3", Moves: cubie.Moves(b.cube.Size(), turns)}))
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
	b := bigSolve{cube: target, reducer: reducer, twoPhase: twophase.BuiltIn}
	b.attempt(ctx, big.UsualEffort)
	// The solution may leave the cube rotated. Undone from that hold, it makes the target.
	solution := join(b.best)
	hold := target.Apply(solution...).HeldSo(func(c cube.Cube) bool { return c == cube.New(size) })
	return big.PlainTurns(solution.Inverse().After(hold...))
}
