package big

import (
	"math/bits"
	"slices"
	"sync"
)

// lowRanks numbers the values of 12 bits, apart for each count of bits that are set.
var lowRanks = sync.OnceValues(func() (*[1 << 12]uint16, [13]uint16) {
	var ranks [1 << 12]uint16
	var counts [13]uint16
	for value := range ranks {
		ranks[value] = counts[bits.OnesCount(uint(value))]
		counts[bits.OnesCount(uint(value))]++
	}
	return &ranks, counts
})

// maskTable is a mask with its cost table.
type maskTable struct {
	tableCosts
	*maskWord
	phase *phase

	offsets [1 << 13]uint32 // by a mask's high bits
	ranks   *[1 << 12]uint16
	entries int
	// reached is roughly how many masks the phase's turns reach.
	reached int
}

// addMaskTable is [phase.addMaskWord] with a table.
func (p *phase) addMaskTable(m *mask, reached int) *maskTable {
	t := &maskTable{maskWord: p.addMaskWord(m), phase: p, reached: reached}
	var counts [13]uint16
	t.ranks, counts = lowRanks()
	highs := len(t.offsets) / 2
	if slices.ContainsFunc(m.moves.rows[:m.moves.count], func(image uint32) bool { return image == parityBit }) {
		highs *= 2
	}
	for high := range highs {
		if low := bits.OnesCount32(t.read(&p.solved[0])) - bits.OnesCount(uint(high&0xfff)); low >= 0 {
			t.offsets[high] = uint32(t.entries)
			t.entries += int(counts[low])
		}
	}
	t.costs = storedByJob[uint8](p.data, t.entries, job{t.work(), t.build})
	t.weigh(600)
	return t
}

func (t *maskTable) index(mask uint32) uint32 {
	return t.offsets[mask>>12&0x1fff] + uint32(t.ranks[mask&0xfff])
}

func (t *maskTable) maskCost(mask uint32) int32 { return int32(t.curve[t.costs[t.index(mask)]]) }

func (t *maskTable) work() int { return t.reached * t.moves.count }

func (t *maskTable) goals() []uint32 {
	var solved []uint32
	for i := range t.phase.solved {
		solved = append(solved, t.read(&t.phase.solved[i]))
	}
	return enumerate(t.phase.later, t.moves.image, solved...).Examples
}

// symmetries returns the rotations that change neither the goals nor the turns, and
// so no cost.
func (t *maskTable) symmetries(goals []uint32) maskImages {
	found := rotationsWhere(func(r *rotation) bool {
		return t.phase.keepsTurns(r) && !slices.ContainsFunc(goals, func(goal uint32) bool {
			return !slices.Contains(goals, r.from.where(goal))
		})
	})
	return newMaskImages(len(found), func(i int) (*orbit, uint32) { return &found[i].from, 0 })
}

// build works on one representative of each class of symmetric masks.
func (t *maskTable) build(done func(work int) bool) {
	goals := t.goals()
	symmetries, moves := t.symmetries(goals), t.moves.count
	classes := make([]int32, t.entries) // 0 for a mask that is not reached
	representatives, images := []uint32{0}, make([]uint32, symmetries.count)
	classOf := func(mask uint32) int32 {
		if classes[t.index(mask)] == 0 {
			symmetries.all(mask, images)
			for _, image := range images {
				classes[t.index(image)] = int32(len(representatives))
			}
			representatives = append(representatives, mask)
		}
		return classes[t.index(mask)]
	}
	for _, goal := range goals {
		classOf(goal)
	}
	firstUnsolved := len(representatives)
	neighbours, children := make([]int32, moves, (t.reached/symmetries.count*21/20+100)*moves), make([]uint32, moves)
	for class := 1; class < len(representatives); class++ {
		t.moves.all(representatives[class], children)
		for _, child := range children {
			neighbours = append(neighbours, classOf(child))
		}
	}
	chances := make([]float32, len(representatives))
	for class := 1; class < firstUnsolved; class++ {
		chances[class] = 1
	}
	for range sweeps {
		for class := firstUnsolved; class < len(chances); class++ {
			sum := float32(0)
			for _, next := range neighbours[class*moves:][:moves] {
				sum += chances[next]
			}
			chances[class] = sum * (survival / float32(moves))
		}
		if !done(t.work() / sweeps) {
			return
		}
	}
	for i, class := range classes {
		t.costs[i] = costOf(chances[class])
	}
}
