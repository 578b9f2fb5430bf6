package big

import (
	"slices"

	"cubist/cube/solve/search"
)

// coordinate is a word of a position that has a move table.
type coordinate struct {
	*search.MoveTable
	word int
	read func(*state) int
}

// pieces is the orbits that a coordinate looks at.
type pieces [3]orbit

// enumerate adds the coordinate that numbers the keys of up to three orbits.
func (p *phase) enumerate(key func(*pieces) uint64, places ...place) *coordinate {
	take := func(s *state) (taken pieces) {
		for i, at := range places {
			taken[i] = *s.at(at)
		}
		return taken
	}
	var solved []pieces
	for i := range p.solved {
		solved = append(solved, take(&p.solved[i]))
	}
	values := search.Enumerate(search.FirstMoves(len(p.turns)), func(before pieces, move int) (after pieces, _ bool) {
		for i, at := range places {
			after[i] = before[i].permuted(p.sources[p.turns[move]].at(at))
		}
		return after, true
	}, func(taken pieces) uint64 { return key(&taken) }, solved...)
	values.Examples = nil
	return p.addCoordinate(values.MoveTable, func(s *state) int { return values.Of(take(s)) })
}

func (p *phase) addCoordinate(moves *search.MoveTable, read func(*state) int) *coordinate {
	c := &coordinate{moves, p.addWords(1), read}
	p.parts = append(p.parts, c)
	return c
}

func (c *coordinate) start(s *state, to *position) { to[c.word] = uint32(c.read(s)) }

func (c *coordinate) child(p *position, move int, to *position) {
	to[c.word] = uint32(c.Next(int(p[c.word]), move))
}

func (c *coordinate) key(p *position) uint64 { return uint64(p[c.word]) }

func (c *coordinate) addChildKeys(p *position, keys []uint64) {
	for move, next := range c.Row(int(p[c.word]))[:len(keys)] {
		keys[move] = keys[move]*keyFactor + uint64(next)
	}
}

// pairTable is the cost table of two coordinates together.
type pairTable struct {
	tableCosts
	phase         *phase
	first, second *coordinate
}

func (p *phase) addPair(weight int, first, second *coordinate) {
	t := &pairTable{phase: p, first: first, second: second}
	p.terms, p.tables = append(p.terms, t), append(p.tables, t)
	t.weigh(weight)
}

func (t *pairTable) size() int { return t.first.Size() * t.second.Size() }
func (t *pairTable) work() int { return t.size() * len(t.phase.turns) * sweeps }

func (t *pairTable) index(first, second int) int {
	return first*t.second.Size() + second
}

func (t *pairTable) cost(p *position) int32 {
	return int32(t.curve[t.costs[t.index(int(p[t.first.word]), int(p[t.second.word]))]])
}

func (t *pairTable) addChildCosts(p *position, costs []int32, _ *scratch) {
	firsts, seconds := t.first.Row(int(p[t.first.word]))[:len(costs)], t.second.Row(int(p[t.second.word]))[:len(costs)]
	table := t.costs
	width := int32(t.second.Size())
	for move := range costs {
		costs[move] += int32(t.curve[table[firsts[move]*width+seconds[move]]])
	}
}

// goals returns the entries that the later phases can solve.
func (t *pairTable) goals() (entries []int) {
	var solved [][2]int
	for i := range t.phase.solved {
		solved = append(solved, [2]int{t.first.read(&t.phase.solved[i]), t.second.read(&t.phase.solved[i])})
	}
	index := func(pair [2]int) int { return t.index(pair[0], pair[1]) }
	for _, pair := range closure(t.phase.later, func(pair [2]int, move int) [2]int {
		return [2]int{t.first.Next(pair[0], move), t.second.Next(pair[1], move)}
	}, index, solved...) {
		entries = append(entries, index(pair))
	}
	slices.Sort(entries)
	return entries
}

func (t *pairTable) build(costs []uint8, done func(work int) bool) {
	width, moves := t.second.Size(), len(t.phase.turns)
	columns := make([]uint16, moves*width) // the second move table, a move at a time
	for second := range width {
		for move, next := range t.second.Row(second) {
			columns[move*width+second] = uint16(next)
		}
	}
	chances, sums, goals := make([]float32, len(costs)), make([]float32, width), t.goals()
	for _, goal := range goals {
		chances[goal] = 1
	}
	for range sweeps {
		goals := goals
		for row := range len(costs) / width {
			clear(sums)
			for move, next := range t.first.Row(row) {
				neighbours := chances[int(next)*width:][:width]
				addGathered(sums, neighbours, columns[move*width:][:width])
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
		costs[i] = costOf(chance)
	}
}

func addGathered(sums, values []float32, places []uint16) {
	sums = sums[:len(places)]
	for i, at := range places {
		sums[i] += values[at]
	}
}

// addSingle adds the cost table of one coordinate, as a pair with one that has one value.
func (p *phase) addSingle(weight int, c *coordinate) {
	constant := search.NewMoveTable(1, len(p.turns), func(int, int) int { return 0 })
	p.addPair(weight, c, &coordinate{constant, unusedWord, func(*state) int { return 0 }})
}
