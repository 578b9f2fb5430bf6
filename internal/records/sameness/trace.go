package sameness

import (
	"time"

	"cubist/internal/records/timing"
)

// Spans in milliseconds.
const (
	hundredth   = 10
	second      = 1000
	minute      = 60 * second
	zoneStep    = 15 * minute // every time zone is a multiple of it from every other
	day         = 24 * 60 * minute
	widestZones = 26 * 60 * minute
)

// fullScramble is the fewest moves of a scramble that will hardly come up twice by chance.
const fullScramble = 7

// trace is what every format keeps of a solve, in milliseconds. The comment and the
// session are left out, since people change them.
type trace struct {
	time, total  int64 // without and with the penalty, which some formats do not mark
	date, slack  int64 // the date is 0 if there is none
	scramble     uint64
	fullScramble bool
	local, dnf   bool
}

func traceOf(solve timing.Solve, dates Dates) trace {
	t := trace{time: solve.Time.Milliseconds(), local: dates.Local, dnf: solve.Penalty == timing.DidNotFinish}
	t.total = t.time + max(0, time.Duration(solve.Penalty).Milliseconds())
	t.scramble, t.fullScramble = hashScramble(solve.Scramble)
	if !solve.Date.IsZero() {
		t.date, t.slack = solve.Date.UnixMilli(), max(second, dates.Slack.Milliseconds())
	}
	// One coarse date does not make a file's exact ones coarse.
	switch {
	case t.date%minute != 0 && t.slack >= day:
		t.slack = second
	case t.date%zoneStep != 0 && t.slack >= day:
		t.slack = minute
	}
	return t
}

// noteSharedDate takes a round date that two neighbours share for a whole day's.
func noteSharedDate(a, b *trace) {
	if a.date != 0 && a.date == b.date && a.date%zoneStep == 0 {
		a.slack, b.slack = day, day
	}
}

// hashScramble returns 0 for no scramble. Blanks and line breaks do not count.
func hashScramble(scramble string) (hash uint64, full bool) {
	const prime = 1099511628211 // FNV's
	moves, inMove := 0, false
	for _, r := range scramble {
		blank := r <= ' ' || r == '\u00a0' || r == '\ufffd'
		if !blank && !inMove {
			moves++
		}
		inMove = !blank
		if r == '’' {
			r = '\''
		}
		if !blank {
			hash = (hash ^ uint64(r)) * prime
		}
	}
	return hash, moves >= fullScramble
}

func distance(a, b int64) int64 { return max(a-b, b-a) }

// sameTime allows for formats that cut or round to hundredths, and for those that keep no time of a DNF.
func sameTime(a, b *trace) bool {
	near := func(x, y int64) bool { return distance(x, y) < hundredth }
	switch {
	case a.dnf && b.dnf && (a.time == 0 || b.time == 0):
		return true
	case a.total == a.time || b.total == b.time:
		return near(a.time, b.time) || near(a.total, b.total)
	}
	return near(a.time, b.time) || a.total == b.total
}

func scramblesAgree(a, b *trace) bool {
	return a.scramble == b.scramble || a.scramble == 0 || b.scramble == 0
}

func (t *trace) hasMoment() bool { return t.date != 0 && t.slack <= minute }

func sameMoment(a, b *trace) bool {
	return a.hasMoment() && b.hasMoment() && distance(a.date, b.date) < max(a.slack, b.slack) && sameTime(a, b) && scramblesAgree(a, b)
}

func sameScramble(a, b *trace) bool {
	// Some timers date a solve by its start, and others by its end.
	endToStart := a.date != 0 && b.date != 0 && distance(distance(a.date, b.date), max(a.time, b.time)) <= second
	return a.fullScramble && a.scramble == b.scramble && sameTime(a, b) && (endToStart || datesAgree(a, b))
}

// sameKind reports whether two solves could be from one list, by what each says besides its time.
func sameKind(a, b *trace) bool { return (a.date == 0) == (b.date == 0) && a.scramble == b.scramble }

// alike reports whether nothing speaks against two solves being one.
func alike(a, b *trace) bool { return sameTime(a, b) && scramblesAgree(a, b) && datesAgree(a, b) }

func datesAgree(a, b *trace) bool {
	apart, slack := distance(a.date, b.date), max(a.slack, b.slack)
	if a.date == 0 || b.date == 0 || apart < slack {
		return true
	}
	shift := (apart + zoneStep/2) / zoneStep * zoneStep
	return (a.local || b.local) && shift <= widestZones && shift != day && distance(apart, shift) < slack
}
