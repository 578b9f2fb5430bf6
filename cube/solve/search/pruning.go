package search

import "bytes"

// Unreachable is the distance of values from which the moves reach no goal.
const Unreachable = 255

// PruningTable holds the exact distance to a goal for each pair of values of two
// coordinates, in a byte each.
type PruningTable struct {
	first, second *MoveTable // the second is nil in a table of one coordinate
	width         int
	distances     []uint8
}

// NewPruningTable makes the table of one coordinate. The set must hold the inverse
// of each of its moves.
func NewPruningTable(moves MoveSet, coordinate *MoveTable, goals ...int) *PruningTable {
	t := &PruningTable{first: coordinate, width: 1}
	t.fill(moves, goals, Unreachable)
	return t
}

// NewPairPruningTable is [NewPruningTable] for two coordinates at once.
func NewPairPruningTable(moves MoveSet, first, second *MoveTable, goals ...[2]int) *PruningTable {
	return NewShallowPruningTable(moves, first, second, Unreachable, goals...)
}

// NewShallowPruningTable is [NewPairPruningTable] with no distance above the given
// one. It is far quicker to make, and costs a search little if its levels are few.
func NewShallowPruningTable(moves MoveSet, first, second *MoveTable, deepest uint8, goals ...[2]int) *PruningTable {
	t := &PruningTable{first: first, second: second, width: second.Size()}
	entries := make([]int, len(goals))
	for i, goal := range goals {
		entries[i] = goal[0]*t.width + goal[1]
	}
	t.fill(moves, entries, deepest)
	return t
}

// Distance returns the fewest moves to a goal. In a table of one coordinate, the
// second value is 0.
func (t *PruningTable) Distance(first, second int) int { return int(t.distances[first*t.width+second]) }

// Counts returns how many entries lie at each distance.
func (t *PruningTable) Counts() (counts []int) {
	for distance := range uint8(Unreachable) {
		count := bytes.Count(t.distances, []byte{distance})
		if count == 0 {
			break
		}
		counts = append(counts, count)
	}
	return counts
}

// fill searches breadth first. Once the last level outnumbers what is left, it is
// quicker to ask of each entry that is left whether it has a neighbour in that level.
func (t *PruningTable) fill(moves MoveSet, goals []int, deepest uint8) {
	t.distances = bytes.Repeat([]byte{deepest}, t.first.Size()*t.width)
	for _, goal := range goals {
		t.distances[goal] = 0
	}
	left := len(t.distances)
	for level := uint8(0); level+1 < deepest; level++ {
		count := bytes.Count(t.distances, []byte{level})
		left -= count
		if count == 0 || left == 0 {
			return
		}
		for first := range t.first.Size() {
			t.expand(moves, first, level, deepest, 3*count > left)
		}
	}
}

func (t *PruningTable) expand(moves MoveSet, first int, level, unseen uint8, backwards bool) {
	var unmoved [MaxMoves]int32
	row, firsts, seconds := t.distances[first*t.width:][:t.width], t.first.Row(first), unmoved[:]
	from, to := level, unseen
	if backwards {
		from, to = to, from
	}
	for second := range row {
		if row[second] != from {
			continue
		}
		if t.second != nil {
			seconds = t.second.Row(second)
		}
		for rest := moves; rest != 0; rest = rest.Rest() {
			a, b := firsts[rest.First()], seconds[rest.First()]
			if a|b < 0 {
				continue
			}
			if neighbour := &t.distances[int(a)*t.width+int(b)]; *neighbour == to {
				if backwards {
					row[second] = level + 1
					break
				}
				*neighbour = level + 1
			}
		}
	}
}
