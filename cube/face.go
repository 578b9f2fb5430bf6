package cube

// Face is one of the six sides of the cube. It also names a colour: the one
// that starts on that side.
type Face uint8

// The faces, in the order of a facelet string.
const (
	U Face = iota
	R
	F
	D
	L
	B
)

// Faces lists the six faces in the order of a facelet string.
var Faces = [6]Face{U, R, F, D, L, B}

const (
	faceLetters   = "URFDLB"
	colourLetters = "WRGYOB"
)

// String returns the face's letter.
func (f Face) String() string { return faceLetters[f : f+1] }

// Name returns the face as a word, such as "up" or "right".
func (f Face) Name() string {
	return [...]string{"up", "right", "front", "down", "left", "back"}[f]
}

// Colour names the colour that starts on the face in the standard scheme, which
// has white up and green in front.
func (f Face) Colour() string {
	return [...]string{"white", "red", "green", "yellow", "orange", "blue"}[f]
}

// ColourLetter returns the capital first letter of [Face.Colour].
func (f Face) ColourLetter() string { return colourLetters[f : f+1] }

// Opposite returns the face across the cube.
func (f Face) Opposite() Face { return (f + 3) % 6 }

// Axis returns the axis that passes through the face.
func (f Face) Axis() Axis { return faceAxes[f] }

var faceAxes = [...]Axis{Y, X, Z, Y, X, Z}

// Positive reports whether the face's axis points at it, as for U, R and F.
func (f Face) Positive() bool { return f < D }

// Normal returns the unit step that leaves the cube through the face.
func (f Face) Normal() Point {
	var p Point
	p[f.Axis()] = -1
	if f.Positive() {
		p[f.Axis()] = 1
	}
	return p
}

// Axis is one of the three lines that the cube turns about.
type Axis uint8

// X points at the right face, Y at the up face and Z at the front face.
const (
	X Axis = iota
	Y
	Z
)

// Face returns the face that the axis points at.
func (a Axis) Face() Face { return [...]Face{R, U, F}[a] }
