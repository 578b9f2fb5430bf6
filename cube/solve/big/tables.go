package big

import (
	"context"
	"slices"
	"sync"

	"cubist/cube"
	"cubist/cube/solve/coord"
)

// MinSize is the smallest cube that needs a reduction.
const MinSize = 4

var geometries = [cube.MaxSize + 1]func() *geometry{
	4: sync.OnceValue(func() *geometry { return newGeometry(4) }),
	5: sync.OnceValue(func() *geometry { return newGeometry(5) }),
	6: sync.OnceValue(func() *geometry { return newGeometry(6) }),
	7: sync.OnceValue(func() *geometry { return newGeometry(7) }),
}

func geometryOf(size int) *geometry { return geometries[size]() }

// Tables holds the phases that one size brings, with their move and cost tables.
// Larger sizes use those of smaller ones too: see [SizesNeeded].
type Tables struct{ phases []*phase }

func newTables(size int) *Tables {
	makers := []func(*geometry) *phase{sortFirstAxis, sortOtherAxes, joinBlocks}
	switch size {
	case 4:
		makers = []func(*geometry) *phase{sortFirstAxis, sortAndOrient, pairAllEdges}
	case 7:
		makers = []func(*geometry) *phase{joinFirstBars, joinOtherBars, joinBlocks}
	case 5:
		makers = []func(*geometry) *phase{sortFirstAxis, sortOtherAxes, orientEdges, pairFourEdges, pairLastEdges}
	}
	t := &Tables{}
	for _, newPhase := range makers {
		t.phases = append(t.phases, newPhase(geometryOf(size)))
	}
	return t
}

// placed is a cost table with its part of the data.
type placed struct {
	costTable
	costs []uint8
}

func (t *Tables) place(data []byte) (all []placed) {
	for _, p := range t.phases {
		for _, table := range p.tables {
			all, data = append(all, placed{table, data[:table.size()]}), data[table.size():]
		}
	}
	return all
}

// Bytes returns the size of the data that [Build] makes for a size of cube.
func Bytes(size int) int { return [...]int{4: 42519971, 5: 191284238, 6: 3235413, 7: 1043700}[size] }

// BuildSeconds returns roughly how long [Build] takes on one core.
func BuildSeconds(size int) float64 { return [...]float64{4: 1, 5: 8, 6: 0.2, 7: 0.2}[size] }

// Make is [Build] and [Open] in memory.
func Make(ctx context.Context, size int, progress func(done float64)) (*Tables, error) {
	data := make([]byte, Bytes(size))
	if err := Build(ctx, size, data, progress); err != nil {
		return nil, err
	}
	return Open(size, data), nil
}

// Build fills the data with a size's cost tables, on every core. They are the same on
// every machine. Progress, unless nil, hears of the share that is done.
func Build(ctx context.Context, size int, data []byte, progress func(done float64)) error {
	all, total := newTables(size).place(data), 0
	slices.SortStableFunc(all, func(a, b placed) int { return b.work() - a.work() })
	for _, table := range all {
		total += table.work()
	}
	meter := coord.NewMeter(float64(total), progress)
	return coord.Parallel(ctx, len(all), 0, func(_, i int) {
		all[i].build(all[i].costs, func(work int) bool {
			meter.Add(float64(work))
			return ctx.Err() == nil
		})
	})
}

// Open returns the tables whose data [Build] made. It keeps the data.
func Open(size int, data []byte) *Tables {
	t := newTables(size)
	for _, table := range t.place(data) {
		table.use(table.costs)
	}
	return t
}
