package course

import "cubist/cube/method"

const (
	daisyStage = "Daisy"
	placeStage = "Place corners"
)

func beginnerLessons() []Lesson {
	return []Lesson{
		piecesLesson(),
		turnsLesson(),
		{
			ID: "daisy", Title: "The daisy", Stage: daisyStage,
			Text: []string{
				"This is the first of eight stages. Keep the {top} centre on top. Four edges have a {base} sticker. Bring each one to the top, with {base} facing up. They look like the petals of a daisy.",
				"Is the edge in the middle layer? One turn of a side lifts it. Is it in the bottom layer with {base} facing down? Turn its side twice.",
				"Is it in the top or bottom layer with {base} facing sideways? Turn that side once, and the edge is in the middle layer.",
				"Turning a side knocks down the petal on that side. So first turn the top, until the petal is out of the way.",
			},
			Short: "Lift the four {base} edges to the top, with {base} facing up. Before you turn a side, turn the top to move its petal out of the way.",
			Demo:  Round{steps: 4, missing: 4, shows: "middle layer", most: 1},
			Rounds: []Round{
				{Note: "One petal is missing.", steps: 1, missing: 1, most: 1, shows: "middle layer"},
				{Note: "Two petals are missing.", steps: 2, missing: 2, shows: "bottom layer."},
				{Note: "The last petal must go through the middle layer.", steps: 1, missing: 1, shows: "sideways"},
				{Note: "Now make the whole daisy.", missing: 4},
			},
		},
		{
			ID: "cross", Title: "The {base} cross", Stage: "Cross",
			Text: []string{
				"Each petal has a second sticker, on its side. Turn the top until that sticker is above the centre of the same colour.",
				"Then turn that side twice. The petal goes down to its home, beside the {base} centre.",
				"Do this for all four petals. They make a {base} cross on the bottom, and each arm matches the centre on its side.",
			},
			Short: "Turn the top until a petal's side sticker is above the centre of its colour. Turn that side twice. Do this for each petal.",
			Demo:  Round{steps: 4, missing: 4},
			Rounds: []Round{
				{Note: "One petal is left.", steps: 1, missing: 1, least: 2},
				{Note: "Now take all four petals down.", missing: 4},
			},
		},
		{
			ID: "corners", Title: "The first layer", Stage: "First layer",
			Text: []string{
				"These corners finish the first layer, which is the bottom one. Find a corner in the top layer that has a {base} sticker. Its home is in the bottom layer, between the centres of its other two colours.",
				"Turn the whole cube (y) until that home is at the front right. Turn the top until the corner is directly above it.",
				aboutCornerSequence, aboutStuckCorner,
			},
			Short:     shortCorners,
			Sequences: []method.Sequence{method.CornerSequence}, Idea: cornerIdea(),
			Demo: Round{steps: 2, most: 5, shows: "top layer"},
			Rounds: []Round{
				{Note: "One corner is missing.", steps: 1, missing: 1, most: 13, shows: "top layer"},
				{Note: "A corner is stuck in the wrong place.", steps: 3, shows: "wrong place"},
				{Note: "Now put in all four corners.", steps: 4, missing: 4},
			},
		},
		{
			ID: "middle", Title: "The middle layer", Stage: "Middle layer",
			Text: []string{
				"Find an edge in the top layer that has no {top} sticker. Look at the sticker on its side.",
				"Turn the whole cube (y) until the centre of that colour is in front. Turn the top until the edge is above that centre.",
				"Is the centre that matches the edge's top sticker on the right? Then do the right-hand sequence. Otherwise do the left-hand one.",
				"Is a middle edge in the wrong place, or the wrong way round? Hold it at the front right, and push it out with the right-hand sequence.",
			},
			Short:     "Find a top edge without {top}. Put it in front, above the centre that matches its side sticker. Its top sticker says whether it goes right or left. Either sequence also pushes out a wrong edge.",
			Sequences: []method.Sequence{method.RightSequence, method.LeftSequence}, Idea: middleIdea(),
			Demo: Round{steps: 2, missing: 2, shows: "top layer"},
			Rounds: []Round{
				{Note: "One edge is missing.", steps: 1, missing: 1},
				{Note: "An edge is stuck in the middle layer.", steps: 2, shows: "out of the middle"},
				{Note: "Now put in all four edges.", steps: 4, missing: 4},
			},
		},
		{
			ID: "top-cross", Title: "The top cross", Stage: "Top cross",
			Text: []string{
				"Look at the {top} stickers on top, and ignore the corners. The centre and the edges make one of three shapes: a dot, the letter L or a line.",
				"The cross sequence turns a dot into an L, an L into a line, and a line into a cross.",
				"Each time, turn the top first. The arms of an L must point to the back and to the left. A line must run from left to right. A dot can lie any way.",
			},
			Short:     "Ignore the corners. The sequence turns a dot into an L, an L into a line, and a line into a cross. Point an L to the back and the left. Lay a line from left to right.",
			Sequences: []method.Sequence{method.TopCrossSequence}, Idea: crossIdea(),
			Demo: Round{steps: 3},
			Rounds: []Round{
				{Note: "You start with a line.", steps: 1},
				{Note: "You start with an L.", steps: 2},
				{Note: "You start with a dot.", steps: 3},
			},
		},
		{
			ID: "top-edges", Title: "The top edges", Stage: "Top edges",
			Text: []string{
				"Each edge of the {top} cross has a sticker on its side. The edge matches when that sticker is above the centre of the same colour. Turn the top until two edges match, or all four.",
				"Are the two next to each other? Turn the whole cube (y) until they are at the back and on the right. Then the swap sequence swaps the other two.",
				"Are they opposite each other? Do the swap sequence once, from any side. Then start this stage again.",
			},
			Short:     "Turn the top until two edges match their centres, or all four. Hold the two at the back and on the right. If they lie opposite each other, do the sequence from any side and start again.",
			Sequences: []method.Sequence{method.TopEdgesSequence}, Idea: swapIdea(),
			Demo: Round{steps: 2},
			Rounds: []Round{
				{Note: "Two neighbours can be made to match.", steps: 1, shows: "Two neighbours"},
				{Note: "Only opposite edges can be made to match.", steps: 2, shows: "opposite"},
			},
		},
		{
			ID: "place-corners", Title: "Placing corners", Stage: placeStage,
			Text: []string{
				"A top corner is in its place when it has the same three colours as the three centres round it. It may still be twisted, so that {top} faces sideways.",
				"Find such a corner. Turn the whole cube (y) until it is at the top front right. Do not turn just the top, or the edges will no longer match.",
				"The three-corner sequence leaves that corner where it is, and moves the other three. Do it once or twice, until all four are in their places.",
				"Is no corner in its place? Do the sequence once, from any side, and look again.",
			},
			Short:     "Hold a corner that is in its place, twisted or not, at the top front right. Do the sequence once or twice. If none is in its place, do it once and look again.",
			Sequences: []method.Sequence{method.PlaceSequence}, Idea: placeIdea(),
			Demo: Round{steps: 1, most: 8},
			Rounds: []Round{
				{Note: "One corner is in its place.", steps: 1},
				{Note: "No corner is in its place.", steps: 2},
			},
		},
		twistLesson("twist-corners"),
		{
			ID: "whole", Title: "A whole cube",
			Text: []string{
				"You know all eight stages: the daisy, the {base} cross, the first layer, the middle layer, the top cross, the top edges, placing corners and twisting corners.",
				aboutWhole, aboutRealCube,
			},
			Rounds: []Round{{}},
		},
		{ID: "sheet", Title: "The method on one page", Sheet: true},
	}
}

const (
	aboutCornerSequence = "Now repeat the corner sequence until the corner is home, with {base} facing down. You will need it 1, 3 or 5 times."
	aboutStuckCorner    = "Is a bottom corner in the wrong place, or is its {base} facing sideways? Hold it at the front right, and do the sequence once to lift it out."
	shortCorners        = "Hold a {base} corner directly above its home, at the front right. Repeat the sequence until it is in, with {base} facing down. Done once, it also lifts out a wrong corner."
	aboutWhole          = "Now solve a mixed cube from start to end. Ask for a hint whenever you like."
	aboutRealCube       = "Do you have a real cube? Copy its colours onto the Paint screen and choose \"teach me\" there. The course then guides you on your own cube."
)

func twistLesson(id string) Lesson {
	return Lesson{
		ID: id, Title: "Twisting corners", Stage: "Twist corners",
		Text: []string{
			"Hold a twisted corner at the top front right. Repeat the twist sequence until that corner has {top} facing up. You will need it 2 or 4 times. Never leave out the last D.",
			"The cube now looks broken, but it is not. From here on, do not turn the whole cube.",
			"Turn only the top, until the next twisted corner is at the front right. Twist it in the same way.",
			"With the last corner, the rest of the cube comes back. Then turn the top to finish.",
		},
		Short:     "Hold a twisted corner at the top front right. Repeat the whole sequence until {top} faces up. Turn only the top to fetch the next one. The cube comes back with the last. Turn the top to finish.",
		Sequences: []method.Sequence{method.TwistSequence}, Idea: twistIdea(),
		Demo: Round{steps: 3, missing: 2},
		Rounds: []Round{
			{Note: "Two corners are twisted.", missing: 2, shows: "will look"},
			{Note: "Three corners are twisted.", missing: 3, shows: "will look"},
		},
	}
}
