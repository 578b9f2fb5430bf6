package course

import (
	"slices"

	"cubist/cube/method"
	"cubist/cube/method/layers"
)

func pocketLessons() []Lesson {
	corner := Task{
		Say:   "Turn the top to bring the {top}-{front}-{right} corner ● to its home ○. There, its stickers match the corners beside it.",
		setup: "U'", moves: "U", watch: layers.UFR, homes: true,
	}
	tipping := Task{Say: aboutTipping + " They bring another side to the bottom. Try each, and turn it back.", moves: "x x' z z'"}
	return []Lesson{
		{
			ID: "2x2-turns", Title: "Corners and moves",
			Text: []string{
				"A 2x2 is made of eight pieces, called corners. Each has three coloured stickers. A corner's home is the place that it has on the solved cube.",
				"A layer is four corners that turn as one. To \"turn the top\" is to turn the top layer.",
				"Turns are written as letters, called moves. " + aboutMoves, aboutTurns,
				"The keys are drawn below the moves. " + aboutShift,
			},
			Tasks: slices.Concat([]Task{corner}, turnTasks(), []Task{tipping, sequenceTask()}),
		},
		{
			ID: "2x2-layer", Title: "The first layer", Stage: "First layer",
			Text: []string{
				"Pick any corner with {base}. Tip the cube (x, z) until its {base} faces down. That one is finished.",
				"Find a {base} corner on top that shares a second colour with a finished one. They belong next to each other, on the side of that colour. Turn the whole cube (y) until the place for the new corner is at the bottom front right. Turn the top until the corner is above that place.",
				aboutCornerSequence, aboutStuckCorner,
			},
			Short:     "Start with any {base} corner, {base} facing down, and add its neighbours. " + shortCorners,
			Sequences: []method.Sequence{method.CornerSequence}, Idea: pocketCornerIdea(),
			Demo: Round{steps: 2, missing: 2, most: 5, shows: "top layer"},
			Rounds: []Round{
				{Note: "One corner is missing.", steps: 1, missing: 1, most: 13, shows: "top layer"},
				{Note: "A corner is stuck in the wrong place.", steps: 3, shows: "wrong place"},
				{Note: "One corner is finished. Put in the other three.", missing: 3},
			},
		},
		{
			ID: "2x2-place", Title: "Placing corners", Stage: placeStage,
			Text: []string{
				"Every top corner has {top} and two more colours. It is in its place when the corner below it has those two colours too. It may still be twisted, so that {top} faces sideways.",
				"Turn the top until just one corner is in its place, or all four. Turn the whole cube (y) until that one is at the top front right.",
				"The three-corner sequence leaves it there, and moves the other three. Do it once or twice, until all four are in their places.",
				"Does every turn of the top put two in their places, or none? Do the sequence once, from any side, and look again.",
			},
			Short:     "Turn the top until just one corner is above the corner with its colours. Hold it at the top front right, and do the sequence once or twice. If you only get two or none, do it once and look again.",
			Sequences: []method.Sequence{method.PlaceSequence}, Idea: placeIdea(),
			Demo: Round{steps: 1, most: 9},
			Rounds: []Round{
				{Note: "A turn of the top can put just one corner in its place.", steps: 1},
				{Note: "Here, no turn of the top puts just one corner in its place.", steps: 2},
			},
		},
		twistLesson("2x2-twist"),
		{
			ID: "2x2-whole", Title: "A whole cube",
			Text:   []string{"You know all three stages: the first layer, placing corners and twisting corners.", aboutWhole, aboutRealCube},
			Rounds: []Round{{}},
		},
		{ID: "2x2-sheet", Title: "The method on one page", Sheet: true},
	}
}
