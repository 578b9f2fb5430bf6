package timer

import (
	"time"

	"cubist/internal/timing"
)

type phase uint8

const (
	idle phase = iota
	inspecting
	running
	stopping // stopped, unless the key turns out to have repeated by itself
)

// Where a terminal reports no releases, a held key looks like many presses.
const (
	repeatDelay = time.Second            // the longest until its first repeat
	repeatGap   = 100 * time.Millisecond // and then until each next
)

// stopwatch turns presses and releases of the start key into a time. Every
// reading of the clock is handed in, and only their differences count.
type stopwatch struct {
	phase   phase
	holding bool // whether releasing the key is to start the clock
	down    bool // whether the key is known to be down
	penalty timing.Penalty

	pressed, inspected, began, stopped time.Time
}

// press is the start key going down, or repeating, while the clock is not running.
func (w *stopwatch) press(now time.Time, releases, inspect bool) {
	repeated := w.down || !releases && now.Sub(w.pressed) < repeatGap
	if !w.down {
		w.pressed, w.down = now, releases
	}
	switch {
	case repeated:
	case w.phase == idle && inspect:
		w.phase, w.inspected = inspecting, now
	case releases:
		w.holding = true
	default:
		w.start(now)
	}
}

func (w *stopwatch) release(now time.Time) {
	if w.armed(now) {
		w.start(now)
	}
	w.down, w.holding = false, false
}

// armed reports whether the key has been held for long enough.
func (w *stopwatch) armed(now time.Time) bool {
	return w.holding && now.Sub(w.pressed) >= timing.HoldToStart
}

func (w *stopwatch) start(now time.Time) {
	if w.penalty = timing.NoPenalty; w.phase == inspecting {
		w.penalty = timing.InspectionPenalty(now.Sub(w.inspected))
	}
	w.phase, w.began = running, now
}

// pressAgain is the start key while the clock runs, on a terminal without releases.
// It reports whether that has stopped the clock for certain.
func (w *stopwatch) pressAgain(now time.Time) bool {
	repeated := now.Sub(w.pressed) < repeatGap
	w.pressed = now
	switch {
	case repeated && w.phase == running && w.began.Sub(w.stopped) < repeatDelay:
		w.phase = idle // the key that ended the last solve is still down
	case repeated:
		w.phase, w.began, w.stopped = running, now, time.Time{} // the last repeat is as near as a release
	case now.Sub(w.began) < repeatDelay:
		w.phase, w.stopped = stopping, now
	default:
		return true
	}
	return false
}

// stop returns the solve, less its scramble.
func (w *stopwatch) stop(now time.Time) timing.Solve {
	if w.phase != stopping {
		w.stopped = now
	}
	w.phase = idle
	return timing.Solve{Date: w.began, Time: min(w.stopped.Sub(w.began).Round(time.Millisecond), timing.MaxTime), Penalty: w.penalty}
}

// cancel gives up whatever comes before the start.
func (w *stopwatch) cancel() {
	if w.holding = false; w.phase == inspecting {
		w.phase = idle
	}
}

func (w *stopwatch) busy() bool { return w.phase != idle || w.holding }
