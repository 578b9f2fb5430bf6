package method

import (
	"slices"

	"cubist/cube"
	"cubist/cube/method/cases"
	"cubist/cube/method/layers"
)

// Stage is a part of a method. Within one method, later stages are greater.
type Stage uint8

// The beginner method goes from Daisy to TwistCorners. CFOP has Cross, Pairs, OLL and PLL.
const (
	Daisy Stage = iota
	Cross
	Corners
	Middle
	TopCross
	TopEdges
	PlaceCorners
	TwistCorners
	Pairs
	OLL
	PLL
	Solved
)

// String returns the stage's title.
func (s Stage) String() string {
	return [...]string{
		"Daisy", "Cross", "First layer", "Middle layer", "Top cross", "Top edges",
		"Place corners", "Twist corners", "F2L", "OLL", "PLL", "Solved",
	}[s]
}

// Step is one thing for a person to do. Goal, Piece, Hold and How are whole
// sentences, in the order in which hints give them away.
type Step struct {
	Stage Stage
	Goal  string     // what the step achieves
	Piece string     // the pieces to look for, and how they lie
	Hold  string     // how to hold the cube, which Rotation brings about
	How   string     // what the turns do
	Case  cases.Case // in CFOP

	Start    cube.Cube
	Rotation cube.Moves // of the whole cube, before the turns
	Turns    cube.Moves

	base   cube.Face
	pieces []layers.Piece // by their colours
	later  int            // the effort that the step leaves for those after it
}

// Moves returns the rotation and then the turns.
func (s Step) Moves() cube.Moves { return slices.Concat(s.Rotation, s.Turns) }

// End returns the cube after the step.
func (s Step) End() cube.Cube { return s.Start.Apply(s.Rotation...).Apply(s.Turns...) }

// effort ranks steps. A rotation counts as half a turn.
func (s Step) effort() int { return effortOf(s.Rotation, s.Turns) + s.later }

func effortOf(rotation, turns cube.Moves) int { return len(rotation) + 2*len(turns) }
