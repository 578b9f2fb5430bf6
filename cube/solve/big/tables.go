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

// storedTable is a table that takes long enough to make for its bytes to be kept.
type storedTable interface {
	// size returns the number of bytes.
	size() int
	// work is about the number of look-ups that build makes.
	work() int
	// build fills the bytes. It tells done of its work, and stops if that returns false.
	build(data []uint8, done func(work int) bool)
	// use hands the table its bytes.
	use(data []uint8)
}

// Tables holds the phases that one size brings, with their tables.
// Larger sizes use those of smaller ones too: see [SizesNeeded].
type Tables struct{ phases []*phase }

// New returns a size's tables without their data. [Tables.Use] hands them that.
func New(size int) *Tables {
	makers := [...][]func(*geometry) *phase{
		4: {sortFirstAxis, sortAndOrient, pairAllEdges},
		5: {sortFirstAxis, sortOtherAxes, orientEdges, pairFourEdges, pairLastEdges},
		6: {sortFirstAxis, sortOtherAxes, joinBlocks},
		7: {joinFirstBars, joinOtherBars, joinBlocks},
	}[size]
	t := &Tables{make([]*phase, len(makers))}
	var group sync.WaitGroup
	for i, newPhase := range makers {
		group.Go(func() { t.phases[i] = newPhase(geometryOf(size)) })
	}
	group.Wait()
	return t
}

// placed is a table with its part of the data.
type placed struct {
	storedTable
	data []uint8
}

func (t *Tables) place(data []byte) (all []placed) {
	for _, p := range t.phases {
		for _, table := range p.tables {
			all, data = append(all, placed{table, data[:table.size()]}), data[table.size():]
		}
	}
	return all
}

// Bytes returns the size of a size's data, without the work of [New].
func Bytes(size int) int { return [...]int{4: 17512687, 5: 77903518, 6: 3235413, 7: 1043700}[size] }

// BuildSeconds returns roughly how long [Tables.Build] takes on one core.
func BuildSeconds(size int) float64 { return [...]float64{4: 0.5, 5: 6, 6: 0.2, 7: 0.2}[size] }

// Make returns tables whose data are built in memory.
func Make(ctx context.Context, size int, progress func(done float64)) (*Tables, error) {
	t, data := New(size), make([]byte, Bytes(size))
	if err := t.Build(ctx, data, progress); err != nil {
		return nil, err
	}
	t.Use(data)
	return t, nil
}

// Build fills the data, on every core. They are the same on every machine. Progress,
// unless nil, hears of the share that is done.
func (t *Tables) Build(ctx context.Context, data []byte, progress func(done float64)) error {
	all, total := t.place(data), 0
	slices.SortStableFunc(all, func(a, b placed) int { return b.work() - a.work() })
	for _, table := range all {
		total += table.work()
	}
	meter := coord.NewMeter(float64(total), progress)
	return coord.Parallel(ctx, len(all), 0, func(_, i int) {
		all[i].build(all[i].data, func(work int) bool {
			meter.Add(float64(work))
			return ctx.Err() == nil
		})
	})
}

// Use hands the tables the data that [Tables.Build] made. They keep it.
func (t *Tables) Use(data []byte) {
	for _, table := range t.place(data) {
		table.use(table.data)
	}
}
