package timing

import "time"

// State is what a [Stopwatch] is doing.
type State uint8

// The states.
const (
	Idle State = iota
	Inspecting
	Running
	Stopping // stopped, unless the key turns out to have repeated by itself
)

// Where a terminal reports no releases, a held key looks like many presses.
const (
	repeatDelay = time.Second            // the longest until its first repeat
	repeatGap   = 100 * time.Millisecond // and then until each next
	// Systems wait 250 to 660 ms for the first, and no puzzle is picked up and solved in that time.
	usualRepeatDelay = 690 * time.Millisecond
)

// Slam is how long keys count as one with the key before: a hand comes down on several.
const Slam = 150 * time.Millisecond

// Procedure is how an attempt is timed.
type Procedure struct {
	Inspection bool
	Phases     int           // how many keys it takes to stop, if more than one
	Limit      time.Duration // at which the clock stops by itself, if any
}

// Stopwatch turns keys into a solve, less its scramble. Every reading of the clock is
// handed in. A method that may end the solve returns it, and whether it did.
type Stopwatch struct {
	Procedure
	// Releases is whether the start key's release is reported. Then that starts the clock.
	Releases bool

	state   State
	holding bool // whether releasing the start key is to start the clock
	down    bool // whether that key is known to be down
	penalty Penalty
	splits  []time.Duration

	pressed, inspected, began, stopped time.Time
}

// State returns what the stopwatch is doing.
func (w *Stopwatch) State() State { return w.state }

// Holding reports whether the start key is being held for a start.
func (w *Stopwatch) Holding() bool { return w.holding }

// Armed reports whether it has been held for long enough.
func (w *Stopwatch) Armed(now time.Time) bool { return w.holding && now.Sub(w.pressed) >= HoldToStart }

// JustStopped reports whether a key now belongs to the hand that stopped the clock.
func (w *Stopwatch) JustStopped(now time.Time) bool {
	since := now.Sub(w.stopped)
	return w.state == Idle && 0 <= since && since < Slam
}

// Splits returns when each phase so far has ended.
func (w *Stopwatch) Splits() []time.Duration { return w.splits }

// Reading returns how long the inspection or the solve has taken.
func (w *Stopwatch) Reading(now time.Time) time.Duration {
	switch w.state {
	case Inspecting:
		return Elapsed(w.inspected, now)
	case Running:
		return w.timeAt(now)
	case Stopping:
		return w.timeAt(w.stopped)
	}
	return 0
}

// Elapsed returns the time between two readings. A computer's steady clock stands still
// while it sleeps, so the wall clock counts where that has gone further than a time server would set it.
func Elapsed(from, to time.Time) time.Duration {
	steady, wall := to.Sub(from), to.Round(0).Sub(from.Round(0))
	if wall > steady+time.Second {
		return wall
	}
	return steady
}

func (w *Stopwatch) timeAt(now time.Time) time.Duration {
	taken := min(Elapsed(w.began, now).Round(time.Millisecond), MaxTime)
	if w.Limit > 0 {
		return min(taken, w.Limit)
	}
	return taken
}

// Press is the start key going down, or repeating.
func (w *Stopwatch) Press(now time.Time) (Solve, bool) {
	repeated := w.down || !w.Releases && now.Sub(w.pressed) < repeatGap
	if !w.down {
		w.pressed, w.down = now, w.Releases
	}
	if w.state == Running || w.state == Stopping {
		return w.pressWhileRunning(now, repeated)
	}
	switch {
	case repeated || w.JustStopped(now):
	case w.state == Idle && w.Inspection:
		w.state, w.inspected = Inspecting, now
	case w.Releases:
		w.holding = true
	default:
		w.start(now)
	}
	return Solve{}, false
}

func (w *Stopwatch) pressWhileRunning(now time.Time, repeated bool) (Solve, bool) {
	switch {
	case w.Releases:
		return w.Tap(now)
	case repeated && len(w.splits) > 0:
	case repeated && w.state == Running && w.began.Sub(w.stopped) < repeatDelay:
		w.state = Idle // the key that ended the last solve is still down
	case repeated, len(w.splits) == 0 && now.Sub(w.began) < usualRepeatDelay:
		w.state, w.began, w.stopped = Running, now, time.Time{} // the last repeat is as near as a release
	case len(w.splits) == 0 && now.Sub(w.began) < repeatDelay:
		w.state, w.stopped = Stopping, now
	default:
		return w.Tap(now)
	}
	return Solve{}, false
}

// Release is the start key going up.
func (w *Stopwatch) Release(now time.Time) {
	if w.Armed(now) {
		w.start(now)
	}
	w.down, w.holding = false, false
}

func (w *Stopwatch) start(now time.Time) {
	w.penalty = NoPenalty
	if w.state == Inspecting {
		w.penalty = InspectionPenalty(w.Reading(now))
	}
	w.state, w.began, w.splits = Running, now, nil
}

// Tap is any other key. It ends a phase, and with the last one the solve.
func (w *Stopwatch) Tap(now time.Time) (Solve, bool) {
	if w.state != Running && w.state != Stopping {
		return Solve{}, false
	}
	at := w.Reading(now)
	switch made := len(w.splits); {
	case made > 0 && at-w.splits[made-1] < Slam:
	case made+1 < w.Phases:
		w.state, w.splits = Running, append(w.splits, at)
	default:
		return w.stop(now), true
	}
	return Solve{}, false
}

// Tick is time passing. It confirms a stop once the key has not repeated, and keeps the limit.
func (w *Stopwatch) Tick(now time.Time) (Solve, bool) {
	switch {
	case w.state == Stopping && now.Sub(w.stopped) >= repeatGap:
		return w.Tap(now)
	case w.state == Running && w.Limit > 0 && w.Reading(now) >= w.Limit:
		return w.stop(now), true
	}
	return Solve{}, false
}

// GiveUp ends whatever is going on. A running solve becomes a DNF.
func (w *Stopwatch) GiveUp(now time.Time) (Solve, bool) {
	w.holding = false
	if w.state == Running || w.state == Stopping {
		return w.stop(now).Failed(), true
	}
	w.state = Idle
	return Solve{}, false
}

// Interrupt is [Stopwatch.GiveUp] for when keys go elsewhere, the start key's release too.
// The DNF has no time, so that taking it back cannot make a finished solve of it.
func (w *Stopwatch) Interrupt(now time.Time) (Solve, bool) {
	w.down = false
	solve, ended := w.GiveUp(now)
	return Solve{Date: solve.Date, Penalty: DidNotFinish}, ended
}

func (w *Stopwatch) stop(now time.Time) Solve {
	solve := Solve{Date: w.began, Time: w.Reading(now), Penalty: w.penalty, Splits: w.splits}
	if w.state != Stopping {
		w.stopped = now
	}
	w.state = Idle
	if solve.Time < time.Duration(hundredth)*time.Millisecond { // keys that came in one burst
		return solve.Failed()
	}
	return solve
}
