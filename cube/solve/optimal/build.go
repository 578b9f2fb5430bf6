package optimal

import (
	"context"
	"math"
	"math/bits"
	"sync/atomic"
	"unsafe"

	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// While the table is built, an entry says when it was reached: 0 is earlier.
// The last step leaves them as the distance beyond the floor, with 3 for more.
const (
	frontier  = 1
	fresh     = 2
	unreached = 3

	lowBits = 0x5555555555555555
)

// entriesOf returns the low bit of each entry in a word that has the value.
func entriesOf(word, value uint64) uint64 {
	differ := word ^ value*lowBits
	return ^(differ | differ>>1) & lowBits
}

// builder is a breadth-first search from the goal. It takes one row at a time,
// and gathers into it the frontier of the 18 rows that are a turn away. So each
// row has one writer, and the bits that it sets stay in the processor's cache.
type builder struct {
	*index
	words    []uint64
	labels   []labels
	back     [cubie.TurnCount][coord.Upright]relabelling // undoes a turn and then a symmetry
	frontier [rows]bool                                  // which rows have any
}

// Build fills in a table, in aligned memory of [Size.Bytes] bytes, on every core.
// It reports progress, from 0 to 1, from one goroutine at a time.
func (size Size) Build(ctx context.Context, data []byte, progress func(done float64)) error {
	return newBuilder(size, data).build(ctx, size.floor()+2, progress)
}

func newBuilder(size Size, data []byte) *builder {
	b := &builder{index: newIndex(size), words: unsafe.Slice((*uint64)(unsafe.Pointer(&data[0])), len(data)/8)}
	b.labels = b.labelsByColumn()
	for t := range cubie.Turn(cubie.TurnCount) {
		for s := range cubie.Symmetry(coord.Upright) {
			b.back[t][s] = size.relabelling(func(slot int, p cubie.Piece) (int, cubie.Piece) {
				slot, p = s.Inverse().Edge(slot, p)
				return turnEdge(t.Inverse(), slot, p)
			})
		}
	}
	return b
}

func (b *builder) rowWords(row int) []uint64 {
	const entries = 32
	return b.words[row*int(b.columns)/entries:][:b.columns/entries]
}

func (b *builder) build(ctx context.Context, depth int, progress func(float64)) error {
	for i := range b.words {
		b.words[i] = unreached * lowBits
	}
	goal := b.entry(b.size.sketch(cubie.Solved()))
	b.words[goal/32] ^= (unreached ^ frontier) << (goal % 32 * 2)
	b.frontier[goal/b.columns] = true

	// Each step takes about three times as long as the one before.
	const growth = 3
	weight := 1 / math.Pow(growth, float64(depth))
	meter := coord.NewMeter(rows*(1-weight)/(growth-1), progress)
	scratch := make([][]uint64, coord.Threads(0))
	for thread := range scratch {
		scratch[thread] = make([]uint64, len(b.rowWords(0)))
	}
	for step := 1; step <= depth; step, weight = step+1, weight*growth {
		var touched [rows]bool
		err := coord.Spread(ctx, rows, len(scratch), func(thread, row int) {
			touched[row] = b.gather(row, scratch[thread])
			meter.Add(weight)
		})
		if err == nil && step < depth {
			err = coord.Spread(ctx, rows, 0, func(_, row int) {
				if touched[row] || b.frontier[row] {
					age(b.rowWords(row))
				}
			})
		}
		if b.frontier = touched; err != nil {
			return err
		}
	}
	return nil
}

// age makes the fresh entries the frontier, and the frontier earlier.
func age(words []uint64) {
	for i, word := range words {
		words[i] = word - (word^word>>1)&lowBits
	}
}

// gather marks as fresh what the frontier reaches in a row, and reports whether
// that may be anything. Other threads read the row meanwhile, but only its frontier.
func (b *builder) gather(row int, reached []uint64) (touched bool) {
	for t := range cubie.Turn(cubie.TurnCount) {
		if from, s := b.row(b.size.sketch(b.leaders[row].Apply(t))); b.frontier[from] {
			b.spread(b.rowWords(int(from)), &b.back[t][s], reached)
			touched = true
		}
	}
	if touched {
		words := b.rowWords(row)
		for i := range words {
			if found := reached[i] & entriesOf(words[i], unreached); found != 0 {
				atomic.StoreUint64(&words[i], words[i]^found*(unreached^fresh))
			}
		}
		clear(reached)
	}
	return touched
}

func (b *builder) spread(from []uint64, back *relabelling, reached []uint64) {
	for i := range from {
		for left := entriesOf(atomic.LoadUint64(&from[i]), frontier); left != 0; left &= left - 1 {
			column := b.column(back.of(b.labels[i*32+bits.TrailingZeros64(left)/2]))
			reached[column/32] |= 1 << (column % 32 * 2)
		}
	}
}
