package solve

import (
	"context"
	"sync"

	"cubist/cube"
	"cubist/cube/solve/big"
)

// bigTables holds one size's tables once they are made.
type bigTables struct {
	making sync.Mutex
	tables *big.Tables
}

// PrepareFor makes the tables that solving a cube needs, if it needs any and they are not
// at hand. [Solver.Solve] does that too, but a deadline may pass meanwhile.
// Progress is as in [Options].
func (s *Solver) PrepareFor(ctx context.Context, c cube.Cube, progress func(done float64)) error {
	if c.Size() < big.MinSize || big.Check(c) != nil {
		return nil
	}
	if _, reduced := big.As3x3(c); reduced || !nearbySolve(ctx, c).worthReducing() {
		return nil
	}
	_, err := s.reducer(ctx, c.Size(), progress)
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

func (s *Solver) bigTables(ctx context.Context, size int, progress func(done float64)) (*big.Tables, error) {
	kept, open := &s.big[size], s.Big
	kept.making.Lock()
	defer kept.making.Unlock()
	if open == nil {
		open = big.Make
	}
	var err error
	if kept.tables == nil {
		kept.tables, err = open(ctx, size, progress)
	}
	return kept.tables, err
}
