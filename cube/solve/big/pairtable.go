package big

import "slices"

// pairTable is the cost table of two coordinates together. It has a row for each
// class of the first, and a column for each value of the second.
type pairTable struct {
	tableCosts
	phase  *phase
	first  *classes
	second *coordinate
	// columns holds what each symmetry makes of each value of the second coordinate.
	columns []uint16
}

// pairTerm looks a pair up in a table, which may be that of its mirror image.
type pairTerm struct {
	*pairTable
	first *classes
}

func (p *phase) addPair(weight int, firsts []*classes, second *coordinate) {
	t := &pairTable{phase: p, first: firsts[0], second: second}
	t.weigh(weight)
	t.columns = stored(p.data, func() (columns []uint16) {
		for _, images := range second.images(second, p.symmetries) {
			for _, image := range images {
				columns = append(columns, uint16(image))
			}
		}
		return columns
	})
	t.costs = storedByJob[uint8](p.data, t.size(), job{t.work(), t.build})
	for _, first := range firsts {
		p.terms = append(p.terms, &pairTerm{t, first})
	}
}

// addSingle adds the cost table of one coordinate, as a pair with one that has one value.
func (p *phase) addSingle(weight int, c *coordinate) {
	constant := p.enumerate(func(*state) uint64 { return 0 }, func(uint64, int) uint64 { return 0 })
	constant.word = unusedWord
	p.addPair(weight, p.classesOf(c), constant)
}

// pairIndex returns where a pair is in a table whose rows have a width.
func pairIndex(class uint32, second int32, columns []uint16, width uint32) uint32 {
	return class>>symmetryBits*width + uint32(columns[class%(1<<symmetryBits)*width+uint32(second)])
}

func (t *pairTerm) cost(p *position) int32 {
	at := pairIndex(t.first.of[p[t.first.word]], int32(p[t.second.word]), t.columns, uint32(t.second.Size()))
	return int32(t.curve[t.costs[at]])
}

func (t *pairTerm) addChildIndexes(p *position, indexes []uint32) {
	firsts, seconds := t.first.Row(int(p[t.first.word]))[:len(indexes)], t.second.Row(int(p[t.second.word]))[:len(indexes)]
	classes, columns, width := t.first.of, t.columns, uint32(t.second.Size())
	for move := range indexes {
		indexes[move] = pairIndex(classes[firsts[move]], seconds[move], columns, width)
	}
}

func (t *pairTerm) addChildCosts(parents []opened[position], costs []int32, scratch *scratch) {
	moves, indexes := len(costs)/len(parents), scratch.indexes[:len(costs)]
	for i := range parents {
		t.addChildIndexes(&parents[i].position, indexes[i*moves:][:moves])
	}
	t.addCosts(indexes, costs)
}

func (t *pairTable) size() int { return len(t.first.representatives) * t.second.Size() }
func (t *pairTable) work() int { return t.size() * len(t.phase.turns) * sweeps }

func (t *pairTable) build(done func(work int) bool) {
	width, moves := t.second.Size(), len(t.phase.turns)
	// moved holds the column of each value after each move, under each symmetry.
	moved := make([]uint16, 0, len(t.columns)*moves)
	for columns := range slices.Chunk(t.columns, width) {
		for move := range moves {
			for second := range width {
				moved = append(moved, columns[t.second.Next(second, move)])
			}
		}
	}
	chances, sums := make([]float32, t.size()), make([]float32, width)
	var goals []int
	for _, pair := range t.phase.goalPairs(t.first.coordinate, t.second) {
		goals = append(goals, int(pairIndex(t.first.of[pair[0]], int32(pair[1]), t.columns, uint32(width))))
		chances[goals[len(goals)-1]] = 1
	}
	slices.Sort(goals)
	neighbours := func(next int32, move int) ([]float32, []uint16) {
		class := int(t.first.of[next])
		return chances[class>>symmetryBits*width:][:width], moved[(class%(1<<symmetryBits)*moves+move)*width:][:width]
	}
	for range sweeps {
		goals := goals
		for row, representative := range t.first.representatives {
			clear(sums)
			nexts := t.first.Row(int(representative))
			for move := moves % 2; move < moves; move += 2 {
				a, aColumns := neighbours(nexts[move], move)
				b, bColumns := neighbours(nexts[move+1], move+1)
				addGathered(sums, a, b, aColumns, bColumns)
			}
			if moves%2 == 1 {
				a, columns := neighbours(nexts[0], 0)
				for i, column := range columns {
					sums[i] += a[column]
				}
			}
			for i, sum := range sums {
				chances[row*width+i] = sum * (survival / float32(moves))
			}
			for ; len(goals) > 0 && goals[0] < (row+1)*width; goals = goals[1:] {
				chances[goals[0]] = 1
			}
		}
		if !done(t.work() / sweeps) {
			return
		}
	}
	for i, chance := range chances {
		t.costs[i] = costOf(chance)
	}
}

// addGathered takes two rows at once, which halves the writes.
func addGathered(sums, a, b []float32, aColumns, bColumns []uint16) {
	aColumns, bColumns = aColumns[:len(sums)], bColumns[:len(sums)]
	for i := range sums {
		sums[i] += a[aColumns[i]] + b[bColumns[i]]
	}
}
