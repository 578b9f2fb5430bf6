package big

import (
	"math/bits"
	"slices"
	"sync"
)

// parityBit is the bit above a mask's slots. It holds the parity of some wings.
const parityBit = 1 << slots

// maskImages maps masks to their images under several permutations, a byte at a time.
type maskImages struct {
	count int
	rows  []uint32
}

// newMaskImages takes the source of each slot, and whether the parity changes, for
// each permutation.
func newMaskImages(count int, permutation func(i int) (from *orbit, parity uint32)) maskImages {
	m := maskImages{count, make([]uint32, 4*256*count)}
	for i := range count {
		from, parity := permutation(i)
		for value := range uint32(256) {
			m.rows[int(value)*count+i] = from.where(value) | parity<<slots
			m.rows[int(256+value)*count+i] = from.where(value << 8)
			m.rows[int(512+value)*count+i] = from.where(value << 16)
			m.rows[int(768+value)*count+i] = from.where(value<<16) | parityBit
		}
	}
	return m
}

func (m *maskImages) image(mask uint32, i int) uint32 {
	return m.rows[int(mask&255)*m.count+i] ^ m.rows[int(256+mask>>8&255)*m.count+i] ^ m.rows[int(512+mask>>16)*m.count+i]
}

// all fills the list with every image.
func (m *maskImages) all(mask uint32, images []uint32) {
	low := m.rows[int(mask&255)*m.count:][:len(images)]
	middle := m.rows[int(256+mask>>8&255)*m.count:][:len(images)]
	high := m.rows[int(512+mask>>16)*m.count:][:len(images)]
	for i := range images {
		images[i] = low[i] ^ middle[i] ^ high[i]
	}
}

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

// mask is the set of an orbit's slots whose stickers belong in some others.
type mask struct {
	read  func(*state) uint32
	moves maskImages
}

// newMask takes the slots in which the stickers belong. Unless parity is nil, the mask
// also holds that bit, which each turn must change always or never.
func (p *phase) newMask(at place, homes uint32, parity func(*state) uint32) *mask {
	if parity == nil {
		parity = func(*state) uint32 { return 0 }
	}
	return &mask{
		func(s *state) uint32 { return s.at(at).where(homes) | parity(s)<<slots },
		newMaskImages(len(p.turns), func(move int) (*orbit, uint32) {
			return p.sources[p.turns[move]].at(at), parity(&p.sources[p.turns[move]])
		}),
	}
}

func parityOf(wings place) func(*state) uint32 {
	return func(s *state) uint32 { return s.at(wings).parity() }
}

// maskWord is a mask as a word of a position. There may be too many masks for a move
// table, but a mask is quickly moved as it is.
type maskWord struct {
	*mask
	word int
}

func (p *phase) addMaskWord(m *mask) *maskWord {
	w := &maskWord{m, p.addWords(1)}
	p.parts = append(p.parts, w)
	return w
}

// maskTable is a mask with its cost table.
type maskTable struct {
	tableCosts
	*maskWord
	phase *phase
	goals []uint32

	offsets [1 << 13]uint32 // by a mask's high bits
	ranks   *[1 << 12]uint16
	entries int
	// reached is roughly how many masks the phase's turns reach.
	reached int
}

// addMaskTable is [phase.addMaskWord] with a table.
func (p *phase) addMaskTable(m *mask, reached int) *maskTable {
	t := &maskTable{maskWord: p.addMaskWord(m), phase: p, reached: reached}
	for i := range p.solved {
		t.goals = append(t.goals, t.read(&p.solved[i]))
	}
	t.goals = closure(p.later, t.moves.image, t.goals...)

	var counts [13]uint16
	t.ranks, counts = lowRanks()
	highs := len(t.offsets) / 2
	if slices.ContainsFunc(m.moves.rows[:m.moves.count], func(image uint32) bool { return image == parityBit }) {
		highs *= 2
	}
	for high := range highs {
		if low := bits.OnesCount32(t.goals[0]) - bits.OnesCount(uint(high&0xfff)); low >= 0 {
			t.offsets[high] = uint32(t.entries)
			t.entries += int(counts[low])
		}
	}
	p.tables = append(p.tables, t)
	t.weigh(600)
	return t
}

func (t *maskTable) index(mask uint32) uint32 {
	return t.offsets[mask>>12&0x1fff] + uint32(t.ranks[mask&0xfff])
}

func (t *maskTable) maskCost(mask uint32) int32 { return int32(t.curve[t.costs[t.index(mask)]]) }

func (t *maskWord) start(s *state, to *position) { to[t.word] = t.read(s) }

func (t *maskWord) child(p *position, move int, to *position) {
	to[t.word] = t.moves.image(p[t.word], move)
}

func (t *maskTable) size() int { return t.entries }
func (t *maskTable) work() int { return t.reached * t.moves.count }

// symmetries returns the rotations that change neither the goals nor the turns, and
// so no cost.
func (t *maskTable) symmetries() maskImages {
	found := rotationsWhere(func(r *rotation) bool {
		return t.phase.keepsTurns(r) && !slices.ContainsFunc(t.goals, func(goal uint32) bool {
			return !slices.Contains(t.goals, r.from.where(goal))
		})
	})
	return newMaskImages(len(found), func(i int) (*orbit, uint32) { return &found[i].from, 0 })
}

// build works on one representative of each class of symmetric masks.
func (t *maskTable) build(costs []uint8, done func(work int) bool) {
	symmetries, moves := t.symmetries(), t.moves.count
	classes := make([]int32, t.entries) // 0 for a mask that is not reached
	representatives, images := []uint32{0}, make([]uint32, symmetries.count)
	addClass := func(mask uint32) int32 {
		symmetries.all(mask, images)
		for _, image := range images {
			classes[t.index(image)] = int32(len(representatives))
		}
		representatives = append(representatives, mask)
		return int32(len(representatives) - 1)
	}
	for _, goal := range t.goals {
		if classes[t.index(goal)] == 0 {
			addClass(goal)
		}
	}
	firstUnsolved := len(representatives)
	neighbours, children := make([]int32, moves, (t.reached/symmetries.count*21/20+100)*moves), make([]uint32, moves)
	for class := 1; class < len(representatives); class++ {
		t.moves.all(representatives[class], children)
		for _, child := range children {
			neighbours = append(neighbours, classes[t.index(child)])
		}
		for move, next := range neighbours[class*moves:] {
			if next == 0 {
				next = classes[t.index(children[move])]
				if next == 0 {
					next = addClass(children[move])
				}
				neighbours[class*moves+move] = next
			}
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
		costs[i] = costOf(chances[class])
	}
}

// masksTerm is the cost of some masks, and of the neighbouring stickers on which
// they differ. Turns move neighbours together, so near a goal few differ: the masks'
// own tables cannot see that.
type masksTerm struct {
	masks      []*maskWord
	tables     []*maskTable // of the first masks
	neighbours []neighbours
}

func (t *masksTerm) add(mask *maskWord) (number int) {
	t.masks = append(t.masks, mask)
	return len(t.masks) - 1
}

func (t *masksTerm) addTable(table *maskTable) (number int) {
	t.tables = append(t.tables, table)
	return t.add(table.maskWord)
}

// neighbours says that each slot of one mask lies next to the same slot of another,
// or to the slot a quarter turn on.
type neighbours struct {
	first, second int // in masks
	turned        bool
	weight        int32
}

func (n *neighbours) cost(first, second uint32) int32 {
	if n.turned {
		second = second>>1&0x777777 | second<<3&0x888888
	}
	return n.weight * int32(bits.OnesCount32((first^second)&allSlots))
}

func (t *masksTerm) cost(p *position) (cost int32) {
	for _, mask := range t.tables {
		cost += mask.maskCost(p[mask.word])
	}
	for i := range t.neighbours {
		n := &t.neighbours[i]
		cost += n.cost(p[t.masks[n.first].word], p[t.masks[n.second].word])
	}
	return cost
}

func (t *masksTerm) addChildCosts(parents []opened[position], costs []int32, scratch *scratch) {
	moves := len(costs) / len(parents)
	for i, mask := range t.masks {
		for j := range parents {
			mask.moves.all(parents[j].position[mask.word], scratch.masks[i][j*moves:][:moves])
		}
	}
	for i, table := range t.tables {
		indexes := scratch.indexes[:len(costs)]
		for j, image := range scratch.masks[i][:len(costs)] {
			indexes[j] = table.index(image)
		}
		table.addCosts(indexes, costs)
	}
	for _, n := range t.neighbours {
		firsts, seconds := scratch.masks[n.first][:len(costs)], scratch.masks[n.second][:len(costs)]
		for i := range costs {
			costs[i] += n.cost(firsts[i], seconds[i])
		}
	}
}
