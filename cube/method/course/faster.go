package course

func fasterLessons() []Lesson {
	return []Lesson{
		{
			ID: "direct-cross", Title: "The cross, directly", Stage: "Cross",
			Text: []string{
				"CFOP is named after its four stages: the Cross, the First two layers, Orienting the last layer, and Permuting it. To orient it is to give the top one colour. To permute it is to move its pieces home.",
				"First, leave out the daisy. Keep {base} below, and turn each {base} edge straight down into the bottom layer.",
				"The edges need not match their centres at once. They only need the right order: with {front} in front, that is {right} on the right, {back} at the back and {left} on the left. One turn of the bottom then matches all four.",
				"No cross needs more than 8 turns. The exercises accept a longer way too.",
			},
			Idea: directCrossIdea(),
			Demo: Round{steps: 1, most: 4},
			Rounds: []Round{
				{Note: "Three turns are enough.", steps: 1, least: 3, most: 3},
				{Note: "Four turns are enough.", steps: 1, least: 4, most: 4},
				{Note: "Six turns are enough.", steps: 1, least: 6, most: 6},
			},
		},
		{
			ID: "pairs", Title: "Pairs (F2L)", Stage: "F2L",
			Text: []string{
				"A {base} corner and the middle edge that belongs above it are a pair. Their home is called a slot. Four pairs finish the first two layers, or F2L.",
				"You solve a pair in two parts. First set up its pieces in the top layer. Then put them in together.",
				"Both parts use the same trick: lift the empty slot with a side, turn the top, and turn the side back, as in R U R'. That breaks nothing that is finished.",
				"The trick works at all four slots. At the back right it is R' U' R, and on the left it uses L. Each way that a pair can lie is a case, with a number such as F2L 3. The Train screen has all 41.",
			},
			Idea: pairIdea(),
			Demo: Round{steps: 2, missing: 2, shows: "both in the top"},
			Rounds: []Round{
				{Note: "The last pair is set up already.", steps: 1, missing: 1, most: 4},
				{Note: "The last pair must be set up first.", steps: 1, missing: 1, least: 7, most: 8, shows: "both in the top"},
				{Note: "Now solve all four pairs.", steps: 4, missing: 4},
			},
		},
		{
			ID: "oll", Title: "One colour on top (OLL)", Stage: "OLL",
			Text: []string{
				"OLL, orienting the last layer, makes the whole top {top}. It does not matter yet where the pieces are.",
				"Each pattern of stickers is a case, and the sequence that solves it is called an algorithm. To find your case, turn the top until it fits a description.",
				"There are two steps, called looks. The first makes the {top} cross, and has three cases. The second twists the corners, and has seven.",
				"Some algorithms have wide moves. Rw turns the right side together with the layer next to it, and Fw does so at the front.",
				"Next you will see all ten cases. The Train screen drills them, and has the 57 that need only one look.",
			},
			Idea: orientationTour(),
			Demo: Round{steps: 2},
			Rounds: []Round{
				{Note: "The {top} cross is there already.", steps: 1, least: 7, most: 8, shows: "whole top"},
				{Note: "This one needs both looks.", steps: 2},
			},
		},
		{
			ID: "pll", Title: "The last pieces (PLL)", Stage: "PLL",
			Text: []string{
				"PLL, permuting the last layer, moves the top pieces home. It has two looks as well. Its algorithms are called perms.",
				"First the corners. Look for a side whose two top corners show the same colour. If there is one such side, hold it on the left and do the T perm. If there is none, do the Y perm. If all four sides are like that, the corners are in order.",
				"Then the edges, which have four cases. Their algorithms use M, which turns the layer between the left and right sides in the direction of L.",
				"Next you will see all six cases. The Train screen has the 21 that need only one look.",
			},
			Idea: permutationTour(),
			Demo: Round{steps: 2, shows: "corners in order"},
			Rounds: []Round{
				{Note: "The corners are in order already.", steps: 1, least: 7, most: 9, shows: "pieces home"},
				{Note: "This one needs both looks.", steps: 2, shows: "corners in order"},
			},
		},
	}
}
