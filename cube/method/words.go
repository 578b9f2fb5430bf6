package method

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"cubist/cube"
	"cubist/cube/method/layers"
)

// Naming returns a tutor with the given names for the colours. It begins with
// white, or with whatever lies opposite yellow in its place.
func Naming(names [6]string) Tutor {
	t := Tutor{Names: names}
	if white := slices.Index(names[:], cube.U.Colour()); white >= 0 {
		t.Base = cube.Face(white)
	} else if yellow := slices.Index(names[:], cube.D.Colour()); yellow >= 0 {
		t.Base = cube.Face(yellow).Opposite()
	}
	return t
}

// Name returns what the tutor calls a colour.
func (t Tutor) Name(colour cube.Face) string { return cmp.Or(t.Names[colour], colour.Colour()) }

func (t Tutor) holding(held cube.Cube) string {
	view := layers.See(held)
	return "Hold " + t.Name(view.Colour(cube.U)) + " on top and " + t.Name(view.Colour(cube.F)) + " in front."
}

// colour names the centre of a face.
func (s scene) colour(face cube.Face) string { return s.Name(s.view.Colour(face)) }

// colours names what belongs in a place, such as "white-green-red". The sides come
// in one order, so that turning the whole cube does not rename a piece.
func (s scene) colours(place layers.Piece) string {
	var level, sides []string
	for _, face := range place.Faces() {
		if face == cube.U || face == cube.D {
			level = append(level, s.colour(face))
		} else {
			sides = append(sides, s.colour(face))
		}
	}
	slices.Sort(sides)
	return strings.Join(append(level, sides...), "-")
}

// called names the piece that belongs in a place, such as "white-green edge".
func (s scene) called(place layers.Piece) string {
	if place.Len() == 3 {
		return s.colours(place) + " corner"
	}
	return s.colours(place) + " edge"
}

// layerOf names the layer of a place, which no spin of the cube changes.
func layerOf(place layers.Piece) string {
	switch {
	case place.Has(cube.U):
		return "the top layer"
	case place.Has(cube.D):
		return "the bottom layer"
	}
	return "the middle layer"
}

// doing says how often to make a sequence, after what a turn of the top is for.
func doing(lineUp string, sequence Sequence, count int) string {
	do := sequence.String()
	switch count {
	case 1:
		do += " once."
	case 2:
		do += " twice."
	default:
		do += " " + strconv.Itoa(count) + " times."
	}
	if lineUp == "" {
		return "Do " + do
	}
	return "Turn the top " + lineUp + ", then do " + do
}

// ifTurned returns the text if the scene has needed any turn so far.
func (s scene) ifTurned(text string) string {
	if len(s.turns) == 0 {
		return ""
	}
	return text
}

func counted(count int, one, many string) string {
	if count == 1 {
		return "1 " + one
	}
	return strconv.Itoa(count) + " " + many
}

// listed joins words as in "red, green and blue".
func listed(words []string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " and " + words[last]
}
