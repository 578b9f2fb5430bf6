// Package coach splits a recorded solve into the stages of CFOP, on whichever
// colour it was made, and says where the time went.
package coach

import (
	"slices"
	"time"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/method/cases"
	"cubist/cube/method/cross"
	"cubist/cube/method/layers"
)

// Stage is one part of a CFOP solve.
type Stage uint8

// The stages, in order. Pairs count in the order that they were solved.
const (
	Cross Stage = iota
	Pair1
	Pair2
	Pair3
	Pair4
	OLL
	PLL
	Stages // how many there are
)

// String returns the stage's name.
func (s Stage) String() string {
	return [...]string{"Cross", "Pair 1", "Pair 2", "Pair 3", "Pair 4", "OLL", "PLL"}[s]
}

// Split is one stage as it was done. A stage that was skipped has no moves and no time.
type Split struct {
	Stage    Stage
	From, To int           // the stage is moves[From:To]
	Thinking time.Duration // until its first turn that is no rotation
	Turning  time.Duration // from then until its last
	Moves    int           // slices count once, as do two equal quarter turns; rotations are free
	Case     cases.Case    // none for the cross, a skip, or a pair with a piece in another slot
}

// Time returns all that the stage took.
func (s Split) Time() time.Duration { return s.Thinking + s.Turning }

// Report is the coach's reading of one solve.
type Report struct {
	Colour cube.Face // of the cross
	Splits [Stages]Split

	// ShortestCross solves that cross in the fewest face turns. It is for the start
	// cube, and begins with the rotations that the player made in inspection.
	ShortestCross cube.Moves
}

// Layered reports whether the solve went layer by layer. In one that did not,
// such as Roux or blindfolded, the cross comes late and the splits mean nothing.
func (r Report) Layered() bool {
	rest := 0
	for _, split := range r.Splits[Pair1:] {
		rest += split.Moves
	}
	return r.Splits[Cross].Moves <= max(rest, cross.Longest)
}

// Review splits a solve. times holds, for each move, the time since the clock
// started; without it, only moves are counted. It fails unless the start is a
// legal 3x3 and the moves solve it.
func Review(start cube.Cube, moves cube.Moves, times []time.Duration) (Report, bool) {
	if start.Size() != layers.Size || len(times) > 0 && len(times) != len(moves) {
		return Report{}, false
	}
	if _, _, err := cubie.Read(start); err != nil {
		return Report{}, false
	}
	colour, ends, solved := trace(start, moves)
	if !solved {
		return Report{}, false
	}
	report := Report{Colour: colour}
	before, from := start, 0
	for stage := range Stages {
		to := ends[stage]
		after := before.Apply(moves[from:to]...)
		split := Split{Stage: stage, From: from, To: to, Moves: Count(moves[from:to])}
		if to > from {
			split.Case = caseOf(stage, colour, before, after)
			split.Thinking, split.Turning = timesOf(moves, times, from, to)
		}
		report.Splits[stage], before, from = split, after, to
	}
	inspection := moves[:firstTurn(moves)]
	report.ShortestCross = slices.Concat(inspection, cross.Shortest(start.Apply(inspection...), colour, 1)[0])
	return report, true
}

// trace returns the colour that the solve was built on, and how many moves had
// been made when each stage ended on it. Other colours also seem to get on near
// the end, so the one that was ahead for longest is taken.
func trace(c cube.Cube, moves cube.Moves) (colour cube.Face, ends [Stages]int, solved bool) {
	var reached [6]Stage
	var endsOn [6][Stages]int
	var lead [6]int
	for made := 0; ; made++ {
		view := layers.See(c)
		home := view.Home()
		for _, face := range cube.Faces {
			on := view.Colour(face)
			for now := stageOn(view, home, face); reached[on] < now; reached[on]++ {
				endsOn[on][reached[on]] = made
			}
			lead[on] += int(reached[on])
		}
		if reached[0] == Stages {
			colour = cube.Face(slices.Index(lead[:], slices.Max(lead[:])))
			return colour, endsOn[colour], true
		}
		if made == len(moves) {
			return 0, ends, false
		}
		c = c.Apply(moves[made])
	}
}

// stageOn returns the stage that is to be done next if the face is the bottom.
func stageOn(view *layers.View, home layers.Places, face cube.Face) Stage {
	switch {
	case !home.Holds(layers.Edges(face)):
		return Cross
	case !home.Holds(layers.TwoLayers(face)):
		return Pair1 + Stage(home.Pairs(face).Len())
	case !view.Oriented(face.Opposite()):
		return OLL
	case !home.Holds(layers.TwoLayers(face.Opposite())):
		return PLL
	}
	return Stages
}

// caseOf names the case that a stage began with.
func caseOf(stage Stage, colour cube.Face, before, after cube.Cube) cases.Case {
	before = before.Apply(layers.HoldBelow(before, colour)...)
	set := cases.F2L
	switch stage {
	case Cross:
		return cases.Case{}
	case OLL:
		set = cases.OLL
	case PLL:
		set = cases.PLL
	default:
		before = facingNewPair(before, after)
	}
	match, _ := set.Recognise(before)
	return match.Case
}

// facingNewPair holds the first cube so that a pair which only the second has
// solved belongs at the front right.
func facingNewPair(before, after cube.Cube) cube.Cube {
	after = after.Apply(layers.HoldLike(after, before)...)
	slot := layers.PieceOf(cube.F, cube.R).Alone()
	for range layers.Sides {
		if (layers.See(after).Home().Pairs(cube.D) &^ layers.See(before).Home().Pairs(cube.D)).Holds(slot) {
			break
		}
		before, after = before.Apply(layers.Spin(1)...), after.Apply(layers.Spin(1)...)
	}
	return before
}

func timesOf(moves cube.Moves, times []time.Duration, from, to int) (thinking, turning time.Duration) {
	if len(times) == 0 {
		return 0, 0
	}
	var began time.Duration
	if from > 0 {
		began = max(0, times[from-1])
	}
	first := max(began, times[from+firstTurn(moves[from:to])])
	return first - began, max(first, times[to-1]) - first
}

// firstTurn returns the number of rotations that the moves begin with.
func firstTurn(moves cube.Moves) int {
	if i := slices.IndexFunc(moves, func(m cube.Move) bool { return !m.IsRotation() }); i >= 0 {
		return i
	}
	return len(moves)
}

// Count returns the number of moves other than rotations. It takes two equal
// quarter turns as one, since keys and smart cubes make half turns that way.
func Count(moves cube.Moves) (turns int) {
	for i := 0; i < len(moves); i++ {
		if moves[i].IsRotation() {
			continue
		}
		turns++
		if i+1 < len(moves) && moves[i+1] == moves[i] && moves[i].Quarters() != 2 {
			i++
		}
	}
	return turns
}
