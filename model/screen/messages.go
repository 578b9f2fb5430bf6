package screen

import (
	"time"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/internal/event"
	"cubist/internal/scheme"
)

// The names of the tabs, for [App.Open].
const (
	PlayTab      = "play"
	TimerTab     = "timer"
	StatsTab     = "stats"
	LearnTab     = "learn"
	TrainTab     = "train"
	PaintTab     = "paint"
	ExercisesTab = "exercises"
)

type (
	// Shown tells a screen that it has come into sight.
	Shown struct{}
	// Hidden tells a screen that another tab has.
	Hidden struct{}
	// Resized tells every screen that [App.Width] or [App.Height] has changed.
	Resized struct{}
	// Frame is a beat for redrawing. Time itself comes from [App.Now].
	Frame struct{}
	// Closing is a screen's last message. What it hands to [App.Write] is still done.
	Closing struct{}
	// Failed, as a command's result, puts its error in the status line.
	Failed struct{ Err error }
)

// Pointer is the mouse, over a [view.Zone] of the last frame.
type Pointer struct {
	Event PointerEvent
	Zone  string // empty outside all zones
	Index int
	Size  int // of the cube in the zone, or 0
	X, Y  int // in the window
	Rows  int // how far the wheel turned: -1 is up
}

// PointerEvent is what the mouse did.
type PointerEvent uint8

// The events. The first three are of the left button.
const (
	Press PointerEvent = iota
	Drag
	Release
	Wheel
)

// Clicked reports whether the button went down on an item of a zone.
func (p Pointer) Clicked(zone string) bool { return p.Event == Press && p.Zone == zone && p.Index >= 0 }

// Load, opened with [PlayTab], puts another cube in play. A script that is all
// setup is a scramble to solve against the clock. Moves after the setup are not
// made yet: the player steps through them or watches.
type Load struct {
	Origin  cube.Cube // before the setup; it also gives the size
	Script  notation.Script
	Watch   bool            // play the moves at once
	Times   []time.Duration // when each move after the setup is made, for a replay
	Colours *scheme.Scheme  // instead of the player's, for this cube only
	Event   event.Event     // that the scramble is from, if it is from a session
	Hint    bool            // begin with a hint
}

// TimeEvent, opened with [TimerTab], times an event. A scramble to begin with may
// be left out.
type TimeEvent struct {
	Event    event.Event
	Scramble string
}

// Drill, opened with [TrainTab], starts a drill.
type Drill struct {
	Set   string   // a sheet's key, such as "pll"
	Cases []string // by name; none means those that the player has chosen
}
