package layers

import "cubist/cube"

// Goal is what a stage of a solve achieves, on a cube held with its first layer below.
type Goal struct {
	// Solved places hold their own piece, the right way round. A centre counts
	// only if it is listed.
	Solved Places
	// Oriented places hold any piece, with its [Reference] sticker on their own. So
	// an oriented edge needs no quarter turn of F or B, and an oriented top shows
	// one colour.
	Oriented Places
	// AnyAUF leaves a turn of the top to be made.
	AnyAUF bool
}

// Reference returns the face by which the orientation of a piece or a place is
// judged: its top or bottom, or else its front or back.
func Reference(p Piece) cube.Face {
	for _, face := range [...]cube.Face{cube.U, cube.D, cube.F, cube.B, cube.R} {
		if p.Has(face) {
			return face
		}
	}
	return cube.L
}

// Reached reports whether the view meets the goal.
func (g Goal) Reached(v *View) bool {
	if !g.AnyAUF {
		return v.home.Holds(g.Solved) && v.Misoriented(g.Oriented) == 0
	}
	if !v.home.Holds(g.Solved&^(TopEdges|TopCorners)) || v.Misoriented(g.Oriented) != 0 {
		return false
	}
	for _, amount := range Amounts {
		if v.After(Turn(cube.U, amount)...).home.Holds(g.Solved) {
			return true
		}
	}
	return false
}

// Misoriented returns those of the places that are not as [Goal.Oriented] asks.
func (v *View) Misoriented(places Places) (wrong Places) {
	for place := range (places &^ v.home).Each {
		shown := v.stickers[Sticker(place, Reference(place))]
		if shown.Axis() != Reference(v.In(place)).Axis() || place.Len() == 1 && shown.Axis() != Reference(place).Axis() {
			wrong |= place.Alone()
		}
	}
	return wrong
}

// Matters reports whether the goal asks anything of the sticker that a piece
// shows on the given face when it is home.
func (g Goal) Matters(piece Piece, face cube.Face) bool {
	return g.Solved.Holds(piece.Alone()) || g.Oriented.Holds(piece.Alone()) && face == Reference(piece)
}
