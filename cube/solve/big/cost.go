package big

import "math"

// A cost table holds more than distances. Each entry stands for the chance that a
// random walk from it reaches the goal, where the walk may end at every step. So
// entries from which many ways lead there are cheaper than those with one way of the
// same length. A cost is the logarithm of that chance.

const (
	// survival is the chance that the walk goes on after a step.
	survival = 0.7
	// sweeps is how often each chance is worked out anew from those of its neighbours.
	sweeps = 6

	costsPerBit = 6
	maxCost     = 255
	// farCost is about the cost of a random position in any table.
	farCost = 150
)

// costOf returns 0 for certainty alone. A float's bits are near enough to its
// logarithm, and unlike math.Log they are the same on every processor.
func costOf(chance float32) uint8 {
	const fractionBits = 23
	below := uint64(math.Float32bits(1) - math.Float32bits(chance))
	return uint8(min((below*costsPerBit+1<<fractionBits-1)>>fractionBits, maxCost))
}

// term is a part of a phase's cost.
type term interface {
	cost(p *position) int32
	addChildCosts(parents []opened[position], costs []int32, scratch *scratch)
}

// tableCosts is the bytes of a cost table.
type tableCosts struct {
	costs []uint8
	curve [256]uint16
}

// weigh says what the table's costs count in a phase's: the weight at [farCost], and
// exponentially less below it. Were they simply added, a search would solve what one
// table sees and find the others no nearer.
func (t *tableCosts) weigh(weight int) {
	const unit, steepness = 1 << 20, 58 // a cost more by 40 counts double
	var growth [maxCost + 1]int64
	for cost, value := 0, int64(unit); cost <= maxCost; cost, value = cost+1, value+value/steepness {
		growth[cost] = value - unit
	}
	for cost, value := range growth {
		t.curve[cost] = uint16(min((int64(weight)*value+growth[farCost]-1)/growth[farCost], costLimit/2))
	}
}

// addCosts reads entries in a loop so short that the processor waits for many at once.
func (t *tableCosts) addCosts(indexes []uint32, costs []int32) {
	table := t.costs
	for i, at := range indexes {
		indexes[i] = uint32(table[at])
	}
	costs = costs[:len(indexes)]
	for i, cost := range indexes {
		costs[i] += int32(t.curve[uint8(cost)])
	}
}

// scratch is room for the terms' work on the children of a batch.
type scratch struct {
	indexes [batchChildren]uint32
	masks   [3][batchChildren]uint32
}
