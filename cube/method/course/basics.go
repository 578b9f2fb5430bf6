package course

import (
	"cubist/cube"
	"cubist/cube/method/layers"
)

var pieces = Lesson{
	ID: "pieces", Title: "The pieces",
	Text: []string{
		"You do not solve a cube sticker by sticker, or side by side. You move whole pieces, and there are three kinds: centres, edges and corners.",
		"The picture is a cube with its sides unfolded. Its long row is the left, front, right and back. Above the front is the top, and below it the bottom.",
		"Three turns will show you the three kinds. Arrows show which way each will go.",
	},
	Tasks: []Task{
		{
			Say:   "A centre has one colour, and never leaves its side. So the {top} centre says which side will be {top}. Turn the right side, and watch the centres ● stay. What does not matter yet is grey.",
			moves: "R", watch: []layers.Piece{1 << cube.U, 1 << cube.R, 1 << cube.F, 1 << cube.D, 1 << cube.L, 1 << cube.B},
		},
		{
			Say:   "An edge has two colours, and belongs between the two centres that have them. Turn the front to bring the {front}-{right} edge ● home ○.",
			setup: "F'", moves: "F", watch: []layers.Piece{1<<cube.F | 1<<cube.R},
		},
		{
			Say:   "A corner has three colours, and belongs between three centres. Turn the top to bring the {top}-{front}-{right} corner ● home ○.",
			setup: "U'", moves: "U", watch: []layers.Piece{1<<cube.U | 1<<cube.F | 1<<cube.R},
		},
	},
}

var turns = Lesson{
	ID: "turns", Title: "Reading moves",
	Text: []string{
		"Each side has a letter: Right, Left, Up, Down, Front and Back. A letter alone means a quarter turn of that side, clockwise as if you were facing it.",
		"R' is the other way, and R2 is a half turn. x, y and z turn the whole cube.",
		"Below the moves you will see their keys. Where a key is a capital letter, hold Shift.",
	},
	Tasks: []Task{
		{Say: "R turns the right side clockwise: up and away from you.", moves: "R"},
		{Say: "R' is said \"R prime\". It turns the same side anticlockwise, so it undoes R.", setup: "R", moves: "R'"},
		{Say: "U turns the top clockwise, which sends its front row to the left. Turn it, and then turn it back.", moves: "U U'"},
		{Say: "F turns the front clockwise. F2 is two of those: a half turn.", moves: "F2"},
		{Say: "Clockwise is always as seen from the side itself. So L goes down, where R went up.", moves: "L L'"},
		{Say: "In the same way D, the bottom, sends its front row to the right. B is the back.", moves: "D D' B B'"},
		{Say: "y turns the whole cube the way that U turns the top, and y' turns it back. Nothing gets mixed: another side comes to the front.", moves: "y y'"},
		{Say: "x tips the whole cube the way of R, and z the way of F. This one has {base} on top. Do z2, so that {base} is below.", setup: "z2", moves: "z2"},
		{Say: "A sequence is read from left to right. This one will place the corners for you, so let your fingers learn it.", moves: "R U R' U'"},
		{Say: "It only looks like a mess: six times round, and the cube is whole again. Here the first four are done for you.", setup: "(R U R' U')4", moves: "(R U R' U')2"},
	},
}
