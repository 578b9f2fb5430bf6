package method

import (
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
		steps = s.once("Do the corner sequence once. It lifts the corner to the top.", CornerSequence).step(Step{
			Goal:  "Take the " + s.called(inPlace) + " out of the wrong place.",
			Piece: "It is in the bottom layer, but not at its home.",
			Hold:  "the corner is at the bottom front right",
			later: stuckEffort,
		}, inPlace.Alone())
	}
	home := "between the " + listed(s.colours(place)) + " centres"
	if s.start.Size() < layers.Size {
		if s.view.Home()&(layers.DFL|layers.DBR) == 0 {
			return steps // with no finished corner beside it, nothing shows where its home is
		}
		home = "beside a finished corner with two of its colours"
	}
	above, onTop := s.bringing("Turn the top until the corner is directly above its home.", place, topFrontRight)
	words := Step{
		Goal:  "Bring the " + s.called(place) + " home, " + home + ".",
		Piece: "It is in the top layer.",
		Hold:  "the corner's home is at the bottom front right",
	}
	if inPlace == place {
		words.Piece = s.say("It is at its home, but its {base} sticker faces sideways.")
	} else if !onTop {
		return steps
	}
	done := above.repeating(s.say("Do the corner sequence until the corner is home, with {base} facing down."), CornerSequence, isHome(place))
	return append(steps, done.stepHome(words, place.Alone())...)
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
			words := Step{
				Goal:  "Take the " + s.called(stuck) + " out of the middle layer.",
				Piece: "It is in the middle layer, but between the wrong centres.",
				Hold:  "the edge is at the front " + way.side.Name(),
				later: stuckEffort + int(way.sequence),
			}
			if stuck == way.place {
				words.Piece = "It is between its two centres, but the wrong way round."
			}
			pushed := s.once("Do the "+way.sequence.Name()+". It pushes the edge out to the top.", way.sequence)
			steps = append(steps, pushed.step(words, stuck.Alone())...)
		}
		lined, ok := s.bringing(s.say("Turn the top until the edge's {front} sticker is above the {front} centre."), way.place, topFront)
		if !ok || lined.view.At(layers.Sticker(topFront, cube.F)) != cube.F {
			continue
		}
		say := "The " + s.colour(way.side) + " centre is on the " + way.side.Name() + ", so do the " + way.sequence.Name() + "."
		steps = append(steps, lined.once(say, way.sequence).stepHome(Step{
			Goal:  "Bring the " + s.called(way.place) + " home, between the " + listed(s.colours(way.place)) + " centres.",
			Piece: s.say("It is in the top layer, with " + s.colour(way.side) + " facing up and {front} on its side."),
		}, way.place.Alone())...)
	}
	return steps
}
