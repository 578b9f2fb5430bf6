package sameness

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"cubist/internal/records/timing"
)

const (
	// seedLength is how many equal times in a row are worth a closer look.
	seedLength = 3
	// margin is how many bits of evidence a run needs beyond what chance would give somewhere.
	margin = 8
	// passedBits is the evidence that each solve costs in which two lists disagree.
	passedBits = 4
)

// byNeighbours pairs solves that are told only by the times round them.
func byNeighbours(logs []timing.Log, lists [][]incoming, lineups []lineup, stored int) {
	for _, all := range lineups {
		seeds := sync.OnceValue(func() map[seedKey][]position { return seedsOf(all) })
		for i, list := range lists {
			if hasUnmatched(list) {
				c := comparison{log: logs[i], list: list, stored: stored}
				c.fromStarts(all)
				c.fromSeeds(all, seeds())
				c.rowByRow(all)
				c.inAnyOrder(all)
			}
		}
	}
}

type seedKey [seedLength]int32

type position struct{ series, at int32 }

func seedsOf(series lineup) map[seedKey][]position {
	seeds := map[seedKey][]position{}
	for s, solves := range series {
		for at := range len(solves) - seedLength + 1 {
			if solves[at].claimed {
				continue
			}
			var key seedKey
			for k := range key {
				key[k] = solves[at+k].key()
			}
			if len(seeds[key]) < maxCandidates {
				seeds[key] = append(seeds[key], position{int32(s), int32(at)})
			}
		}
	}
	return seeds
}

// key is equal for most solves that are alike.
func (t *trace) key() int32 {
	if t.dnf {
		return -1
	}
	return int32(t.total / hundredth)
}

// comparison seeks the runs that one list of a file shares with the stored solves.
type comparison struct {
	log    timing.Log
	list   []incoming
	stored int // how many there are in all
}

type pair struct{ in, stored int }

func (p pair) ahead(in, stored int) pair { return pair{p.in + in, p.stored + stored} }

func (c comparison) within(series []*Stored, p pair) bool {
	return 0 <= p.in && p.in < len(c.list) && 0 <= p.stored && p.stored < len(series)
}

func (c comparison) free(series []*Stored, p pair) bool {
	return c.within(series, p) && c.list[p.in].match == nil && !series[p.stored].claimed
}

func (c comparison) paired(series []*Stored, p pair) bool {
	return c.within(series, p) && c.list[p.in].match == series[p.stored]
}

func (c comparison) alike(series []*Stored, p pair) bool {
	return (c.free(series, p) || c.paired(series, p)) && c.list[p.in].is(series[p.stored], alike)
}

// sameEvent is false only where the file says otherwise.
func (c comparison) sameEvent(session *timing.Session) bool {
	return c.log.EventGuessed || c.log.Event == session.Event || c.log.Event.Canonical() == session.Event.Canonical()
}

// fromStarts finds a list that was imported before, and has since grown or been renamed.
// Sessions of the list's own name go first.
func (c comparison) fromStarts(all lineup) {
	for _, named := range []bool{true, false} {
		for _, series := range all {
			if (series[0].Session.Name == c.log.Name) != named || !c.alike(series, pair{}) {
				continue
			}
			run := c.runThrough(series, pair{})
			shorter := min(len(c.list), len(series))
			// One or two equal times count only between lists that say as little as each other.
			sameLength := len(c.list) == len(series)
			enough := shorter >= seedLength || named && (sameKind(&c.list[0].trace, &series[0].trace) || sameLength) || shorter == 2 && sameLength
			whole := len(run) == shorter && enough
			if whole && (named || c.sameEvent(series[0].Session) && c.evidenceOf(series, run) >= margin) || c.beyondChance(series, run) {
				c.claim(series, run)
			}
		}
	}
}

func (c comparison) fromSeeds(all lineup, seeds map[seedKey][]position) {
	for in := range len(c.list) - seedLength + 1 {
		var key seedKey
		for k := range key {
			key[k] = c.list[in+k].key()
		}
		for _, seed := range seeds[key] {
			series, start := all[seed.series], pair{in, int(seed.at)}
			if c.list[in].match != nil {
				break
			}
			if c.alike(series, start) {
				if run := c.runThrough(series, start); c.beyondChance(series, run) {
					c.claim(series, run)
				}
			}
		}
	}
}

// rowByRow finds a list whose corrections leave no long run, at the end or the start of a session of its name.
func (c comparison) rowByRow(all lineup) {
	for _, series := range all {
		if series[0].Session.Name == c.log.Name && c.sameEvent(series[0].Session) {
			rows := min(len(c.list), len(series))
			if !c.claimAligned(series[len(series)-rows:]) && !c.claimAligned(series[:rows]) {
				c.questionAligned(series[:rows])
			}
		}
	}
}

// aligned returns the solves that are alike in the same places, or none if they are under half.
func (c comparison) aligned(series []*Stored) (run []pair) {
	for i := range series {
		if c.alike(series, pair{i, i}) {
			run = append(run, pair{i, i})
		}
	}
	if 2*len(run) < len(series) {
		return nil
	}
	return run
}

func (c comparison) claimAligned(series []*Stored) bool {
	run := c.aligned(series)
	sure := c.evidenceOf(series, run) >= margin+bitsToChoose(len(run), len(series))
	if sure {
		c.claim(series, run)
	}
	return sure
}

// questionAligned is for a list that resembles a session, and is too short to be sure of.
func (c comparison) questionAligned(series []*Stored) {
	if c.aligned(series) == nil && (len(series) > 1 || !isTypo(&c.list[0].trace, &series[0].trace)) {
		return
	}
	for i, stored := range series {
		if in := &c.list[i]; sameKind(&in.trace, &stored.trace) && datesAgree(&in.trace, &stored.trace) {
			in.question(stored)
		}
	}
}

// bitsToChoose returns the freedom that chance has in which of so many things it picks.
func bitsToChoose(some, all int) (bits float64) {
	for i := range min(some, all-some) {
		bits += math.Log2(float64(all-i) / float64(i+1))
	}
	return bits
}

// inAnyOrder finds a list that was sorted otherwise, but has just the solves of a session.
func (c comparison) inAnyOrder(all lineup) {
	for _, series := range all {
		if len(series) != len(c.list) || len(series) < seedLength || !c.sameEvent(series[0].Session) {
			continue
		}
		order := func(traceAt func(int) *trace) []int {
			places := make([]int, len(series))
			for i := range places {
				places[i] = i
			}
			slices.SortStableFunc(places, func(i, j int) int {
				a, b := traceAt(i), traceAt(j)
				return cmp.Or(cmp.Compare(a.key(), b.key()), cmp.Compare(a.time/hundredth, b.time/hundredth), cmp.Compare(a.date, b.date))
			})
			return places
		}
		ins, storeds := order(func(i int) *trace { return &c.list[i].trace }), order(func(i int) *trace { return &series[i].trace })
		var run []pair
		for i := range ins {
			if p := (pair{ins[i], storeds[i]}); c.alike(series, p) {
				run = append(run, p)
			}
		}
		// The freedom of order costs about a bit for each solve.
		if len(run) == len(series) && (series[0].Session.Name == c.log.Name || c.evidenceOf(series, run) >= float64(margin+len(run))) {
			c.claim(series, run)
		}
	}
}

// runThrough returns the pairs before and after one, as far as both lists agree.
func (c comparison) runThrough(series []*Stored, start pair) []pair {
	run := []pair{start}
	for _, direction := range []int{1, -1} {
		for at, ok := c.step(series, start, direction); ok; at, ok = c.step(series, at, direction) {
			run = append(run, at)
		}
	}
	return run
}

// step goes to the next pair. It passes one solve that was changed, added or removed,
// if the two pairs behind that agree, or one does and both lists end there.
func (c comparison) step(series []*Stored, from pair, direction int) (pair, bool) {
	ahead := func(p pair, in, stored int) pair { return p.ahead(in*direction, stored*direction) }
	if next := ahead(from, 1, 1); c.alike(series, next) {
		return next, true
	}
	for _, next := range []pair{ahead(from, 2, 2), ahead(from, 1, 2), ahead(from, 2, 1)} {
		after := ahead(next, 1, 1)
		bothEnd := (after.in < 0 || after.in >= len(c.list)) && (after.stored < 0 || after.stored >= len(series))
		if c.alike(series, next) && (bothEnd || c.alike(series, after)) {
			return next, true
		}
	}
	return from, false
}

// beyondChance weighs a run against the number of ways in which it could have been lined up.
func (c comparison) beyondChance(series []*Stored, run []pair) bool {
	session := series[run[0].stored].Session
	ways := float64(c.stored)
	if session.Name == c.log.Name {
		ways = float64(len(series))
	} else if !c.sameEvent(session) {
		return false
	}
	needed := math.Log2(ways*float64(len(c.list)-len(run)+1)) + margin - c.evidenceOf(series, run)
	// Each solve that was passed over is a freedom that chance could use.
	first, last := run[0], run[0]
	for _, p := range run {
		first, last = pair{min(first.in, p.in), min(first.stored, p.stored)}, pair{max(last.in, p.in), max(last.stored, p.stored)}
	}
	passed := max(last.in-first.in, last.stored-first.stored) + 1 - len(run)
	return needed+float64(passedBits*passed) <= 0
}

func (c comparison) evidenceOf(series []*Stored, run []pair) (bits float64) {
	for _, p := range run {
		bits += evidence(&c.list[p.in].trace, &series[p.stored].trace)
	}
	return bits
}

// evidence estimates, in bits, how unlikely it is that two different solves are alike.
func evidence(a, b *trace) (bits float64) {
	switch {
	case a.time == 0 || b.time == 0:
		bits = 1
	case a.time%second == 0: // counts of moves, too
		bits = 2
	case a.time%(10*hundredth) == 0:
		bits = 4
	default:
		bits = 6
	}
	if a.hasMoment() && b.hasMoment() {
		bits += 4
	}
	if a.scramble != 0 && a.scramble == b.scramble {
		bits += 2
	}
	return bits
}

func (c comparison) claim(series []*Stored, run []pair) {
	for _, p := range run {
		c.list[p.in].claim(series[p.stored])
	}
}
