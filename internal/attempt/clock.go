package attempt

import (
	"time"

	"cubist/cube"
	"cubist/internal/records/timing"
)

// Phase is how far a timed solve has come.
type Phase uint8

// The phases, in order.
const (
	Untimed Phase = iota
	Ready         // scrambled, and waiting for the first turn
	Running
	Stopped
)

// Clock times one solve of a virtual cube. Rotations are free until the first
// other move starts it. The zero value is untimed.
type Clock struct {
	Phase   Phase
	Moves   []timing.TimedMove
	Penalty timing.Penalty

	inspect      bool
	shown, began time.Time
	took         time.Duration
}

// NewClock returns the clock for a scramble that has just been shown.
func NewClock(now time.Time, inspect bool) Clock {
	return Clock{Phase: Ready, inspect: inspect, shown: now}
}

// Live reports whether moves are being timed.
func (c *Clock) Live() bool { return c.Phase == Ready || c.Phase == Running }

// Inspected returns how long inspection has lasted, while it does.
func (c *Clock) Inspected(now time.Time) (time.Duration, bool) {
	return timing.Elapsed(c.shown, now), c.inspect && c.Phase == Ready
}

// Turn notes a move.
func (c *Clock) Turn(m cube.Move, now time.Time) {
	if !c.Live() {
		return
	}
	if !m.IsRotation() {
		if inspected, ok := c.Inspected(now); ok {
			c.Penalty = timing.InspectionPenalty(inspected)
		}
		if c.Phase == Ready {
			c.Phase, c.began = Running, now
		}
	}
	c.Moves = append(c.Moves, timing.TimedMove{Move: m, At: c.Elapsed(now)})
}

// Made returns the moves without their times.
func (c *Clock) Made() cube.Moves {
	moves := make(cube.Moves, len(c.Moves))
	for i, timed := range c.Moves {
		moves[i] = timed.Move
	}
	return moves
}

// Times returns when each move was made.
func (c *Clock) Times() []time.Duration {
	times := make([]time.Duration, len(c.Moves))
	for i, timed := range c.Moves {
		times[i] = timed.At
	}
	return times
}

// Turns returns the move count.
func (c *Clock) Turns() int { return c.Made().Turns() }

// Looked returns how long the position was in sight before the first turn.
func (c *Clock) Looked() time.Duration { return max(0, c.began.Sub(c.shown)) }

// Stop ends a running solve, with any further penalty.
func (c *Clock) Stop(now time.Time, penalty timing.Penalty) {
	c.took, c.Phase, c.Penalty = c.Elapsed(now), Stopped, c.Penalty.Plus(penalty)
}

// Elapsed returns the time on the clock, without penalties.
func (c *Clock) Elapsed(now time.Time) time.Duration {
	if c.Phase == Running {
		return min(timing.Elapsed(c.began, now), timing.MaxTime).Truncate(time.Millisecond)
	}
	return c.took
}

// Solve returns a stopped solve as the records keep it, less its scramble.
func (c *Clock) Solve() timing.Solve {
	return timing.Solve{Date: c.began, Time: c.took, Penalty: c.Penalty, Recording: timing.Record(c.Moves)}
}
