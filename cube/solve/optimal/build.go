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

// builder is a breadth-first search from the goal. It takes one sheet at a time,
// and gathers into each row the frontier of the 18 rows that are a turn away. So
// each row has one writer, and the bits that it sets stay in the processor's cache.
//
// Until the end, a sheet is therefore stored row by row, not column by column.
type builder struct {
	*index
	words    []uint64
	nearby   nearby
	labels   []labels                      // by column
	frontier [256][coord.CornerPlaces]bool // which rows of which sheets have any
	workers  []worker
	meter    *coord.Meter
}

// worker is the memory of one thread.
type worker struct {
	// Most rows of a sheet meet their neighbours by the same symmetry, so what
	// that and the turn do to the columns is worked out once.
	columns [coord.Upright][]uint32
	reached []uint64
}

const entriesInWord = 32

// Build fills in a table, in zeroed and aligned memory of [Size.Bytes] bytes, on every core.
// It reports progress, from 0 to 1, from one goroutine at a time.
func (size Size) Build(ctx context.Context, data []byte, progress func(done float64)) error {
	b := &builder{index: newIndex(size)}
	b.words, b.nearby = size.split(data)
	b.labels, b.workers = size.labelsByColumn(), make([]worker, coord.Threads(0))
	// Each step takes about twice as long as the one before.
	depth := size.floor + 2
	b.meter = coord.NewMeter(rows*math.Exp2(float64(depth+1)), progress)

	err := b.eachSheet(ctx, 1, func(_ *worker, sheet int) {
		words := b.sheetWords(sheet)
		for i := range words {
			words[i] = unreached * lowBits
		}
	})
	goal := size.sketch(cubie.Solved())
	sheet, row, _ := b.find(cubie.Solved())
	column := b.column(labels(goal))
	b.rowWords(sheet, row)[column/entriesInWord] ^= (unreached ^ frontier) << (column % entriesInWord * 2)
	b.frontier[sheet][row] = true
	b.nearby.note(b.entry(goal), size.floor)
	for step := 1; step <= depth && err == nil; step++ {
		var touched [len(b.frontier)][coord.CornerPlaces]bool
		err = b.eachSheet(ctx, 1<<step, func(w *worker, sheet int) { b.gather(w, sheet, &touched[sheet]) })
		if step < depth {
			err = cmp.Or(err, b.eachSheet(ctx, 0, func(_ *worker, sheet int) { b.age(sheet, &touched[sheet], size.floor-step) }))
		}
	}
	return cmp.Or(err, b.eachSheet(ctx, 1, func(_ *worker, sheet int) { b.transpose(sheet) }))
}

func (b *builder) eachSheet(ctx context.Context, weight int, do func(w *worker, sheet int)) error {
	return coord.Spread(ctx, len(b.leaders), len(b.workers), func(thread, sheet int) {
		do(&b.workers[thread], sheet)
		b.meter.Add(float64(weight * len(b.leaders[sheet])))
	})
}

func (b *builder) sheetWords(sheet int) []uint64 {
	sh := &b.sheets[sheet]
	return b.words[sh.start/entriesInWord:][:int(sh.rows)*len(b.labels)/entriesInWord]
}

func (b *builder) rowWords(sheet, row int) []uint64 {
	length := len(b.labels) / entriesInWord
	return b.sheetWords(sheet)[row*length:][:length]
}

// age makes the fresh entries the frontier, and the frontier earlier.
func (b *builder) age(sheet int, touched *[coord.CornerPlaces]bool, belowFloor int) {
	for row := range b.leaders[sheet] {
		if touched[row] || b.frontier[sheet][row] {
			words := b.rowWords(sheet, row)
			for i, word := range words {
				words[i] = word - (word^word>>1)&lowBits
				for left := entriesOf(word, fresh); belowFloor > 0 && left != 0; left &= left - 1 {
					column := i*entriesInWord + bits.TrailingZeros64(left)/2
					b.nearby.note(b.sheets[sheet].entry(row, uint32(column)), belowFloor)
				}
			}
		}
	}
	b.frontier[sheet] = *touched
}

// gather marks as fresh what the frontier reaches in a sheet, and notes the rows
// where that may be anything. Other threads read the sheet meanwhile, but only
// its frontier.
func (b *builder) gather(w *worker, sheet int, touched *[coord.CornerPlaces]bool) {
	length := len(b.rowWords(sheet, 0))
	if w.reached == nil {
		w.reached = make([]uint64, coord.CornerPlaces*length)
	}
	for t := range cubie.Turn(cubie.TurnCount) {
		var known [coord.Upright]bool
		for row, corners := range b.leaders[sheet] {
			fromSheet, fromRow, s := b.find(corners.Apply(t))
			if !b.frontier[fromSheet][fromRow] {
				continue
			}
			if !known[s] {
				w.columns[s], known[s] = b.columnsBack(w.columns[s][:0], s, t), true
			}
			spread(b.rowWords(fromSheet, fromRow), w.columns[s], w.reached[row*length:][:length])
			touched[row] = true
		}
	}
	for row := range b.leaders[sheet] {
		if touched[row] {
			mark(b.rowWords(sheet, row), w.reached[row*length:][:length])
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
		columns = append(columns, b.column(back.of(l)))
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

// transpose puts a sheet into its final order. The same word of every row makes
// as many words of whole columns.
func (b *builder) transpose(sheet int) {
	words, rows := b.sheetWords(sheet), len(b.leaders[sheet])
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
				if row++; row == rows {
					row = 0
				}
			}
			words[i*rows+j] = word
		}
	}
}
