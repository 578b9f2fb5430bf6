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

// Words replaces {base}, {top}, {front}, {back}, {left} and {right} in a text by
// the names of the colours that a solved cube has on those sides.
func (t Tutor) Words(scheme [6]cube.Face, text string) string {
	if !strings.Contains(text, "{") {
		return text
	}
	for face, mark := range [...]string{"{top}", "{right}", "{front}", "{base}", "{left}", "{back}"} {
		text = strings.ReplaceAll(text, mark, t.Name(scheme[face]))
	}
	return text
}

// say is [Tutor.Words] for the scene's pose.
func (s scene) say(text string) string { return s.Words(s.pose.Scheme(), text) }

func (s scene) holdByCentres() string { return s.say("{top} on top and {front} in front") }

// holdByCorner names a corner of the first layer, since a 2x2 has no centres.
func (s scene) holdByCorner() string {
	for _, side := range [...][2]cube.Face{{cube.F, cube.L}, {cube.B, cube.R}, {cube.B, cube.L}} {
		if corner := layers.PieceOf(cube.D, side[0], side[1]); isHome(corner)(s.pose.View) {
			return "the " + s.called(corner) + " at the bottom " + side[0].Name() + " " + side[1].Name() + s.say(" with {base} facing down")
		}
	}
	return s.say("{base} below")
}

// colour names the colour that belongs on a face.
func (s scene) colour(face cube.Face) string { return s.Name(s.pose.Colour(face)) }

// colours lists what belongs in a place. The sides come in one order, so that
// turning the whole cube does not rename a piece.
func (s scene) colours(place layers.Piece) []string {
	var level, sides []string
	for _, face := range place.Faces() {
		if face.Axis() == cube.Y {
			level = append(level, s.colour(face))
		} else {
			sides = append(sides, s.colour(face))
		}
	}
	slices.Sort(sides)
	return append(level, sides...)
}

// named returns the colours of a place as a piece's name, such as "white-green".
func (s scene) named(place layers.Piece) string { return strings.Join(s.colours(place), "-") }

// called names the piece that belongs in a place, such as "white-green edge".
func (s scene) called(place layers.Piece) string {
	if place.Len() == 3 {
		return s.named(place) + " corner"
	}
	return s.named(place) + " edge"
}

// calledAll names several pieces of one kind, such as "white-green and white-red edges".
func (s scene) calledAll(places layers.Places) string {
	var names []string
	kind := "edge"
	for place := range places.Each {
		names = append(names, s.named(place))
		if place.Len() == 3 {
			kind = "corner"
		}
	}
	slices.Sort(names)
	if len(names) > 1 {
		kind += "s"
	}
	return listed(names) + " " + kind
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

// sideName names a face in the middle of a sentence.
func sideName(face cube.Face) string {
	return [...]string{"the top", "the right side", "the front", "the bottom", "the left side", "the back"}[face]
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
