package big

import "cubist/cube/solve/search"

// coordinatePair is two small coordinates, with a pruning table that names moves.
type coordinatePair struct {
	first, second *coordinate
	width         int
	entries       []pairEntry
}

// pairEntry has the exact distance to a goal, and two sets of the phase's moves.
type pairEntry struct {
	nearer    uint32 // with the distance above the moves' bits
	noFurther uint32
}

// pairMoves is the most moves that an entry has room for.
const pairMoves = 24

func (p *phase) newPair(first, second *coordinate, goals func() [][2]int) coordinatePair {
	return coordinatePair{first, second, second.Size(), stored(p.data, func() []pairEntry {
		table := search.NewPairPruningTable(p.allTurns(), first.MoveTable, second.MoveTable, goals()...)
		entries := make([]pairEntry, 0, first.Size()*second.Size())
		for a := range first.Size() {
			for b := range second.Size() {
				distance, seconds := table.Distance(a, b), second.Row(b)
				var nearer, noFurther uint32
				for move, next := range first.Row(a) {
					change := int32(table.Distance(int(next), int(seconds[move])) - distance)
					nearer |= uint32(change) >> 31 << (move & 31)
					noFurther |= uint32(change-1) >> 31 << (move & 31)
				}
				entries = append(entries, pairEntry{uint32(distance)<<pairMoves | nearer, noFurther})
			}
		}
		return entries
	})}
}

func (c *coordinatePair) entry(first, second int32) pairEntry {
	return c.entries[int(first)*c.width+int(second)]
}

func (e pairEntry) distance() int { return int(e.nearer >> pairMoves) }

// movesWithin returns the moves after which the distance is at most some.
func (e pairEntry) movesWithin(most int) search.MoveSet {
	const all = 1<<pairMoves - 1
	// Without a branch to mispredict.
	sets := [...]uint32{0, e.nearer & all, e.noFurther, all}
	return search.MoveSet(sets[min(max(most-e.distance()+2, 0), 3)])
}
