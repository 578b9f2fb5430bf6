package exercise

import "cubist/cube"

// size is that of the cube in every exercise.
const size = 3

// Scheme gives the letter of the colour that starts on each of [cube.Faces].
type Scheme string

// The colours of the two exercises that have a whole cube.
const (
	ClassicScheme Scheme = "BGWROY"
	CubingScheme  Scheme = "wbrygo"
)

func (s Scheme) at(c *cube.Cube, face cube.Face, row, col int) byte {
	return s[c.At(cube.Index(size, face, row, col))]
}
