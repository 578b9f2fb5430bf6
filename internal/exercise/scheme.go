package exercise

import (
	"strings"

	"cubist/cube"
)

// size is that of the cube in every exercise.
const size = 3

// Scheme gives the letter of the colour that starts on each of [cube.Faces].
type Scheme string

// The colours of the two exercises that have a whole cube.
const (
	ClassicScheme Scheme = "BGWROY"
	CubingScheme  Scheme = "wbrygo"
)

// Colours returns, for each face, the colour that starts on it, named as package
// cube names colours.
func (s Scheme) Colours() (colours [6]cube.Face) {
	for _, colour := range cube.Faces {
		colours[strings.Index(strings.ToUpper(string(s)), colour.ColourLetter())] = colour
	}
	return colours
}

func (s Scheme) at(c *cube.Cube, face cube.Face, row, col int) byte {
	return s[c.At(cube.Index(size, face, row, col))]
}
