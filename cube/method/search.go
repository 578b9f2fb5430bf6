package method

import (
	"context"
	"strings"
	"sync"

	"cubist/cube"
	"cubist/cube/method/layers"
	"cubist/cube/solve/steps"
)

// Shortest returns a way to the stage's goal, from a cube held as in the view, in
// at most so many moves, or any number for 0. Of its parts it solves those given. A stage
// with Generators is searched; any other takes the algorithm of its case.
func (s *Stage) Shortest(ctx context.Context, v *layers.View, parts layers.Places, most int) (cube.Moves, bool) {
	if s.Generators == "" {
		if len(s.Cases) == 0 {
			return nil, false
		}
		match, ok := s.Cases[0].Recognise(v.Cube())
		return match.Moves(), ok && (most == 0 || match.Moves().Count().STM <= most)
	}
	const mostCompared = 30
	var ways []steps.Way
	for way, err := range finderFor(s.goalWith(parts), s.Generators).Ways(ctx, v.Cube(), steps.Options{Max: most, Solved: cube.New(layers.Size)}) {
		if err != nil {
			return nil, false
		}
		if len(ways) == mostCompared || len(ways) > 0 && way.Len() > ways[0].Len() {
			break
		}
		ways = append(ways, way)
	}
	if len(ways) == 0 {
		return nil, false
	}
	steps.Rank(ways)
	return ways[0].Moves, true
}

// goalWith returns the goal without the parts that lie outside the given places.
func (s *Stage) goalWith(parts layers.Places) layers.Goal {
	goal := s.Goal
	for _, part := range s.Parts {
		goal.Solved &^= part
	}
	goal.Solved |= parts
	return goal
}

// SearchGoal returns a stage's goal as the step search takes it.
func SearchGoal(goal layers.Goal) steps.Goal {
	var words []string
	for place := range goal.Solved.Each {
		word := ""
		for _, face := range place.Faces() {
			word += face.String()
		}
		words = append(words, word)
	}
	if goal.Oriented.Holds(layers.AllEdges) {
		words = append(words, "eofb")
	}
	if goal.Oriented.Holds(layers.TopEdges | layers.TopCorners) {
		words = append(words, "top")
	}
	search := steps.MustGoal(strings.Join(words, " "))
	if goal.Oriented.Holds(layers.TopCentre) {
		search = search.UpTo(cube.Slice(layers.Size, cube.L, 2))
	}
	if goal.AnyAUF {
		search = search.UpTo(layers.Turn(cube.U, 1)...)
	}
	return search
}

type finderKey struct {
	goal       layers.Goal
	generators string
}

// finders keeps each finder, since its tables grow with use and hints ask after every key.
var finders struct {
	sync.Mutex
	byKey map[finderKey]*steps.Finder
}

func finderFor(goal layers.Goal, generators string) *steps.Finder {
	finders.Lock()
	defer finders.Unlock()
	key := finderKey{goal, generators}
	if finders.byKey == nil {
		finders.byKey = map[finderKey]*steps.Finder{}
	}
	if finders.byKey[key] == nil {
		finders.byKey[key] = steps.NewFinder(SearchGoal(goal), steps.MustGenerators(layers.Size, generators))
	}
	return finders.byKey[key]
}

// searched returns the scene after a shortest way to the stage's goal, or to the given parts of it.
func (s scene) searched(parts layers.Places) scene {
	moves, _ := s.Method.Stages[s.stage].Shortest(context.Background(), s.view, parts, 0)
	return s.turning("It takes "+counted(len(moves), "move", "moves")+".", moves...)
}
