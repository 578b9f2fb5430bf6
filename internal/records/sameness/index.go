package sameness

import (
	"cmp"
	"math"
	"slices"
)

// maxCandidates bounds the work for one solve, however many stored ones are like it.
const maxCandidates = 256

// byMoment pairs solves that have the same time and date. Exact dates go first, so
// that a coarse one does not take another's partner.
func byMoment(lists [][]incoming, stored []Stored) {
	ix := newIndex(stored, func(t *trace) (uint64, bool) { return 0, t.hasMoment() })
	for _, reach := range []int64{second, minute} {
		for in := range unmatched(lists) {
			if in.hasMoment() {
				ix.claim(in, 0, in.date-reach, in.date+reach, sameMoment)
			}
		}
	}
}

// byScramble pairs solves that have the same time and scramble.
func byScramble(lists [][]incoming, stored []Stored) {
	ix := newIndex(stored, func(t *trace) (uint64, bool) { return t.scramble, t.fullScramble })
	for in := range unmatched(lists) {
		if in.fullScramble {
			ix.claim(in, in.scramble, in.date-widestZones, in.date+widestZones, sameScramble)
			ix.claim(in, in.scramble, 0, math.MaxInt64, sameScramble)
		}
	}
}

func unmatched(lists [][]incoming) func(yield func(*incoming) bool) {
	return func(yield func(*incoming) bool) {
		for _, list := range lists {
			for i := range list {
				if list[i].match == nil && !yield(&list[i]) {
					return
				}
			}
		}
	}
}

// index finds the stored solves of a group by their dates.
type index struct {
	entries []entry
	next    []int32 // leads past entries whose solves are claimed
}

type entry struct {
	group  uint64
	date   int64
	stored *Stored
}

func compareEntries(a, b entry) int {
	if a.group != b.group {
		return cmp.Compare(a.group, b.group)
	}
	return cmp.Compare(a.date, b.date)
}

func newIndex(stored []Stored, groupOf func(*trace) (group uint64, wanted bool)) index {
	var ix index
	for i := range stored {
		for form := range stored[i].forms {
			if group, wanted := groupOf(form); wanted && !stored[i].claimed {
				ix.entries = append(ix.entries, entry{group, form.date, &stored[i]})
			}
		}
	}
	slices.SortFunc(ix.entries, func(a, b entry) int { return cmp.Or(compareEntries(a, b), cmp.Compare(a.stored.ID, b.stored.ID)) })
	ix.next = make([]int32, len(ix.entries))
	for i := range ix.next {
		ix.next[i] = int32(i + 1)
	}
	return ix
}

// claim pairs a solve with the first one of a group, between two dates, that passes the test.
func (ix index) claim(in *incoming, group uint64, from, to int64, test func(a, b *trace) bool) {
	at, _ := slices.BinarySearchFunc(ix.entries, entry{group: group, date: from}, compareEntries)
	for tried := 0; tried < maxCandidates && in.match == nil; tried++ {
		at = ix.unclaimed(at)
		if at == len(ix.entries) || ix.entries[at].group != group || ix.entries[at].date > to {
			return
		}
		if in.is(ix.entries[at].stored, test) {
			in.claim(ix.entries[at].stored)
		}
		at++
	}
}

// unclaimed returns the first entry from a place on whose solve is free.
func (ix index) unclaimed(from int) int {
	at := from
	for at < len(ix.entries) && ix.entries[at].stored.claimed {
		at = int(ix.next[at])
	}
	if at > from {
		ix.next[from] = int32(at)
	}
	return at
}
