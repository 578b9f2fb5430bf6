// Package event says what can be timed: each event's puzzle, scrambles, rules and
// kind of result. It does no I/O and reads no clock.
package event

import (
	"slices"

	"cubist/internal/puzzle"
)

// Event is something to time. Its value is csTimer's name for its scrambles, such as
// 333, 222so or pll, which is also how it is stored. Any name can be kept: one that
// cubist does not know is an ordinary timed event without scrambles.
type Event string

// Scoring is the kind of result that an event has.
type Scoring uint8

// The kinds of result.
const (
	ByTime   Scoring = iota
	ByMoves          // fewest moves
	ByPoints         // multi-blind
)

// Round is the format of a round in competition.
type Round struct {
	Attempts int
	Ranking  Ranking
}

// Ranking is what decides a round.
type Ranking uint8

// The rankings.
const (
	Average Ranking = iota // without the best and the worst
	Mean
	Best
)

// Rules is how an event is timed and scored.
type Rules struct {
	Inspection  bool
	Blindfolded bool
	Scoring     Scoring
	Round       Round
}

// definition is all that makes an event.
type definition struct {
	event     Event
	id        string // the WCA's, or for a training scramble its own
	name      string
	rules     Rules
	scrambles scrambles
	aliases   string // csTimer's other types for the same event
}

// ID returns the name that --event takes, or nothing for an unknown event.
func (e Event) ID() string { return e.definition().id }

// Name returns the event as people call it, such as 4x4 or Skewb.
func (e Event) Name() string { return e.definition().name }

// Size returns the number of layers, or 0 if the puzzle is not one cube.
func (e Event) Size() int {
	if e.Rules().Scoring == ByPoints {
		return 0
	}
	return e.CubeSize()
}

// CubeSize is [Event.Size], but gives the size of multi-blind's many cubes too.
func (e Event) CubeSize() int { return e.definition().scrambles.size }

// Puzzle returns the puzzle if cubist knows it and it is no cube, and else nil.
func (e Event) Puzzle() puzzle.Puzzle { return e.definition().scrambles.puzzle }

// Official reports whether the event is held in competition.
func (e Event) Official() bool {
	return slices.ContainsFunc(competition(), func(d definition) bool { return d.event == e.Canonical() })
}

// Rules returns how the event is timed and scored.
func (e Event) Rules() Rules { return e.definition().rules }

// Canonical returns the one value that stands for all of csTimer's types of this event.
func (e Event) Canonical() Event { return e.definition().event }
