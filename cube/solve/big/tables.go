package big

import (
	"context"
	"sort"

	"cubist/cube/solve/coord"
)

// MinSize is the smallest cube that needs a reduction.
const MinSize = 4

// phaseID names a phase, and the size that it is made for.
type phaseID int

const (
	sortFirst4 phaseID = iota
	sortAndOrient4
	pairAll4
	sortFirst5
	sortOthers5
	orient5
	pairFour5
	pairLast5
	sortFirst6
	sortOthers6
	joinBlocks6
	firstBars7
	otherBars7
	joinBlocks7
	phaseCount
)

type phaseMaker struct {
	size     int
	newPhase func(*geometry, *storage) *phase
}

func (id phaseID) maker() phaseMaker {
	return [phaseCount]phaseMaker{
		sortFirst4: {4, sortFirstAxis}, sortAndOrient4: {4, sortAndOrient}, pairAll4: {4, pairAllEdges},
		sortFirst5: {5, sortFirstAxis}, sortOthers5: {5, sortOtherAxes}, orient5: {5, orientEdges},
		pairFour5: {5, pairFourEdges}, pairLast5: {5, pairLastEdges},
		sortFirst6: {6, sortFirstAxis}, sortOthers6: {6, sortOtherAxes}, joinBlocks6: {6, joinBlocks},
		firstBars7: {7, joinFirstBars}, otherBars7: {7, joinOtherBars}, joinBlocks7: {7, joinBlocks},
	}[id]
}

// Tables holds the phases that one size brings, with their tables.
// Larger sizes use those of smaller ones too: see [SizesNeeded].
type Tables struct{ phases [phaseCount]*phase }

func newTables(size int, data *storage) *Tables {
	t := &Tables{}
	for id := range phaseCount {
		if maker := id.maker(); maker.size == size {
			t.phases[id] = maker.newPhase(geometryOf(size), data)
		}
	}
	return t
}

// Bytes returns the length of a size's data.
func Bytes(size int) int { return [...]int{4: 26323584, 5: 127772032, 6: 5677632, 7: 6335424}[size] }

// BuildSeconds returns roughly how long [Build] takes on one core.
func BuildSeconds(size int) float64 { return [...]float64{4: 0.6, 5: 7, 6: 0.2, 7: 0.2}[size] }

// Build fills a size's data, which must be zeros, on every core. They are the same on
// every machine. Progress, unless nil, hears of the share that is done.
func Build(ctx context.Context, size int, data []byte, progress func(done float64)) error {
	s, total := &storage{rest: data, building: true}, 0
	newTables(size, s)
	sort.SliceStable(s.jobs, func(i, j int) bool { return s.jobs[i].work > s.jobs[j].work })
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
