package method

import (
	"fmt"
	"slices"
	"strings"

	"cubist/cube"
	"cubist/cube/method/cases"
	"cubist/cube/method/layers"
)

// Step is one thing for a person to do. Goal, Piece and Hold are whole sentences.
// Goal is true however the cube is held, and Piece once it is [Step.Upright].
type Step struct {
	Stage      Stage
	Number, Of int        // of the stage, from 1
	Goal       string     // what the step achieves
	Piece      string     // the pieces to look for, which are the marked ones, and how they lie
	Hold       string     // how to hold the cube, which Rotation brings about
	Actions    []Action   // what Turns consists of
	Case       cases.Case // if it has a name

	Start    cube.Cube
	Rotation cube.Moves // of the whole cube, before the turns
	Turns    cube.Moves

	scheme [6]cube.Face   // of the solved cube, held as Hold says
	pieces []layers.Piece // by their colours
	homes  []int          // the stickers of a 3x3, held so, where they are to go
	later  int            // the effort that the step leaves for those after it
}

// Action is a turn, or a sequence with all its repeats.
type Action struct {
	Say   string // a sentence
	Moves cube.Moves
	Times int
	// ByHeart is set for a sequence or algorithm, which is made without a pause.
	ByHeart bool
}

// String returns the action in notation that can be read back.
func (a Action) String() string {
	if a.Times > 1 {
		return fmt.Sprintf("(%s)%d", a.Moves, a.Times)
	}
	return a.Moves.String()
}

// Solved reports whether nothing is left to do.
func (s Step) Solved() bool { return s.Number > s.Of }

// Moves returns the rotation and then the turns.
func (s Step) Moves() cube.Moves { return slices.Concat(s.Rotation, s.Turns) }

// Notation returns the moves with each sequence in the form in which it is learnt.
func (s Step) Notation() string {
	parts := []string{s.Rotation.String()}
	for _, action := range s.Actions {
		parts = append(parts, action.String())
	}
	return strings.TrimSpace(strings.Join(parts, " "))
}

// How returns the sentences of the actions.
func (s Step) How() string {
	says := make([]string, len(s.Actions))
	for i, action := range s.Actions {
		says[i] = action.Say
	}
	return strings.Join(says, " ")
}

func (s Step) hasSequence() bool {
	return slices.ContainsFunc(s.Actions, func(a Action) bool { return a.ByHeart })
}

// End returns the cube after the step.
func (s Step) End() cube.Cube { return s.Start.Apply(s.Rotation...).Apply(s.Turns...) }

// Upright reports whether the cube's top is on top already.
func (s Step) Upright() bool { return !tipsOver(s.Rotation) }

func tipsOver(rotation cube.Moves) bool {
	return slices.ContainsFunc(rotation, func(m cube.Move) bool { return m.Axis() != cube.Y })
}

// effort ranks steps. A rotation counts as half a turn.
func (s Step) effort() int { return effortOf(s.Rotation, s.Turns, s.later) }

func effortOf(rotation, turns cube.Moves, later int) int { return len(rotation) + 2*len(turns) + later }
