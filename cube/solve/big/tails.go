package big

const tailLength = 4

// tail is the last moves of a solution of the centres, in the 4x4's second phase.
type tail struct {
	high  uint32 // the slots that it takes to the high ones
	moves [4]uint8
}

// tails holds every tail up to [tailLength], in groups of one length and start.
type tails struct {
	all    []tail
	groups numbering // the first group is empty, and stands for those that are missing
	bounds []uint32  // of the groups, in all
}

func tailGroup(first, second int32, length int) uint64 {
	return uint64(first)<<32 | uint64(second)<<8 | uint64(length+1)
}

// from returns the tails of a length that solve some centres.
func (t *tails) from(first, second int32, length int) []tail {
	group := t.groups.of(tailGroup(first, second, length))
	return t.all[t.bounds[group]:t.bounds[group+1]]
}

// tailMaker finds the tails, backwards from the goal.
type tailMaker struct {
	*orienter
	first, second *coordinate

	numbers numbering
	keys    []uint64
	groups  [][]tail
	longest [][2]int // the centres at which tails of the full length start
}

func (m *tailMaker) stored() (t tails) {
	t.groups = storedNumbering(m.data, func() []uint64 {
		m.numbers.reset(0)
		m.keys, m.groups = []uint64{0}, [][]tail{nil}
		inverses := m.inverses()
		for _, goal := range m.goalPairs(m.first, m.second) {
			m.add(goal, tail{high: edges().high}, 0, inverses)
		}
		return m.keys
	})
	bounds := []uint32{0}
	t.all = stored(m.data, func() (all []tail) {
		for _, group := range m.groups {
			all = append(all, group...)
			bounds = append(bounds, uint32(len(all)))
		}
		return all
	})
	t.bounds = stored(m.data, func() []uint32 { return bounds })
	return t
}

func (m *tailMaker) longestStarts() [][2]int { return m.longest }

// add adds a tail, and those that end with it.
func (m *tailMaker) add(centres [2]int, t tail, length int, inverses []int) {
	key := tailGroup(int32(centres[0]), int32(centres[1]), length)
	group := m.numbers.add(mix(0, key), int32(len(m.keys)))
	if int(group) == len(m.keys) {
		m.keys, m.groups = append(m.keys, key), append(m.groups, nil)
		if length == tailLength {
			m.longest = append(m.longest, centres)
		}
	}
	m.groups[group] = append(m.groups[group], t)
	for move := 0; move < len(m.turns) && length < tailLength; move++ {
		if length == 0 && m.endings.Has(move) || length > 0 && m.after[move].Has(int(t.moves[0])) {
			longer := tail{m.to[move].where(t.high), [4]uint8{uint8(move), t.moves[0], t.moves[1], t.moves[2]}}
			m.add([2]int{m.first.Next(centres[0], inverses[move]), m.second.Next(centres[1], inverses[move])}, longer, length+1, inverses)
		}
	}
}
