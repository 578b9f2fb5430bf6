package method

import (
	"slices"

	"cubist/cube"
	"cubist/cube/method/layers"
)

// rest returns what is left of the step, if the cube is on its way, however it is
// held. Where the way passes the position twice, it takes the time that needs the
// least rotation, and then the first from the given number of turns on.
func (s Step) rest(c cube.Cube, from int) (left Step, found bool) {
	at := s.End()
	if _, ok := layers.RotationTo(c, at); ok {
		return s, false
	}
	for i, turn := range slices.Backward(s.Turns) {
		if found && i < from {
			break
		}
		for _, way := range endings(turn) {
			if rotation, ok := layers.RotationTo(c, at.Apply(way.Inverse())); ok && (!found || len(rotation) <= len(left.Rotation)) {
				left, found = s, true
				left.Start, left.Rotation, left.Turns = c, rotation, slices.Concat(cube.Moves{way}, s.Turns[i+1:])
				break
			}
		}
		at = at.Apply(turn.Inverse())
	}
	return left, found
}

// RestOf returns what is left of a turn once a move is made, if that is the turn or a part of it.
func RestOf(turn, made cube.Move) (cube.Moves, bool) {
	if made == turn {
		return nil, true
	}
	solved := cube.New(turn.Size())
	for _, way := range endings(turn) {
		if solved.Apply(made, way) == solved.Apply(turn) {
			return cube.Moves{way}, true
		}
	}
	return nil, false
}

// endings returns the turn, and what is left of it after the first of two keys:
// either quarter of a half turn, or the slice of a wide one.
func endings(turn cube.Move) cube.Moves {
	switch face, outer, inner, quarters := turn.FromFace(); {
	case quarters == 2:
		return cube.Moves{turn, cube.TurnLayers(turn.Size(), face, outer, inner, 1), cube.TurnLayers(turn.Size(), face, outer, inner, -1)}
	case outer == 1 && inner == 2:
		return cube.Moves{turn, cube.Slice(turn.Size(), face, quarters)}
	}
	return cube.Moves{turn}
}
