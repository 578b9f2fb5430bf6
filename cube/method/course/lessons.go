package course

import "cubist/cube/method"

// Lessons is the course, in order. The last four lead from the layer method to CFOP.
var Lessons = []Lesson{
	pieces,
	turns,
	{
		ID: "daisy", Title: "The daisy", From: method.Daisy, To: method.Daisy,
		Text: []string{
			"Keep the {top} centre on top. Bring the four edges with {base} on them up beside it, {base} upwards, like petals.",
			"From the middle layer, one turn lifts an edge. From the bottom, two. If {base} faces sideways in the top or bottom, first turn the edge into the middle layer.",
			"Before any turn, turn the top so that no petal is on the side that you will turn.",
		},
		Demo: Round{steps: 4, whole: true, shows: "sideways"},
		Rounds: []Round{
			{Note: "One petal is missing.", steps: 1, most: 1},
			{Note: "Two petals are missing.", steps: 2, shows: "bottom layer."},
			{Note: "This one needs the middle layer first.", steps: 1, shows: "sideways"},
			{Note: "Now the whole daisy.", steps: 4, whole: true},
		},
	},
	{
		ID: "cross", Title: "The {base} cross", From: method.Cross, To: method.Cross,
		Text: []string{
			"Each petal has a second colour, on its side. Turn the top until that colour is above the centre that matches it.",
			"Turn that side twice, and the petal drops to the bottom, beside the {base} centre.",
			"Four petals make a {base} cross, and each arm matches a side.",
		},
		Demo: Round{steps: 4, whole: true},
		Rounds: []Round{
			{Note: "One petal is left.", steps: 1},
			{Note: "Now all four.", steps: 4, whole: true},
		},
	},
	{
		ID: "corners", Title: "The {base} corners", From: method.Corners, To: method.Corners,
		Text: []string{
			"Find a corner with {base} on it in the top layer. Its other two colours name the centres that it belongs between.",
			"Turn the whole cube (y) until that place is at the bottom front right, and turn the top until the corner is above it. Repeat the sequence until it is in, {base} downwards: 1, 3 or 5 times.",
			"To free a corner from a wrong bottom place, hold it at the front right and do the sequence once.",
		},
		Sequences: []method.Sequence{method.CornerSequence},
		Demo:      Round{steps: 2, most: 5},
		Rounds: []Round{
			{Note: "One corner is missing.", steps: 1, most: 13},
			{Note: "A corner is in the wrong place.", steps: 3, stuck: true},
			{Note: "Now the whole layer.", steps: 4, whole: true},
		},
	},
	{
		ID: "middle", Title: "The middle layer", From: method.Middle, To: method.Middle,
		Text: []string{
			"Find an edge without {top} in the top layer. Hold in front the centre that matches its side, and turn the top until the edge is above that centre.",
			"Its top colour matches the centre on the right or the left. Use the sequence for that side.",
			"An edge that is wrong in the middle layer comes out the same way: hold it at the front right, and do the first sequence.",
		},
		Sequences: []method.Sequence{method.RightSequence, method.LeftSequence},
		Demo:      Round{steps: 2},
		Rounds: []Round{
			{Note: "One edge is missing.", steps: 1},
			{Note: "An edge is in the middle layer, but wrong.", steps: 2, stuck: true},
			{Note: "Now the whole layer.", steps: 4, whole: true},
		},
	},
	{
		ID: "top-cross", Title: "The {top} cross", From: method.TopCross, To: method.TopCross,
		Text: []string{
			"Look at the {top} on top, leaving the corners aside. It makes a dot, an L or a line.",
			"The sequence turns a dot into an L, an L into a line, and a line into a cross.",
			"Before each go, turn the top: an L must point to the back and the left, and a line must run from left to right.",
		},
		Sequences: []method.Sequence{method.TopCrossSequence},
		Demo:      Round{steps: 3},
		Rounds: []Round{
			{Note: "This is a line.", steps: 1},
			{Note: "This is an L.", steps: 2},
			{Note: "This is a dot.", steps: 3},
		},
	},
	{
		ID: "top-edges", Title: "The {top} edges", From: method.TopEdges, To: method.TopEdges,
		Text: []string{
			"Each arm of the {top} cross must match the centre below it. Turn the top until at least two do.",
			"If they are neighbours, turn the whole cube (y) until they are at the back and the right, and do the sequence. It swaps the other two.",
			"If they are opposite, do the sequence once from any side, and look again.",
		},
		Sequences: []method.Sequence{method.TopEdgesSequence},
		Demo:      Round{steps: 2},
		Rounds: []Round{
			{Note: "Two neighbours can match.", steps: 1, least: 2},
			{Note: "Only opposite edges can match.", steps: 2},
		},
	},
	{
		ID: "place-corners", Title: "Placing corners", From: method.PlaceCorners, To: method.PlaceCorners,
		Text: []string{
			"A top corner is in its place when it has the colours of the three centres round it, even if it is twisted.",
			"Turn the whole cube (y), not the top, until such a corner is at the front right. The sequence keeps it there and moves the other three round. Do it once or twice.",
			"If no corner is in its place, do it once from any side, and look again.",
		},
		Sequences: []method.Sequence{method.PlaceSequence},
		Demo:      Round{steps: 1, most: 8},
		Rounds: []Round{
			{Note: "One corner is in its place.", steps: 1},
			{Note: "No corner is in its place.", steps: 2},
		},
	},
	{
		ID: "twist-corners", Title: "Twisting corners", From: method.TwistCorners, To: method.TwistCorners,
		Text: []string{
			"Hold a twisted corner at the top front right. Repeat the sequence, 2 or 4 times, until its {top} is up. Always finish with the last D.",
			"The cube now looks broken, and is not. Do not turn the whole cube: turn only the top, to bring the next twisted corner to the front right, and repeat.",
			"After the last corner, a turn of the top solves the cube.",
		},
		Sequences: []method.Sequence{method.TwistSequence},
		Demo:      Round{steps: 3, whole: true},
		Rounds: []Round{
			{Note: "Two corners are twisted.", steps: 3, whole: true},
			{Note: "Three corners are twisted.", steps: 4, whole: true},
		},
	},
	{
		ID: "whole", Title: "A whole cube", From: method.Daisy, To: method.TwistCorners,
		Text: []string{
			"You know every step: daisy, {base} cross, {base} corners, middle layer, {top} cross, {top} edges, placing corners, twisting corners.",
			"Now solve a mixed cube from start to end. Ask for a hint whenever you like.",
			"To be guided on a real cube, copy its colours onto the Paint screen.",
		},
		Rounds: []Round{{Note: "All the way.", whole: true}},
	},
	{
		ID: "direct-cross", Title: "Faster: the cross", Method: method.TwoLook, From: method.Cross, To: method.Cross,
		Text: []string{
			"Most fast solvers use CFOP: Cross, First two layers, Orient the last layer, Permute it.",
			"Leave the daisy out, and put the {base} edges straight into the bottom. They only need the right order among themselves: one turn of the bottom then matches all four.",
			"No cross needs more than 8 turns. Try to plan it before you begin.",
		},
		Demo: Round{steps: 1, most: 5},
		Rounds: []Round{
			{Note: "Four turns are enough.", steps: 1, least: 4, most: 4},
			{Note: "Five turns are enough.", steps: 1, least: 5, most: 5},
			{Note: "Six turns are enough.", steps: 1, least: 6, most: 6},
		},
	},
	{
		ID: "pairs", Title: "Faster: pairs", Method: method.TwoLook, From: method.Pairs, To: method.Pairs,
		Text: []string{
			"A {base} corner and the middle edge above it can go in together. This is F2L.",
			"Hold their slot at the front right. R U R' and F' U' F, with any turn of the top in the middle, disturb nothing else below. Use them to join the two pieces in the top, and then to put them in.",
			"Hints name the case by its usual number. The Train screen has all 41.",
		},
		Demo: Round{steps: 2},
		Rounds: []Round{
			{Note: "This pair is ready to go in.", steps: 1, most: 4},
			{Note: "One pair is missing.", steps: 1, least: 7, most: 8},
			{Note: "Now all four.", steps: 4, whole: true},
		},
	},
	{
		ID: "oll", Title: "Faster: OLL", Method: method.TwoLook, From: method.OLL, To: method.OLL,
		Text: []string{
			"OLL makes the whole top {top}, wherever its pieces are.",
			"Begin with two looks: the {top} cross, and then one of seven algorithms for the corners, OLL 21 to 27. The hints name each one and give its moves. Rw and Fw turn two layers at once.",
			"The Train screen shows them all, and the 50 others that do it in one look.",
		},
		Demo: Round{steps: 2, most: 7},
		Rounds: []Round{
			{Note: "The cross is there.", steps: 1, least: 7, most: 8},
			{Note: "Both looks.", steps: 2},
		},
	},
	{
		ID: "pll", Title: "Faster: PLL", Method: method.TwoLook, From: method.PLL, To: method.PLL,
		Text: []string{
			"PLL moves the top pieces home. Again, begin with two looks.",
			"Corners first: if one side shows two corners of one colour, hold it on the left and do the T perm; if none does, the Y perm. Then the edges: Ua, Ub, H or Z. M turns the layer between L and R, the way of L.",
			"The hints give the moves, and the Train screen has all 21 cases.",
		},
		Demo: Round{steps: 2},
		Rounds: []Round{
			{Note: "The corners are in order.", steps: 1, least: 7, most: 9},
			{Note: "Both looks.", steps: 2},
		},
	},
}
