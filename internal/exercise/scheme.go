package exercise

// size is that of the cube in every exercise.
const size = 3

// Scheme gives the letter of the colour that starts on each face, in the order
// U, R, F, D, L, B.
type Scheme string

// The colours of the two exercises that have a whole cube.
const (
	ClassicScheme Scheme = "BGWROY"
	CubingScheme  Scheme = "wbrygo"
)
