// Package skewb is the Skewb, held with white up, green at the front left and red
// at the front right.
package skewb

import (
	"image"
	"math/rand/v2"
	"sync"

	"cubist/cube"
	"cubist/internal/puzzle"
	"cubist/internal/puzzle/twisty"
	"cubist/internal/scheme"
)

// Puzzle is the Skewb.
type Puzzle struct{}

// A scramble has one length, and its state needs some moves at least.
const length, fewest = 11, 7

// between returns the direction of what some faces of a cube share.
func between(faces ...cube.Face) (v twisty.Vector) {
	for _, face := range faces {
		n := face.Normal()
		v = twisty.Vector{X: v.X + float64(n[cube.X]), Y: v.Y + float64(n[cube.Y]), Z: v.Z + float64(n[cube.Z])}
	}
	return v
}

var geometry = sync.OnceValue(func() *twisty.Puzzle {
	shape := twisty.Shape{
		Layers: []twisty.Layer{
			{Name: "R", Axis: between(cube.D, cube.R, cube.B), Steps: 3},
			{Name: "L", Axis: between(cube.D, cube.F, cube.L), Steps: 3},
			{Name: "U", Axis: between(cube.U, cube.L, cube.B), Steps: 3},
			{Name: "B", Axis: between(cube.D, cube.L, cube.B), Steps: 3},
			{Name: "x", Axis: between(cube.R), Cut: twisty.Whole, Steps: 4},
			{Name: "y", Axis: between(cube.U), Cut: twisty.Whole, Steps: 4},
			{Name: "z", Axis: between(cube.F), Cut: twisty.Whole, Steps: 4},
		},
		Views: []twisty.View{{From: between(cube.F), Up: between(cube.U), Faces: "F", Unfolded: "R B L U D"}},
		Grid:  image.Pt(3, 3),
		Hint:  "a Skewb has R, L, U and B, and the rotations x, y and z",
	}
	for _, face := range cube.Faces {
		shape.Faces = append(shape.Faces, twisty.Face{Name: face.String(), Normal: between(face), Colour: scheme.Standard()[face]})
	}
	return twisty.New(shape)
})

// distances stops before the large levels, which take longer to fill than they save.
var distances = sync.OnceValue(func() twisty.Tabulated { return tabulate(fewest) })

func tabulate(deepest uint8) twisty.Tabulated {
	p := geometry()
	g := p.Generators("R L U B")
	return g.Tabulate(g.Coordinate(p.OneOfEach(3), nil), g.Coordinate(p.OneOfEach(1), nil), deepest)
}

// Apply makes the moves of a text on a solved Skewb.
func (Puzzle) Apply(text string) (puzzle.Outcome, error) { return geometry().Apply(text) }

// Scramble reaches a uniformly random state that needs at least 7 moves, in 11.
func (Puzzle) Scramble(rng *rand.Rand) string {
	for {
		if position, distance := distances().Random(rng); distance >= fewest {
			return geometry().Write(distances().Reach(position, length, rng))
		}
	}
}
