package method

import (
	"cubist/cube"
	"cubist/cube/method/layers"
)

// topCross returns the step from a dot to an L, from an L to a line, or from a line to the cross.
func (s scene) topCross() []Step {
	edgesUp := func(v *layers.View) layers.Places { return v.Showing(cube.U, cube.U) & layers.TopEdges }
	for _, shape := range [...]struct {
		up                  layers.Places
		goal, piece, lineUp string
	}{
		{0, "Turn the {top} dot into an L.", "No edge has {top} facing up, so the centre is a lone dot.", ""},
		{
			layers.UB | layers.UL, "Turn the {top} L into a line.", "Two edges have {top} facing up. With the centre, they make an L.",
			"Turn the top until the arms of the L point to the back and to the left.",
		},
		{
			layers.UL | layers.UR, "Turn the {top} line into a cross.", "Two edges have {top} facing up. With the centre, they make a line.",
			"Turn the top until the line runs from left to right.",
		},
	} {
		if lined, ok := s.turningUntil(shape.lineUp, cube.U, func(v *layers.View) bool { return edgesUp(v) == shape.up }); ok {
			words := Step{Goal: s.say(shape.goal), Piece: s.say(shape.piece)}
			return lined.once("Do the cross sequence.", TopCrossSequence).step(words, s.occupants(edgesUp(s.view))|layers.TopCentre)
		}
	}
	return nil
}

// topEdges returns the step that matches the top edges to their centres, or prepares for that.
func (s scene) topEdges() []Step {
	matching := func(say string, want layers.Places) (scene, bool) {
		return s.turningUntil(say, cube.U, func(v *layers.View) bool { return v.Home()&layers.TopEdges == want })
	}
	goal := s.say("Make the side of each {top} edge match the centre below it.")
	if lined, ok := matching("Turn the top until all four match.", layers.TopEdges); ok {
		return lined.step(Step{Goal: goal, Piece: "The four edges are in the correct order already."}, layers.TopEdges)
	}
	if lined, ok := matching("Turn the top until those two edges match their centres.", layers.UB|layers.UR); ok {
		return lined.once("Do the swap sequence. It swaps the other two edges.", TopEdgesSequence).stepHome(Step{
			Goal:  goal,
			Piece: "Two neighbours can match at the same time: the " + s.calledAll(layers.UB|layers.UR) + ".",
			Hold:  s.say("{back} is at the back and {right} on the right"),
		}, layers.UB|layers.UR)
	}
	if _, ok := matching("", layers.UF|layers.UB); ok {
		return s.once("Do the swap sequence. Then look again.", TopEdgesSequence).step(Step{
			Goal:  s.say("Change the order of the {top} edges, so that two neighbours can match their centres."),
			Piece: "The " + s.calledAll(layers.UF|layers.UB) + " can match at the same time, but they lie opposite each other.",
		}, layers.UF|layers.UB)
	}
	return nil
}

// placed returns the top corners that are at their homes, twisted or not.
func placed(v *layers.View) (right layers.Places) {
	for corner := range layers.TopCorners.Each {
		if v.In(corner) == corner {
			right |= corner.Alone()
		}
	}
	return right
}

// placeCorners returns the step that moves the three corners other than the front right one.
func (s scene) placeCorners() []Step {
	if placed(s.view) == 0 {
		return s.placeOneCorner("None of the four is between its own three centres yet.")
	}
	if placed(s.view) != layers.UFR {
		return nil
	}
	return s.placeOtherCorners("The " + s.called(topFrontRight) + " is between its own three centres. The other three are not.")
}

// placePocketCorners is placeCorners where no edges fix how the top is turned.
func (s scene) placePocketCorners() []Step {
	const lineUp = "Turn the top until that corner is at the front right, above the corner with the same two side colours."
	if lined, ok := s.turningUntil(lineUp, cube.U, func(v *layers.View) bool { return placed(v) == layers.UFR }); ok {
		return lined.placeOtherCorners("The top can be turned so that the " + s.called(topFrontRight) + " is the only one in its place.")
	}
	if _, ok := s.turningUntil("", cube.U, func(v *layers.View) bool { return placed(v).Len() == 1 }); ok {
		return nil // another pose has that corner at the front right
	}
	return s.placeOneCorner("No turn of the top leaves just one of the four in its place.")
}

func (s scene) placeOneCorner(piece string) []Step {
	return s.once("Do the three-corner sequence once. Then look again.", PlaceSequence).step(Step{
		Goal:  s.say("Get just one {top} corner into its place. It may be twisted."),
		Piece: piece,
	}, layers.TopCorners)
}

func (s scene) placeOtherCorners(piece string) []Step {
	allPlaced := func(v *layers.View) bool { return placed(v) == layers.TopCorners }
	return s.repeating("Do the three-corner sequence until all four are in their places.", PlaceSequence, allPlaced).step(Step{
		Goal:  s.say("Get all four {top} corners into their places. They may be twisted."),
		Piece: piece,
		Hold:  "the place of the " + s.called(topFrontRight) + " is at the top front right",
	}, layers.UFR)
}

// onlyTwistsLeft reports whether only the twisting of corners at the front right is
// left. The lower layers look broken half way through it, but some more
// repeats of its sequence then mend them.
func onlyTwistsLeft(v *layers.View) bool {
	const period, untouched = 6, layers.FL | layers.BL | layers.DFL
	if !(layers.Goal{Solved: untouched, Oriented: layers.TopEdges}).Reached(v) {
		return false
	}
	for range period {
		if v.Home().Holds(layers.F2L) {
			_, ok := scene{view: v}.turningUntil("", cube.U, func(v *layers.View) bool {
				return v.Home().Holds(layers.TopEdges) && placed(v) == layers.TopCorners
			})
			return ok
		}
		v = v.After(TwistSequence.Moves()...)
	}
	return false
}

func cornersUp(v *layers.View) int { return (v.Showing(cube.U, cube.U) & layers.TopCorners).Len() }

// twistCorner returns a step for each corner that can be twisted next, or the last turn of the top.
func (s scene) twistCorner() (steps []Step) {
	if s.view.Oriented(cube.U) {
		return s.lastTurn()
	}
	faceUp := func(v *layers.View) bool { return v.Showing(cube.U, cube.U).Holds(layers.UFR) }
	for _, amount := range layers.Amounts {
		lined := s.turning("Turn only the top, to bring the corner to the front right.", layers.Turn(cube.U, amount)...)
		if faceUp(lined.view) || !onlyTwistsLeft(lined.view) {
			continue
		}
		done := lined.repeating(s.say("Do the twist sequence until the corner has {top} facing up. Always make the last D."), TwistSequence, faceUp)
		corner := done.view.In(topFrontRight)
		words := Step{
			Goal:  s.say("Twist the " + s.called(corner) + " so that its {top} sticker joins the {top} side."),
			Piece: "The rest of the cube will look broken until the last corner is twisted.",
			// Every corner must be twisted anyway, so take the nearest, and by turning only the top.
			later: 2*len(s.pose.Rotation) - 2*len(TwistSequence.Moves())*done.actions[len(done.actions)-1].Times,
		}
		if !s.view.Home().Holds(layers.F2L) {
			words.Piece = "The cube only looks broken. It comes back with the last corner."
		} else if amount == 0 {
			words.Hold = "the corner is at the top front right"
		}
		steps = append(steps, done.step(words, corner.Alone())...)
	}
	return steps
}

// lastTurn returns the step for a cube that one turn of the top solves.
func (s scene) lastTurn() []Step {
	lined, _ := s.turningUntil("Turn the top until each side has one colour.", cube.U, isHome(topFrontRight))
	return lined.step(Step{Goal: s.say("Line up the {top} layer with the rest of the cube."), Piece: "One turn is all that is left."}, 0)
}
