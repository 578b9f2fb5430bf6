package big

import (
	"context"
	"slices"

	"cubist/cube/solve/coord"
)

// MinSize is the smallest cube that needs a reduction.
const MinSize = 4

// Tables holds the phases that one size brings, with their tables.
// Larger sizes use those of smaller ones too: see [SizesNeeded].
type Tables struct {
	size   int
	phases []*phase
}

func newTables(size int, data *storage) *Tables {
	t := &Tables{size: size}
	for _, newPhase := range [...][]func(*geometry, *storage) *phase{
		4: {sortFirstAxis, sortAndOrient, pairAllEdges},
		5: {sortFirstAxis, sortOtherAxes, orientEdges, pairFourEdges, pairLastEdges},
		6: {sortFirstAxis, sortOtherAxes, joinBlocks},
		7: {joinFirstBars, joinOtherBars, joinBlocks},
	}[size] {
		t.phases = append(t.phases, newPhase(geometryOf(size), data))
	}
	return t
}

// Bytes returns the length of a size's data.
func Bytes(size int) int { return [...]int{4: 31076736, 5: 127737728, 6: 5677632, 7: 6335424}[size] }

// BuildSeconds returns roughly how long [Build] takes on one core.
func BuildSeconds(size int) float64 { return [...]float64{4: 0.6, 5: 7, 6: 0.2, 7: 0.2}[size] }

// Build fills a size's data, which must be zeros, on every core. They are the same on
// every machine. Progress, unless nil, hears of the share that is done.
func Build(ctx context.Context, size int, data []byte, progress func(done float64)) error {
	s, total := &storage{rest: data, building: true}, 0
	newTables(size, s)
	slices.SortStableFunc(s.jobs, func(a, b job) int { return b.work - a.work })
	for _, j := range s.jobs {
		total += j.work
	}
	meter := coord.NewMeter(float64(total), progress)
	return coord.Parallel(ctx, len(s.jobs), 0, func(_, i int) {
		s.jobs[i].build(func(work int) bool {
			meter.Add(float64(work))
			return ctx.Err() == nil
		})
	})
}

// Open returns the tables in the data that [Build] made. They keep the data.
func Open(size int, data []byte) *Tables { return newTables(size, &storage{rest: data}) }

// Make returns tables whose data are built in memory.
func Make(ctx context.Context, size int, progress func(done float64)) (*Tables, error) {
	data := make([]byte, Bytes(size))
	if err := Build(ctx, size, data, progress); err != nil {
		return nil, err
	}
	return Open(size, data), nil
}
