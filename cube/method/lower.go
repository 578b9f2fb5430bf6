package method

import (
	"fmt"

	"cubist/cube"
	"cubist/cube/method/layers"
)

// stuckEffort puts off freeing a piece until no other is ready, since placing
// those often frees it.
const stuckEffort = 100

// bottomCorner returns the steps for the corner place at the bottom front right.
func (s scene) bottomCorner() (steps []Step) {
	const place = bottomFrontRight
	if isHome(place)(s.view) {
		return nil
	}
	inPlace := s.view.In(place)
	if inPlace != place && inPlace.Has(cube.D) {
		steps = s.after(CornerSequence.Moves()...).step(Step{
			Goal:  fmt.Sprintf("Free the %s.", s.called(inPlace)),
			Piece: "It is in the bottom layer, but between the wrong centres.",
			How:   "With it at the front right, do " + CornerSequence.String() + " once to lift it to the top.",
			later: stuckEffort,
		}, inPlace.Alone())
	}
	above, onTop := s.bringing(place, topFrontRight)
	piece := "It is in the top layer."
	if inPlace == place {
		piece = "It is in its place, but twisted."
	} else if !onTop {
		return steps
	}
	done, count := above.repeating(CornerSequence, isHome(place))
	return append(steps, done.step(Step{
		Goal:  fmt.Sprintf("Put the %s between its three centres.", s.called(place)),
		Piece: piece,
		How:   "Its place is then at the front right. " + doing(above.ifTurned("until it is above its place"), CornerSequence, count),
	}, place.Alone())...)
}

// middleEdges returns the steps for the two middle edges of the front.
func (s scene) middleEdges() (steps []Step) {
	for _, way := range [...]struct {
		place    layers.Piece
		side     cube.Face
		sequence Sequence
	}{{frontRight, cube.R, RightSequence}, {frontLeft, cube.L, LeftSequence}} {
		if isHome(way.place)(s.view) {
			continue
		}
		if stuck := s.view.In(way.place); !stuck.Has(cube.U) {
			steps = append(steps, s.after(way.sequence.Moves()...).step(Step{
				Goal:  fmt.Sprintf("Free the %s.", s.called(stuck)),
				Piece: "It is in the middle layer, but in the wrong place or the wrong way round.",
				How:   fmt.Sprintf("With it at the front %s, do %s once to push it out to the top.", way.side.Name(), way.sequence),
				later: stuckEffort + int(way.sequence),
			}, stuck.Alone())...)
		}
		lined, ok := s.bringing(way.place, topFront)
		if !ok || lined.view.At(layers.Sticker(topFront, cube.F)) != cube.F {
			continue
		}
		how := doing("", way.sequence, 1)
		if len(lined.turns) > 0 {
			how = fmt.Sprintf("Turn the top to line it up (%s) and do %s; the two turns of the top merge.", lined.turns, way.sequence)
		}
		steps = append(steps, lined.after(way.sequence.Moves()...).step(Step{
			Goal: fmt.Sprintf("Put the %s between its two centres.", s.called(way.place)),
			Piece: fmt.Sprintf("It is in the top layer with %s on its side. From above the %[1]s centre it goes to the %s.",
				s.colour(cube.F), way.side.Name()),
			How: how,
		}, way.place.Alone())...)
	}
	return steps
}
