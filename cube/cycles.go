package cube

import "sync"

// cycle is four stickers that a clockwise quarter turn sends each to the next.
type cycle [4]uint16

// cycleTable holds the cycles of every layer of one size. An axis's layers lie
// one after another, so any range of them is a single slice.
type cycleTable [3]struct {
	cycles []cycle
	start  [MaxSize + 1]int
}

// layerCycles derives each size's table from the geometry on first use.
var layerCycles = func() (tables [MaxSize + 1]func() *cycleTable) {
	for size := range tables {
		tables[size] = sync.OnceValue(func() *cycleTable { return traceCycles(size) })
	}
	return tables
}()

func traceCycles(size int) *cycleTable {
	var table cycleTable
	for axis := X; axis <= Z; axis++ {
		along := &table[axis]
		var traced [MaxStickers]bool
		for layer := range size {
			for index := range 6 * size * size {
				p := Position(size, index)
				if traced[index] || Layer(size, axis, p) != layer || p.Rotate(axis, 1) == p {
					continue
				}
				var orbit cycle
				for step := range orbit {
					orbit[step] = uint16(IndexAt(size, p.Rotate(axis, step)))
					traced[orbit[step]] = true
				}
				along.cycles = append(along.cycles, orbit)
			}
			along.start[layer+1] = len(along.cycles)
		}
	}
	return &table
}

func (t *cycleTable) of(m Move) []cycle {
	along := &t[m.axis]
	return along.cycles[along.start[m.first]:along.start[m.last+1]]
}

// permute moves the items round each cycle. The amount picks the targets by
// arithmetic, because a branch on it is mispredicted on real solves.
func permute[T Face | int](items []T, cycles []cycle, quarters uint8) {
	to0, to1, to2, to3 := quarters&3, (quarters+1)&3, (quarters+2)&3, (quarters+3)&3
	for i := range cycles {
		c := &cycles[i]
		items[c[to0]], items[c[to1]], items[c[to2]], items[c[to3]] = items[c[0]], items[c[1]], items[c[2]], items[c[3]]
	}
}
