package twophase

import (
	_ "embed"
	"slices"
	"sync"
	"sync/atomic"
	"unsafe"
)

//go:generate go run generate.go moves.bin
//go:generate go run generate.go small.bin

// Set is a choice of filters. For each phase, it gives the size in lines of the
// filter for each number of turns to go, from 1 up.
type Set struct {
	sizes [2][]int
	tails bool // whether a [tailTable] takes the place of phase 1's nearer filters
}

const kib = 1024 / int(unsafe.Sizeof(line{}))

// Small is the set that the program carries with it.
func Small() Set {
	return Set{[2][]int{
		{4, 4, 16, 2 * kib, 20 * kib, 170 * kib, 1520 * kib},
		{4, 4, 16, 2 * kib, 8 * kib, 24 * kib, 100 * kib, 450 * kib, 1490 * kib},
	}, false}
}

// Large is the set that is built on request.
func Large() Set {
	return Set{[2][]int{
		{tailLength: 36000 * kib},
		{4, 4, 16, 2 * kib, 8 * kib, 32 * kib, 160 * kib, 900 * kib, 5000 * kib, 24000 * kib},
	}, true}
}

func (set Set) lines() (lines int) {
	for _, sizes := range set.sizes {
		for _, size := range sizes {
			lines += size
		}
	}
	return lines
}

// Size returns the number of bytes in tables of this set.
func (set Set) Size() int {
	if set.tails {
		return set.filterBytes() + tailBytes
	}
	return set.filterBytes()
}

func (set Set) filterBytes() int { return set.lines() * int(unsafe.Sizeof(line{})) }

// Tables steer a [Search]. They are only read, so searches can share them.
type Tables struct {
	*moveTables
	filters  [2][]pruningFilter
	tails    tailTable
	searches sync.Pool
}

func (t *Tables) hasTails() bool { return t.tails.tails != nil }

// Open returns the tables that [Set.Build] left in the data, which stays in use.
// Damage to a filter can hide a solution, but not make up a wrong one. Tails are taken on trust.
func (set Set) Open(data []byte) *Tables {
	t := &Tables{moveTables: storedMoves()}
	words := unsafe.Slice((*uint64)(unsafe.Pointer(&data[:set.Size()][0])), set.lines()*lineWords)
	for p, sizes := range set.sizes {
		t.filters[p] = []pruningFilter{nil}
		for _, size := range sizes {
			t.filters[p], words = append(t.filters[p], words[:size*lineWords]), words[size*lineWords:]
		}
	}
	if set.tails {
		rest := data[set.filterBytes():]
		t.tails.tails = unsafe.Slice((*tail)(unsafe.Pointer(&rest[0])), mostTails)
		t.tails.starts = unsafe.Slice((*uint32)(unsafe.Pointer(&rest[8*mostTails])), 1<<bucketBits+1)
	}
	return t
}

func storedMoves() *moveTables {
	return (*moveTables)(unsafe.Pointer(&storedMoveTables[:unsafe.Sizeof(moveTables{})][0]))
}

func (t *Tables) phases() [2]phase { return [...]phase{phase1{t.moveTables}, phase2{t.moveTables}} }

// What go generate stores. Deriving it takes far longer than solving a cube.
var (
	//go:embed moves.bin
	storedMoveTables []byte
	//go:embed small.bin
	storedFilters []byte
)

// MoveTables derives the contents of moves.bin.
func MoveTables() []byte {
	st := new(moveTables)
	deriveMoveTables(st)
	return unsafe.Slice((*byte)(unsafe.Pointer(st)), unsafe.Sizeof(*st))
}

// BuiltIn returns the tables of the [Small] set. At first they are read in place from
// the program, where a filter's line may straddle two of the cache's. For a batch they
// are copied to memory of their own, which is aligned.
func BuiltIn() *Tables {
	const worthCopying = 32
	if builtInUses.Add(1) > worthCopying {
		return copied()
	}
	return inPlace()
}

var (
	builtInUses atomic.Int64
	inPlace     = sync.OnceValue(func() *Tables { return Small().Open(storedFilters) })
	copied      = sync.OnceValue(func() *Tables { return Small().Open(slices.Clone(storedFilters)) })
)
