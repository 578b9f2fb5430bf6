// Package pyraminx is the Pyraminx, held with yellow down and green in front.
package pyraminx

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"cubist/internal/puzzle"
	"cubist/internal/puzzle/twisty"
	"cubist/internal/scheme"
)

// Puzzle is the Pyraminx.
type Puzzle struct{}

// A scramble has one length before its tips, and its state needs some moves at least.
const length, fewest = 11, 6

const corners = "U L R B"

var geometry = sync.OnceValue(func() *twisty.Puzzle {
	below := -math.Asin(1.0/3) * 180 / math.Pi
	up, left, right, back := twisty.Vector{Y: 1}, twisty.Direction(below, -60), twisty.Direction(below, 60), twisty.Direction(below, 180)
	shape := twisty.Shape{
		Faces: []twisty.Face{
			{Name: "F", Normal: back.Opposite(), Colour: scheme.ByName("green")},
			{Name: "L", Normal: right.Opposite(), Colour: scheme.ByName("red")},
			{Name: "R", Normal: left.Opposite(), Colour: scheme.ByName("blue")},
			{Name: "D", Normal: up.Opposite(), Colour: scheme.ByName("yellow")},
		},
		Views: []twisty.View{{From: back.Opposite(), Up: up, Faces: "F", Unfolded: "L R D"}},
		Grid:  image.Pt(5, 3),
		Hint:  "a Pyraminx has U, L, R and B, and u, l, r and b for its tips",
	}
	// A corner lies at 3 and the face opposite at -1, and the cuts divide that in three.
	for i, axis := range []twisty.Vector{up, left, right, back} {
		name := strings.Fields(corners)[i]
		shape.Layers = append(shape.Layers,
			twisty.Layer{Name: name, Axis: axis, Cut: 1.0 / 3, Steps: 3},
			twisty.Layer{Name: strings.ToLower(name), Axis: axis, Cut: 5.0 / 3, Steps: 3})
	}
	return twisty.New(shape)
})

// distances stops before the large levels, which take longer to fill than they save.
var distances = sync.OnceValue(func() twisty.Tabulated { return tabulate(fewest) })

// tabulate leaves out the tips, each of which turns with the centre below it.
func tabulate(deepest uint8) twisty.Tabulated {
	p := geometry()
	g, tipsTurned := p.Generators(corners), p.Solved()
	p.Turn(tipsTurned, tips()...)
	centres := slices.DeleteFunc(p.OneOfEach(3), func(sticker uint8) bool { return tipsTurned[sticker] != sticker })
	return g.Tabulate(g.Coordinate(centres, nil), g.Coordinate(p.OneOfEach(2), nil), deepest)
}

var tips = sync.OnceValue(func() []twisty.Move {
	written, _ := geometry().Read(strings.ToLower(corners)) // the names of layers
	return written.Moves
})

// Apply makes the moves of a text on a solved Pyraminx.
func (Puzzle) Apply(text string) (puzzle.Outcome, error) { return geometry().Apply(text) }

// Scramble reaches a uniformly random state that needs at least 6 moves, tips
// included. It has 11 moves, and then the tips.
func (Puzzle) Scramble(rng *rand.Rand) string {
	for {
		position, distance := distances().Random(rng)
		var turned []twisty.Move
		for _, tip := range tips() {
			if steps := rng.IntN(3); steps > 0 {
				turned = append(turned, twisty.Move{Layer: tip.Layer, Steps: steps})
			}
		}
		if distance+len(turned) >= fewest {
			return geometry().Write(append(distances().Reach(position, length, rng), turned...))
		}
	}
}
