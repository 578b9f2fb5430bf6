package optimal

import (
	"cmp"
	"context"
	"math"
	"math/bits"
	"slices"
	"sync/atomic"

	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// While the table is built, an entry says when it was reached: 0 is earlier.
// The last step leaves them as the distance beyond the base, with 3 for more.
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

// builder is a breadth-first search from the goal. It takes one block at a time,
// and gathers into each row the frontier of the 18 rows that are a turn away. So
// each row has one writer, and the bits that it sets stay in the processor's cache.
//
// Until the end, a block is therefore stored row by row, not column by column.
type builder struct {
	*index
	words     []uint64
	underBase underBase
	labels    []labels                      // by column
	frontier  [256][coord.CornerPlaces]bool // which rows of which blocks have any
	workers   []worker
	meter     *coord.Meter
}

// worker is the memory of one thread.
type worker struct {
	// Most rows of a block meet their neighbours by the same symmetry, so what
	// that and the turn do to the columns is worked out once.
	columns [coord.Upright][]uint32
	reached []uint64
}

const entriesInWord = 32

// Build fills in a table, in zeroed and aligned memory of [Size.Bytes] bytes, on every core.
// It reports progress, from 0 to 1, from one goroutine at a time.
func (size Size) Build(ctx context.Context, data []byte, progress func(done float64)) error {
	b := &builder{index: newIndex(size)}
	b.words, b.underBase = size.split(data)
	b.labels, b.workers = size.labelsByColumn(), make([]worker, coord.Threads(0))
	// Each step takes about twice as long as the one before.
	depth := size.base + 2
	b.meter = coord.NewMeter(rows*math.Exp2(float64(depth+1)), progress)

	err := b.eachBlock(ctx, 1, func(_ *worker, block int) {
		words := b.blockWords(block)
		for i := range words {
			words[i] = unreached * lowBits
		}
	})
	goal := size.pruningCoord(cubie.Solved())
	block, row, _ := b.find(cubie.Solved())
	column := b.column(0, labels(goal))
	b.rowWords(block, row)[column/entriesInWord] ^= (unreached ^ frontier) << (column % entriesInWord * 2)
	b.frontier[block][row] = true
	b.underBase.note(b.entry(goal), size.base)
	for step := 1; step <= depth && err == nil; step++ {
		var touched [len(b.frontier)][coord.CornerPlaces]bool
		err = b.eachBlock(ctx, 1<<step, func(w *worker, block int) { b.gather(w, block, &touched[block]) })
		if step < depth {
			err = cmp.Or(err, b.eachBlock(ctx, 0, func(_ *worker, block int) { b.advanceFrontier(block, &touched[block], size.base-step) }))
		}
	}
	return cmp.Or(err, b.eachBlock(ctx, 1, func(_ *worker, block int) { b.transpose(block) }))
}

func (b *builder) eachBlock(ctx context.Context, weight int, do func(w *worker, block int)) error {
	return coord.Parallel(ctx, len(b.representatives), len(b.workers), func(thread, block int) {
		do(&b.workers[thread], block)
		b.meter.Add(float64(weight * len(b.representatives[block])))
	})
}

func (b *builder) blockWords(block int) []uint64 {
	bl := &b.blocks[block]
	return b.words[bl.start/entriesInWord:][:int(bl.rows)*len(b.labels)/entriesInWord]
}

func (b *builder) rowWords(block, row int) []uint64 {
	length := len(b.labels) / entriesInWord
	return b.blockWords(block)[row*length:][:length]
}

// advanceFrontier makes the fresh entries the frontier, and the frontier earlier.
func (b *builder) advanceFrontier(block int, touched *[coord.CornerPlaces]bool, belowBase int) {
	for row := range b.representatives[block] {
		if touched[row] || b.frontier[block][row] {
			words := b.rowWords(block, row)
			for i, word := range words {
				words[i] = word - (word^word>>1)&lowBits
				for left := entriesOf(word, fresh); belowBase > 0 && left != 0; left &= left - 1 {
					column := i*entriesInWord + bits.TrailingZeros64(left)/2
					b.underBase.note(b.blocks[block].entry(row, uint32(column)), belowBase)
				}
			}
		}
	}
	b.frontier[block] = *touched
}

// gather marks as fresh what the frontier reaches in a block, and notes the rows
// where that may be anything. Other threads read the block meanwhile, but only
// its frontier.
func (b *builder) gather(w *worker, block int, touched *[coord.CornerPlaces]bool) {
	length := len(b.rowWords(block, 0))
	if w.reached == nil {
		w.reached = make([]uint64, coord.CornerPlaces*length)
	}
	for t := range cubie.Turn(cubie.TurnCount) {
		var known [coord.Upright]bool
		for row, corners := range b.representatives[block] {
			fromBlock, fromRow, s := b.find(corners.Apply(t))
			if !b.frontier[fromBlock][fromRow] {
				continue
			}
			if !known[s] {
				w.columns[s], known[s] = b.columnsBack(w.columns[s][:0], s, t), true
			}
			spread(b.rowWords(fromBlock, fromRow), w.columns[s], w.reached[row*length:][:length])
			touched[row] = true
		}
	}
	for row := range b.representatives[block] {
		if touched[row] {
			mark(b.rowWords(block, row), w.reached[row*length:][:length])
		}
	}
}

// columnsBack appends, for each column, the one that a turn and then a symmetry take to it.
func (b *builder) columnsBack(columns []uint32, s cubie.Symmetry, t cubie.Turn) []uint32 {
	back := b.size.relabelling(func(slot int, p cubie.Piece) (int, cubie.Piece) {
		slot, p = s.Inverse().Edge(slot, p)
		return turnEdge(t.Inverse(), slot, p)
	})
	for _, l := range b.labels {
		columns = append(columns, b.column(0, back.of(l)))
	}
	return columns
}

func spread(from []uint64, columns []uint32, reached []uint64) {
	for i := range from {
		columns := (*[entriesInWord]uint32)(columns[i*entriesInWord:])
		for left := entriesOf(atomic.LoadUint64(&from[i]), frontier); left != 0; left &= left - 1 {
			column := columns[bits.TrailingZeros64(left)/2%entriesInWord]
			reached[column/entriesInWord] |= 1 << (column % entriesInWord * 2)
		}
	}
}

func mark(words, reached []uint64) {
	for i := range words {
		if found := reached[i] & entriesOf(words[i], unreached); found != 0 {
			atomic.StoreUint64(&words[i], words[i]^found*(unreached^fresh))
		}
	}
	clear(reached)
}

// transpose puts a block into its final order. The same word of every row makes
// as many words of whole columns.
func (b *builder) transpose(block int) {
	words, rows := b.blockWords(block), len(b.representatives[block])
	byRow, length := slices.Clone(words), len(words)/rows
	var across [coord.CornerPlaces]uint64
	for i := range length {
		for row := range rows {
			across[row] = byRow[row*length+i]
		}
		row := 0
		for j := range rows {
			var word uint64
			for range entriesInWord {
				word, across[row] = word>>2|across[row]<<62, across[row]>>2
				row++
				if row == rows {
					row = 0
				}
			}
			words[i*rows+j] = word
		}
	}
}
