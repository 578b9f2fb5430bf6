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

// maskWord is a coordinate that is a set of slots. There are too many sets for a move
// table, but a set is quickly moved as it is.
type maskWord struct {
	word  int
	read  func(*state) uint32
	moves maskImages
}

// newMaskWord adds the coordinate of a set of an orbit's slots. With the place of some
// wings, it holds their parity too.
func (p *phase) newMaskWord(at place, read func(*orbit) uint32, parityOf ...place) *maskWord {
	parity := func(s *state) (sum uint32) {
		for _, wings := range parityOf {
			sum ^= s.at(wings).parity()
		}
		return sum
	}
	m := &maskWord{word: p.addWords(1)}
	m.read = func(s *state) uint32 { return read(s.at(at)) | parity(s)<<slots }
	m.moves = newMaskImages(len(p.turns), func(move int) (*orbit, uint32) {
		return p.sources[p.turns[move]].at(at), parity(&p.sources[p.turns[move]])
	})
	p.parts = append(p.parts, m)
	return m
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

// newMask is [phase.newMaskWord] with a table.
func (p *phase) newMask(at place, read func(*orbit) uint32, reached int, parityOf ...place) *maskTable {
	t := &maskTable{maskWord: p.newMaskWord(at, read, parityOf...), phase: p, reached: reached}
	for i := range p.solved {
		t.goals = append(t.goals, t.read(&p.solved[i]))
	}
	t.goals = closure(p.later, t.moves.image, func(mask uint32) uint32 { return mask }, t.goals...)

	var counts [13]uint16
	t.ranks, counts = lowRanks()
	for high := range 1 << (12 + min(len(parityOf), 1)) {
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

func (t *masksTerm) addChildCosts(p *position, costs []int32, scratch *scratch) {
	children := &scratch.masks
	for i, mask := range t.masks {
		mask.moves.all(p[mask.word], children[i][:len(costs)])
	}
	for i, mask := range t.tables {
		images := children[i][:len(costs)]
		table, ranks := mask.costs, mask.ranks
		for move, image := range images {
			costs[move] += int32(mask.curve[table[mask.offsets[image>>12&0x1fff]+uint32(ranks[image&0xfff])]])
		}
	}
	for _, n := range t.neighbours {
		firsts, seconds := children[n.first][:len(costs)], children[n.second][:len(costs)]
		for move := range costs {
			costs[move] += n.cost(firsts[move], seconds[move])
		}
	}
}
