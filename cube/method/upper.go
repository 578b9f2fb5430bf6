package method

import (
	"fmt"

	"cubist/cube"
	"cubist/cube/method/layers"
)

// topCross returns the step from a dot to an L, from an L to a line, or from a line to the cross.
func (s scene) topCross() []Step {
	edgesUp := func(v *layers.View) layers.Places { return v.Showing(cube.U, cube.U) & layers.Edges(cube.U) }
	top := s.colour(cube.U)
	for _, shape := range [...]struct {
		up               layers.Places
		name, next, held string
	}{
		{0, "only a dot", "an L", ""},
		{topBack.Alone() | topLeft.Alone(), "an L", "a line", "until the L points to the back and the left"},
		{topLeft.Alone() | topRight.Alone(), "a line", "a cross", "until the line runs from left to right"},
	} {
		if lined, ok := s.topTurned(func(v *layers.View) bool { return edgesUp(v) == shape.up }); ok {
			return lined.after(TopCrossSequence.Moves()...).step(Step{
				Goal:  fmt.Sprintf("Make %s of %s on top.", shape.next, top),
				Piece: fmt.Sprintf("Leaving the corners aside, %s makes %s on top.", top, shape.name),
				How:   doing(lined.ifTurned(shape.held), TopCrossSequence, 1),
			}, s.occupants(layers.Edges(cube.U)&^edgesUp(s.view)))
		}
	}
	return nil
}

// topEdges returns the step that matches the top edges to their centres, or prepares for that.
func (s scene) topEdges() []Step {
	matching := func(want layers.Places) func(*layers.View) bool {
		return func(v *layers.View) bool { return v.Home()&layers.Edges(cube.U) == want }
	}
	goal := fmt.Sprintf("Match every %s edge to the centre below it.", s.colour(cube.U))
	if lined, ok := s.topTurned(matching(layers.Edges(cube.U))); ok {
		return lined.step(Step{Goal: goal, Piece: "All four are in the right order.", How: "Turn the top until they match."}, layers.Edges(cube.U))
	}
	if lined, ok := s.topTurned(matching(topBack.Alone() | topRight.Alone())); ok {
		return lined.after(TopEdgesSequence.Moves()...).step(Step{
			Goal: goal,
			Piece: fmt.Sprintf("The %s and %s edges can match at once. The other two must swap.",
				min(s.colours(topRight), s.colours(topBack)), max(s.colours(topRight), s.colours(topBack))),
			How: doing(lined.ifTurned("until those at the back and the right match"), TopEdgesSequence, 1),
		}, topFront.Alone()|topLeft.Alone())
	}
	if _, ok := s.topTurned(matching(topFront.Alone() | topBack.Alone())); ok {
		return s.after(TopEdgesSequence.Moves()...).step(Step{
			Goal:  fmt.Sprintf("Get two neighbouring %s edges to match their centres.", s.colour(cube.U)),
			Piece: "However the top is turned, only opposite edges match at once.",
			How:   doing("", TopEdgesSequence, 1),
		}, layers.Edges(cube.U))
	}
	return nil
}

// placeCorners returns the step that moves the three corners other than the front right one.
func (s scene) placeCorners() []Step {
	wrong := layers.Corners(cube.U) &^ placed(s.view)
	if wrong == layers.Corners(cube.U) {
		return s.after(PlaceSequence.Moves()...).step(Step{
			Goal:  fmt.Sprintf("Get one %s corner between its three centres, twisted or not.", s.colour(cube.U)),
			Piece: "None of the four is in its place yet.",
			How:   doing("", PlaceSequence, 1),
		}, wrong)
	}
	if wrong.Holds(topFrontRight.Alone()) {
		return nil
	}
	done, count := s.repeating(PlaceSequence, func(v *layers.View) bool { return placed(v) == layers.Corners(cube.U) })
	return done.step(Step{
		Goal:  fmt.Sprintf("Get every %s corner between its three centres, twisted or not.", s.colour(cube.U)),
		Piece: fmt.Sprintf("The %s is in its place, and the other three are not.", s.called(topFrontRight)),
		How:   "That corner is then at the front right. " + doing("", PlaceSequence, count),
	}, wrong)
}

// twistCorner returns a step for each corner that can be twisted next, or the last turn of the top.
func (s scene) twistCorner() (steps []Step) {
	if !twisting(s.now) {
		return nil
	}
	if s.view.Oriented(cube.U) {
		return s.lastTurn()
	}
	faceUp := func(v *layers.View) bool { return v.Showing(cube.U, cube.U).Holds(topFrontRight.Alone()) }
	begun := !s.view.Home().Holds(layers.TwoLayers(cube.D) | layers.Edges(cube.U))
	for _, amount := range layers.Amounts {
		lined := s.after(layers.Turn(cube.U, amount)...)
		if faceUp(lined.view) || !twisting(lined.now) {
			continue
		}
		done, count := lined.repeating(TwistSequence, faceUp)
		corner := done.view.In(topFrontRight)
		words := Step{
			Goal:  fmt.Sprintf("Twist the %s until %s is on top.", s.called(corner), s.colour(cube.U)),
			Piece: "It gets twisted at the front right. The lower layers will look broken until the last corner is done.",
			How:   doing(lined.ifTurned("to bring it to the front right"), TwistSequence, count),
			later: -2 * len(TwistSequence.Moves()) * count, // every corner must be twisted anyway, so take the nearest
		}
		if begun {
			words.Piece = "Keep holding the cube as it is, and turn only the top to bring the corner to the front right."
			if amount == 0 && len(s.rotation) == 0 {
				words.Piece = "It is at the front right already. Keep holding the cube as it is."
			}
			words.later += 2 * len(s.rotation)
		}
		steps = append(steps, done.step(words, corner.Alone())...)
	}
	return steps
}

// lastTurn returns the step for a cube that one turn of the top solves.
func (s scene) lastTurn() []Step {
	lined, _ := s.topTurned(isHome(topFront))
	return lined.step(Step{
		Goal:  fmt.Sprintf("Line the %s layer up with the rest.", s.colour(cube.U)),
		Piece: "Its pieces are all right among themselves.",
		How:   "Turn the top until the cube is solved.",
	}, 0)
}
