// Package megaminx is the Megaminx, held with white up and dark green in front.
package megaminx

import (
	"image"
	"math"
	"math/rand/v2"
	"strings"
	"sync"

	"github.com/charmbracelet/x/ansi"

	"cubist/internal/puzzle"
	"cubist/internal/puzzle/twisty"
	"cubist/internal/scheme"
)

// Puzzle is the Megaminx.
type Puzzle struct{}

// A scramble is printed as so many lines of so many moves.
const (
	Lines      = 7
	LineLength = 11
)

var geometry = sync.OnceValue(func() *twisty.Puzzle {
	const cut = 0.68 // deeper than on a real one, so that the outer stickers show in few blocks
	up := twisty.Vector{Y: 1}
	round := func(fifths float64) twisty.Vector { return twisty.Direction(math.Atan(0.5)*180/math.Pi, 72*fifths) }
	front, right, backRight, backLeft, left := round(0), round(1), round(2), round(3), round(4)
	shape := twisty.Shape{
		Faces: []twisty.Face{
			{Name: "U", Normal: up, Colour: scheme.ByName("white")},
			{Name: "F", Normal: front, Colour: scheme.New("dark green", 'G', 0x008a2e, ansi.Green)},
			{Name: "R", Normal: right, Colour: scheme.ByName("red")},
			{Name: "BR", Normal: backRight, Colour: scheme.New("dark blue", 'B', 0x1c44e6, ansi.Blue)},
			{Name: "BL", Normal: backLeft, Colour: scheme.ByName("yellow")},
			{Name: "L", Normal: left, Colour: scheme.ByName("violet")},
			{Name: "D", Normal: up.Opposite(), Colour: scheme.New("grey", 'A', 0x969696, ansi.BrightBlack)},
			{Name: "B", Normal: front.Opposite(), Colour: scheme.New("light green", 'L', 0x84ee30, ansi.BrightGreen)},
			{Name: "DL", Normal: right.Opposite(), Colour: scheme.ByName("orange")},
			{Name: "FL", Normal: backRight.Opposite(), Colour: scheme.New("light blue", 'S', 0x7fd4ff, ansi.BrightCyan)},
			{Name: "FR", Normal: backLeft.Opposite(), Colour: scheme.New("cream", 'C', 0xf0dc9e, ansi.White)},
			{Name: "DR", Normal: left.Opposite(), Colour: scheme.ByName("pink")},
		},
		Layers: []twisty.Layer{
			{Name: "R", Axis: left.Opposite(), Cut: -cut, Steps: 5, Signed: true},
			{Name: "D", Axis: up.Opposite(), Cut: -cut, Steps: 5, Signed: true},
			{Name: "y", Axis: up, Cut: twisty.Whole, Steps: 5},
			{Name: "DBR", Axis: left.Opposite(), Cut: cut, Steps: 5},
			{Name: "DBL", Axis: right.Opposite(), Cut: cut, Steps: 5},
		},
		Views: []twisty.View{
			{From: up, Up: front.Opposite(), Faces: "U", Unfolded: "F R BR BL L"},
			{From: up.Opposite(), Up: front.Opposite(), Faces: "D", Unfolded: "B DL FL FR DR"},
		},
		Grid: image.Pt(5, 5),
		Hint: "a Megaminx has R++, R--, D++, D--, y and the faces U F R BR BL L FR DR B DL FL D",
	}
	for _, face := range shape.Faces {
		shape.Layers = append(shape.Layers, twisty.Layer{Name: face.Name, Axis: face.Normal, Cut: cut, Steps: 5})
	}
	return twisty.New(shape)
})

// Apply makes the moves of a text on a solved Megaminx.
func (Puzzle) Apply(text string) (puzzle.Outcome, error) { return geometry().Apply(text) }

// Scramble returns the moves of Pochmann's scramble, on one line.
func (Puzzle) Scramble(rng *rand.Rand) string {
	var moves []string
	for range Lines {
		way := 0
		for i := range LineLength - 1 {
			way = rng.IntN(2)
			moves = append(moves, [...]string{"R", "D"}[i%2]+[...]string{"++", "--"}[way])
		}
		moves = append(moves, [...]string{"U", "U'"}[way])
	}
	return strings.Join(moves, " ")
}
