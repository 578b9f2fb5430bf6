package course

import "cubist/cube/method/layers"

// Each idea takes a sequence apart, and follows the pieces that explain it.

const firstLayer = layers.Cross | layers.BottomCorners

func cornerIdea() []Task { return cornerIdeaWith(layers.DR, "edge", "the cross") }

func pocketCornerIdea() []Task {
	tasks := cornerIdeaWith(layers.DBR, "corner", "the layer")
	tasks[0].Say = "Pieces that do not matter yet are grey. " + tasks[0].Say
	return tasks
}

func cornerIdeaWith(neighbour layers.Places, kind, whole string) []Task {
	return ending(firstLayer,
		Task{
			Say:   "This corner ● is directly above its home ○. Turning it straight down would break " + whole + ". So the sequence brings its home up to meet it. R lifts the home to the top.",
			moves: "R", watch: layers.DFR, homes: true,
		},
		Task{Say: "R took a finished " + kind + " out of its place, too. Both pieces are marked now. U swings the new corner round, to join the finished pieces.", moves: "U", watch: layers.DFR | neighbour},
		Task{Say: "R' takes them down together. The finished " + kind + " is back in its place, and the new corner is home.", moves: "R'"},
		Task{Say: "U' turns the top back, so that the sequence can be repeated. Sometimes a corner goes in with {base} facing sideways. Then do the sequence twice more: once to take it out, and once to put it in another way round.", moves: "U'", watch: layers.DFR},
	)
}

func middleIdea() []Task {
	right := ending(layers.F2L,
		Task{Say: "This edge ● must go to the right ○. It will ride there with the finished corner below its home. First, U moves the edge out of the way.", moves: "U", watch: layers.FR, homes: true},
		Task{Say: "Now that corner is marked too. R U' R' lifts it to the top, just beside the edge, and puts the cross back.", moves: "R U' R'", watch: layers.FR | layers.DFR},
		Task{Say: "The two are a pair: their colours match. U' moves the pair aside, and F' lifts their home to the top.", moves: "U' F'"},
		Task{Say: "U slides the pair in, and F takes it down. The corner is back, and it has brought the edge.", moves: "U F"},
	)
	left := ending(layers.F2L,
		Task{Say: "The left-hand sequence is a mirror image of that. Its first half lifts the corner up beside the edge.", moves: "U' L' U L", watch: layers.FL | layers.DFL},
		Task{Say: "Its second half puts them in together.", moves: "U F U' F'"},
	)
	return append(right, left...)
}

func crossIdea() []Task {
	return ending(layers.F2L|layers.TopEdges,
		Task{Say: "These two edges ● have {top} facing sideways. An edge flips if it leaves the top by one side and comes back by another. F takes the first one down.", moves: "F", watch: layers.UF | layers.UR},
		Task{Say: "You know these four moves. They bring that edge back by the right side, flipped. The second edge takes its place.", moves: "R U R' U'"},
		Task{Say: "F' brings the second edge back by the front, flipped as well. It also mends the lower layers.", moves: "F'"},
	)
}

func swapIdea() []Task {
	return ending(layers.F2L|layers.TopEdges,
		Task{Say: "This sequence sends a finished corner and edge ● on a trip round the top. R U R' lifts them out.", moves: "R U R'", watch: layers.FR | layers.DFR},
		Task{Say: "U carries them on.", moves: "U"},
		Task{Say: "R U2 R' puts them back. They came home by another way than they left, and that has changed the order of the {top} edges.", moves: "R U2 R'"},
		Task{Say: "These two edges ● have swapped places. One more U, and all four match.", moves: "U", watch: layers.UF | layers.UL},
	)
}

func placeIdea() []Task {
	const moved = layers.UFL | layers.UBL | layers.UBR
	return ending(0,
		Task{Say: "Three corners ● must change places. The right and left sides take turns to go up and come down, while the top swings between them. First the right side goes up.", moves: "U R", watch: moved},
		Task{Say: "That lifted a finished corner ● to the top. Now the top swings back, and the left side lifts another.", moves: "U' L'", watch: layers.DFR},
		Task{Say: "The top swings again, and the right side takes its own corner home.", moves: "U R'", watch: layers.DFR | layers.DFL},
		Task{Say: "One more swing, and the left side does the same. The finished pieces are all back then, but the three corners ● have changed places.", moves: "U' L", watch: moved},
	)
}

// twoTwisted leaves the two top corners on the right twisted.
const twoTwisted = "U (D' R' D R)4 U' (D' R' D R)2"

func twistIdea() []Task {
	const twist = "R' D' R D"
	return ending(0,
		Task{Say: "The first time, the sequence takes this corner ● down to the bottom layer. It changes nothing else in the top layer.", moves: twist, watch: layers.UFR},
		Task{Say: "The second time, it brings the corner back, twisted, with {top} facing up. The pieces below get mixed on the way.", moves: twist},
		Task{Say: "U brings the next corner ● to the front right. The mixed pieces below must stay exactly where they are.", moves: "U", watch: layers.UBR},
		Task{Say: "This corner needs the sequence four times. That makes six in all, and after six times the pieces below are back. On any cube, the count comes to six or twelve.", moves: twist, Times: 4},
		Task{Say: "A last turn of the top, and the cube is solved.", moves: "U'"},
	)
}

func pairIdea() []Task {
	joined := ending(layers.F2L,
		Task{Say: "This corner and edge ● are joined as they will be at home ○. U moves them aside, and R lifts their slot to the top.", moves: "U R", watch: layers.FR | layers.DFR, homes: true},
		Task{Say: "U' slides the pair into the slot, and R' takes it down. The cross is back.", moves: "U' R'"},
	)
	split := ending(layers.F2L,
		Task{Say: "These two ● are apart, with different colours facing up. Here, lifting the slot joins them.", moves: "R", watch: layers.FR | layers.DFR},
		Task{Say: "U R' puts them in. To set up any other pair, you nearly always make it lie in one of these two ways.", moves: "U R'"},
	)
	hidden := ending(layers.F2L,
		Task{Say: "These two ● are apart, and any turn of the top moves both. So hide one: U' R takes the corner out of the top layer.", moves: "U' R", watch: layers.FR | layers.DFR},
		Task{Say: "Now U moves the edge alone. R' brings the corner back up, just beside it.", moves: "U R'"},
		Task{Say: "They are joined, and you know the rest: move them aside, lift the slot, slide them in, take it down.", moves: "U2 R U' R'"},
	)
	return append(append(joined, split...), hidden...)
}

func directCrossIdea() []Task {
	tasks := ending(layers.Cross,
		Task{Say: "This edge ● is in the middle layer. One turn takes it down, with {base} facing down. Its centre is elsewhere, and that does not matter yet.", moves: "R'", watch: layers.DF},
		Task{Say: "The next edge ● belongs opposite the first. D carries the first one to the back. Then F takes this one down at the front.", moves: "D F", watch: layers.DB},
		Task{Say: "All four edges are in the right order. One turn of the bottom matches them with their centres.", moves: "D2", watch: layers.Cross},
	)
	for i := range tasks {
		tasks[i].Below = true
	}
	return tasks
}
