package sameness

import (
	"slices"
	"strings"

	"cubist/internal/records/timing"
)

// Field is a part of a solve that a later copy of a sheet may have corrected.
type Field uint8

// The fields.
const (
	NoField Field = iota
	Result
	Date
	Scramble
)

// maxRetyped is how many results in a row are taken for corrections, and not for other solves.
const maxRetyped = 3

// byPlace pairs the solves that are left with stored ones that stood in their places
// and differ in one field.
func byPlace(lists [][]incoming, lineups []lineup) {
	if !slices.ContainsFunc(lists, hasUnmatched) {
		return
	}
	for _, all := range lineups {
		for s, series := range all {
			for at, stored := range series {
				stored.position = position{int32(s), int32(at)}
			}
		}
		for _, list := range lists {
			for in := range list {
				if stored := list[in].match; stored != nil && list[in].differs == NoField {
					series, shared := all[stored.position.series], pair{in, int(stored.position.at)}
					comparison{list: list}.pairBeside(series, shared, 1)
					comparison{list: list}.pairBeside(series, shared, -1)
				}
			}
		}
	}
}

// pairBeside follows both lists from a solve that they share, for as long as they differ in one field.
func (c comparison) pairBeside(series []*Stored, shared pair, direction int) {
	var fields []Field
	retyped, end := 0, shared.ahead(direction, direction)
	for c.free(series, end) && series[end.stored].Session == series[shared.stored].Session {
		field := onlyDifference(&c.list[end.in].trace, &series[end.stored].trace)
		if field == NoField {
			break
		}
		if field == Result {
			retyped++
		}
		fields, end = append(fields, field), end.ahead(direction, direction)
	}
	enclosed := retyped <= maxRetyped && c.paired(series, end)
	for i, field := range fields {
		p := shared.ahead((i+1)*direction, (i+1)*direction)
		in, stored := &c.list[p.in], series[p.stored]
		// With a shared solve on one side only, the two lists may just go on differently.
		if field == Result && !enclosed {
			if !sameKind(&in.trace, &stored.trace) {
				return
			}
			if retyped > 1 || !isTypo(&in.trace, &stored.trace) {
				in.question(stored)
				return
			}
		}
		in.claimChanged(stored, field)
	}
}

// byMomentAndScramble pairs solves that differ only in their results. No scramble is solved twice in one second.
func byMomentAndScramble(lists [][]incoming, stored []Stored) {
	exact := func(t *trace) bool { return t.fullScramble && t.date != 0 && t.slack <= second }
	ix := newIndex(stored, func(t *trace) (uint64, bool) { return t.scramble, exact(t) })
	for in := range unmatched(lists) {
		if !exact(&in.trace) {
			continue
		}
		ix.claim(in, in.scramble, in.date-second+1, in.date+second-1, func(_, _ *trace) bool { return true })
		if in.match != nil {
			in.differs = Result
		}
	}
}

// onlyDifference returns the one field in which two solves differ, if there is just one.
func onlyDifference(a, b *trace) Field {
	switch sameResult, sameDate, sameScramble := sameTime(a, b), datesAgree(a, b), scramblesAgree(a, b); {
	case !sameResult && sameDate && sameScramble:
		return Result
	case a.time%second == 0 && (!a.fullScramble || a.scramble != b.scramble): // too many are equal by chance
		return NoField
	case sameResult && !sameDate && sameScramble:
		return Date
	case sameResult && sameDate && !sameScramble:
		return Scramble
	}
	return NoField
}

// isTypo reports whether one result is the other with a digit changed, added or left out, or with two swapped.
func isTypo(a, b *trace) bool {
	digits := func(t *trace) []byte {
		return []byte(strings.NewReplacer(":", "", ".", "").Replace(timing.Result(t.total).String()))
	}
	x, y := digits(a), digits(b)
	for len(x) > 0 && len(y) > 0 && x[0] == y[0] {
		x, y = x[1:], y[1:]
	}
	for len(x) > 0 && len(y) > 0 && x[len(x)-1] == y[len(y)-1] {
		x, y = x[:len(x)-1], y[:len(y)-1]
	}
	swapped := len(x) == 2 && slices.Equal(y, []byte{x[1], x[0]})
	pointMoved := a.total == 10*b.total || b.total == 10*a.total
	return a.total%second+b.total%second != 0 && (max(len(x), len(y)) <= 1 || swapped || pointMoved)
}
