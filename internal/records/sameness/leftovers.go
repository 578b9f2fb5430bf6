package sameness

import "slices"

// leftovers is a list that shares solves with a session, and the rest of that session. Rows that a
// list gains above its end are stored last if they have no moment, so their neighbours prove nothing.
type leftovers struct {
	list        []incoming
	first, last int // of its matched rows
	stored      []*Stored
}

func leftoversOf(lists [][]incoming, sessions lineup) (all []leftovers) {
	for _, list := range lists {
		l := leftovers{list: list, first: slices.IndexFunc(list, func(in incoming) bool { return in.match != nil }), last: len(list) - 1}
		if l.first < 0 || !hasUnmatched(list) {
			continue
		}
		for list[l.last].match == nil {
			l.last--
		}
		session := slices.IndexFunc(sessions, func(series []*Stored) bool { return series[0].Session == list[l.first].match.Session })
		for _, stored := range sessions[session] {
			if !stored.claimed && !stored.hasMoment() {
				l.stored = append(l.stored, stored)
			}
		}
		all = append(all, l)
	}
	return all
}

// pairAlike takes the rows that equal leftovers, unless more of those are missing than typos explain.
func (l leftovers) pairAlike() {
	byKey := map[int32][]int{}
	for at, stored := range l.stored {
		byKey[stored.key()] = append(byKey[stored.key()], at)
	}
	c := comparison{list: l.list}
	var run []pair
	find := func(in int) bool {
		key := l.list[in].key()
		same := byKey[key]
		if len(same) == 0 || !c.alike(l.stored, pair{in, same[0]}) {
			return false
		}
		run, byKey[key] = append(run, pair{in, same[0]}), same[1:]
		return true
	}
	// Beyond the matches most rows are new, and among many of them one is equal by chance.
	outwards := func(from, direction int) {
		for in, misses := from+direction, 0; 0 <= in && in < len(l.list) && misses < maxRetyped; in += direction {
			if !find(in) {
				misses++
			}
		}
	}
	for in := l.first; in < l.last; in++ {
		find(in)
	}
	outwards(l.first, -1)
	outwards(l.last, 1)
	if len(l.stored)-len(run) <= max(len(run), maxRetyped) {
		c.claim(l.stored, run)
	}
}

// pairTypos seeks the corrections of a few leftovers. Only a row among the matched ones surely is one.
func (l leftovers) pairTypos() {
	if len(l.stored) > maxRetyped {
		return
	}
	for _, stored := range l.stored {
		for i := range l.list {
			in := &l.list[i]
			a, b := &in.trace, &stored.trace
			switch {
			case in.match != nil || stored.claimed || !sameKind(a, b) || onlyDifference(a, b) != Result || !isTypo(a, b):
			case l.first < i && i < l.last:
				in.claimChanged(stored, Result)
			default:
				in.question(stored)
			}
		}
	}
}
