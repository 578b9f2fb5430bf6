package course

import "cubist/cube/method/layers"

const aboutMoves = "Each side has a letter: R is right, L left, U up (the top), D down (the bottom), F front and B back."

const aboutTurns = "A letter alone means a quarter turn of that layer, clockwise as if you were looking at that side. R' means the other way, and R2 a half turn."

const aboutTipping = "x tips the whole cube the way that R turns, and z the way that F turns."

const aboutShift = "Hold Shift for a key that is shown with ⇧, or as a capital letter."

func piecesLesson() Lesson {
	return Lesson{
		ID: "pieces", Title: "The pieces",
		Text: []string{
			"A cube has six sides, or faces. Here the top is {top}, the front is {front}, and the right side is {right}. You cannot see the bottom, the back or the left.",
			"Each coloured square is a sticker. The stickers sit on pieces, and you solve a cube piece by piece. A piece's home is its place on the solved cube.",
			"A layer is a slab of pieces that turns as one. To \"turn the top\" is to turn the top layer. Between the top and bottom layers lies the middle layer.",
			aboutShift,
		},
		Tasks: []Task{
			{
				Say:   "There are three kinds of piece. A centre has one sticker. It stays in the middle of its side, so it tells you which colour that side will have. Pieces that do not matter yet are grey. Turn the right side along the arrow, as shown below, and watch the centres ● stay.",
				moves: "R", watch: layers.Centres, shown: layers.Centres,
			},
			{
				Say:   "An edge has two stickers. Its home is between the two centres with those colours. Turn the front to bring the {front}-{right} edge ● to its home ○.",
				setup: "F'", moves: "F", watch: layers.FR, homes: true, shown: layers.Centres,
			},
			{
				Say:   "A corner has three stickers. Its home is between the three centres with those colours. Turn the top to bring the {top}-{front}-{right} corner ● to its home ○.",
				setup: "U'", moves: "U", watch: layers.UFR, homes: true, shown: layers.Centres,
			},
		},
	}
}

func turnsLesson() Lesson {
	return Lesson{
		ID: "turns", Title: "Reading moves",
		Text: []string{
			"Turns are written as letters, called moves. " + aboutMoves, aboutTurns,
			"The small letters x, y and z turn the whole cube in your hands.",
			"You need not learn the keys: they are drawn below the moves. " + aboutShift,
		},
		Tasks: append(turnTasks(),
			Task{Say: aboutTipping + " This cube has {base} on top, and the course wants {base} below. z2 turns it over.", setup: "z2", moves: "z2"},
			sequenceTask(),
			Task{Say: "A sequence only seems to make a mess. Do this one six times, and the cube is as it was. The first four times are done for you.", setup: "(R U R' U')4", moves: "R U R' U'", Times: 2},
		),
	}
}

func turnTasks() []Task {
	return []Task{
		{Say: "R turns the right side clockwise: its front goes up.", moves: "R"},
		{Say: "R' is said \"R prime\". It turns the same side the other way, so it undoes R.", setup: "R", moves: "R'"},
		{Say: "U turns the top clockwise: its front goes to the left. Turn it, and then turn it back.", moves: "U U'"},
		{Say: "F turns the front clockwise. F2 means twice, so press its key twice.", moves: "F2"},
		{Say: "L is clockwise for someone who looks at the left side. So its front goes down, where the front of R went up.", moves: "L L'"},
		{Say: "D turns the bottom: its front goes to the right. B turns the back: its top goes to the left.", moves: "D D' B B'"},
		{Say: "y turns the whole cube the way that U turns, and y' turns it back. Nothing gets mixed: another side comes to the front.", moves: "y y'"},
	}
}

func sequenceTask() Task {
	return Task{Say: "A sequence is a few moves that you learn by heart. Read it from left to right. You will use this one for the corners of the first layer.", moves: "R U R' U'"}
}
