package big

import "math/bits"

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
