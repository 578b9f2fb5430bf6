package steps

import (
	"context"
	"slices"
	"sync"

	"cubist/cube"
)

// LongestCross is the most face turns that any cross needs.
const LongestCross = 8

func faceFinder(goal string) *Finder { return NewFinder(MustGoal(goal), Faces(3)) }

var crossFinder = sync.OnceValue(func() *Finder { return faceFinder("cross") })

// holdings returns the four rotations that bring a colour's centre to the bottom, shortest first.
func holdings(c cube.Cube, colour cube.Face) []cube.Moves {
	return slices.DeleteFunc(slices.Clone(cube.Orientations(3)), func(rotation cube.Moves) bool {
		return c.Apply(rotation...).At(cube.Index(3, cube.D, 1, 1)) != colour
	})
}

// Cross returns up to limit shortest ways to the cross of a colour, as face turns
// of the cube as it is held. It panics unless the cube is a 3x3 that can be solved.
func Cross(c cube.Cube, colour cube.Face, limit int) []cube.Moves {
	rotation := holdings(c, colour)[0]
	ways, err := crossFinder().Shortest(context.Background(), c.Apply(rotation...), limit)
	if err != nil {
		panic(err)
	}
	for i, way := range ways {
		ways[i] = way.After(rotation.Inverse()...)
	}
	return ways
}

// Opening is the best way to begin a solve with one step and one colour at the bottom.
type Opening struct {
	Step     string // "Cross", "X-cross", "First block" or "EO"
	Colour   cube.Face
	Rotation cube.Moves // made in inspection
	Moves    cube.Moves // made after it
}

type openingStep struct {
	name   string
	finder *Finder
}

var openingSteps = sync.OnceValue(func() []openingStep {
	return []openingStep{
		{"Cross", crossFinder()},
		{"X-cross", faceFinder("xcross-bl")}, // the four ways to hold the cube try every pair
		{"First block", NewFinder(MustGoal("fb"), MustGenerators(3, "R r M U D F B L"))},
		{"EO", faceFinder("eofb")},
	}
})

// Openings returns, for each step and then each colour, a shortest way over the
// four sides that may face the front; among those, the kindest to the fingers.
func Openings(ctx context.Context, c cube.Cube) (openings []Opening, err error) {
	if _, err := geometries()[3].read(c, cube.Cube{}); err != nil {
		return nil, err
	}
	for _, step := range openingSteps() {
		for _, colour := range cube.Faces {
			best := Opening{Step: step.name, Colour: colour}
			for i, rotation := range holdings(c, colour) {
				ways, err := step.finder.Shortest(ctx, c.Apply(rotation...), 1)
				if err != nil {
					return nil, err
				}
				if moves := ways[0]; i == 0 || len(moves) < len(best.Moves) || len(moves) == len(best.Moves) && Effort(moves) < Effort(best.Moves) {
					best.Rotation, best.Moves = rotation, moves
				}
			}
			openings = append(openings, best)
		}
	}
	return openings, nil
}
