package exercise

// The rules in a few lines each, for a command's help and for the screen.
const (
	PushRule = `Push a word N places to the left (L) or right (R). What falls off one end comes
back at the other. A negative N reverses the way; N is from −100 to 99.`

	FlatRule = `U pushes the top row left, R the right column up, L the left column down and
B the bottom row right. A prime (') reverses a push.`

	ClassicRule = `F, R, U, B, L and D turn a face clockwise; add ' for anticlockwise or 2 for a
half turn. The band of the net is front, left, right, back. The back and the
bottom are drawn as seen through the cube.`

	DiceRule = `The die starts with 0 on every face. After a roll, a cell that holds 0 copies
the bottom face; any other gives that face its number and becomes 0. Then the top
face is printed. A roll off the board is ignored.`

	CubingRule = `Each case starts solved, with white up and red in front. U+ turns the top face
clockwise and U- anticlockwise; so do D, F, B, L and R for theirs. The answer
is the top face, with the back row first.`
)
