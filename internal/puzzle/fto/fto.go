// Package fto is the face-turning octahedron, held with a corner towards the
// solver, white above it and green below.
package fto

import (
	"image"
	"math"
	"math/rand/v2"
	"sync"

	"github.com/charmbracelet/x/ansi"

	"cubist/internal/puzzle"
	"cubist/internal/puzzle/twisty"
	"cubist/internal/scheme"
)

// Puzzle is the FTO.
type Puzzle struct{}

var geometry = sync.OnceValue(func() *twisty.Puzzle {
	towards := func(x, y float64) twisty.Vector { return twisty.Vector{X: x * math.Sqrt2, Y: y * math.Sqrt2, Z: 1} }
	up, front, right, left := towards(0, 1), towards(0, -1), towards(1, 0), towards(-1, 0)
	shape := twisty.Shape{
		Faces: []twisty.Face{
			{Name: "U", Normal: up, Colour: scheme.ByName("white")},
			{Name: "F", Normal: front, Colour: scheme.ByName("green")},
			{Name: "R", Normal: right, Colour: scheme.ByName("red")},
			{Name: "L", Normal: left, Colour: scheme.ByName("violet")},
			{Name: "D", Normal: up.Opposite(), Colour: scheme.ByName("yellow")},
			{Name: "B", Normal: front.Opposite(), Colour: scheme.ByName("blue")},
			{Name: "BL", Normal: right.Opposite(), Colour: scheme.ByName("orange")},
			{Name: "BR", Normal: left.Opposite(), Colour: scheme.New("grey", 'A', 0x969696, ansi.BrightBlack)},
		},
		Views: []twisty.View{
			{From: twisty.Vector{Z: 1}, Up: twisty.Vector{Y: 1}, Faces: "U F R L"},
			{From: twisty.Vector{Z: -1}, Up: twisty.Vector{Y: 1}, Faces: "D B BL BR"},
		},
		Grid: image.Pt(5, 3),
		Hint: "an FTO has U, F, R, L, D, B, BR and BL, and wide moves such as Rw",
	}
	for _, face := range shape.Faces {
		shape.Layers = append(shape.Layers,
			twisty.Layer{Name: face.Name, Axis: face.Normal, Cut: 1.0 / 3, Steps: 3},
			twisty.Layer{Name: face.Name + "w", Axis: face.Normal, Cut: -1.0 / 3, Steps: 3})
	}
	return twisty.New(shape)
})

// Apply makes the moves of a text on a solved FTO.
func (Puzzle) Apply(text string) (puzzle.Outcome, error) { return geometry().Apply(text) }

// Scramble reaches a uniformly random state.
func (Puzzle) Scramble(rng *rand.Rand) string {
	s := sharedSolver()
	return geometry().Write(puzzle.Inverse(s.solve(s.random(rng))))
}
