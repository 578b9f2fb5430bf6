package stopwatch

import (
	"time"

	"cubist/internal/records/timing"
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

// clock turns presses and releases of the start key into a time. Every
// reading of the clock is handed in, and only their differences count.
type clock struct {
	phase   phase
	holding bool // whether releasing the key is to start the clock
	down    bool // whether the key is known to be down
	penalty timing.Penalty

	pressed, inspected, began, stopped time.Time
}

// press is the start key going down, or repeating, while the clock is not running.
func (c *clock) press(now time.Time, releases, inspect bool) {
	repeated := c.down || !releases && now.Sub(c.pressed) < repeatGap
	if !c.down {
		c.pressed, c.down = now, releases
	}
	switch {
	case repeated:
	case c.phase == idle && inspect:
		c.phase, c.inspected = inspecting, now
	case releases:
		c.holding = true
	default:
		c.start(now)
	}
}

func (c *clock) release(now time.Time) {
	if c.armed(now) {
		c.start(now)
	}
	c.down, c.holding = false, false
}

// armed reports whether the key has been held for long enough.
func (c *clock) armed(now time.Time) bool {
	return c.holding && now.Sub(c.pressed) >= timing.HoldToStart
}

func (c *clock) start(now time.Time) {
	if c.penalty = timing.NoPenalty; c.phase == inspecting {
		c.penalty = timing.InspectionPenalty(now.Sub(c.inspected))
	}
	c.phase, c.began = running, now
}

// pressAgain is the start key while the clock runs, on a terminal without releases.
// It reports whether that has stopped the clock for certain.
func (c *clock) pressAgain(now time.Time) bool {
	repeated := now.Sub(c.pressed) < repeatGap
	c.pressed = now
	switch {
	case repeated && c.phase == running && c.began.Sub(c.stopped) < repeatDelay:
		c.phase = idle // the key that ended the last solve is still down
	case repeated:
		c.phase, c.began, c.stopped = running, now, time.Time{} // the last repeat is as near as a release
	case now.Sub(c.began) < repeatDelay:
		c.phase, c.stopped = stopping, now
	default:
		return true
	}
	return false
}

// stop returns the solve, less its scramble.
func (c *clock) stop(now time.Time) timing.Solve {
	if c.phase != stopping {
		c.stopped = now
	}
	c.phase = idle
	return timing.Solve{Date: c.began, Time: min(c.stopped.Sub(c.began).Round(time.Millisecond), timing.MaxTime), Penalty: c.penalty}
}

// cancel gives up whatever comes before the start.
func (c *clock) cancel() {
	if c.holding = false; c.phase == inspecting {
		c.phase = idle
	}
}
