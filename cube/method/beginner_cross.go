package method

import (
	"cubist/cube"
	"cubist/cube/method/layers"
)

// petals returns the top edges that show the bottom colour upwards.
func petals(v *layers.View) layers.Places { return v.Showing(cube.U, cube.D) & layers.TopEdges }

// petalsAndCross counts the edges of the first layer that need no more lifting.
func petalsAndCross(v *layers.View) int { return petals(v).Len() + (v.Home() & layers.Cross).Len() }

func (s scene) liftPetals() []Step     { return s.lift(s.view.Home() & layers.Cross) }
func (s scene) liftEveryPetal() []Step { return s.lift(0) }

// lift returns the ways to make a petal of an edge that lies in the front face,
// and to keep the given edges of the cross.
func (s scene) lift(kept layers.Places) (steps []Step) {
	for edge := range (layers.Cross &^ kept).Each {
		sticker := s.view.Find(edge, cube.D)
		place, facing := layers.PlaceAt(sticker), layers.FaceAt(sticker)
		level := place.Has(cube.U) || place.Has(cube.D)
		if !place.Has(cube.F) || facing == cube.U || facing == cube.F && !level {
			continue
		}
		words := Step{
			Goal:  s.say("Make the " + s.called(edge) + " a petal: put its {base} sticker next to the {top} centre."),
			Piece: "It is in " + layerOf(place) + ".",
			Hold:  "the edge is at the front",
		}
		if facing != cube.F {
			steps = append(steps, s.lifted(edge).keeping(kept, cube.F).step(words, edge.Alone())...)
			continue
		}
		words.Piece = s.say("It is in " + layerOf(place) + ", with {base} facing sideways.")
		for _, amount := range [...]int{1, -1} {
			turned := s.clearing(cube.F).turning("Turn the front to put the edge in the middle layer.", layers.Turn(cube.F, amount)...)
			steps = append(steps, turned.lifted(edge).keeping(kept, turned.liftingSide(edge), cube.F).step(words, edge.Alone())...)
		}
	}
	return steps
}

// clearing turns the top until no petal is above the face.
func (s scene) clearing(face cube.Face) scene {
	s, _ = s.turningUntil("A petal is in the way. Turn the top until none is on "+sideName(face)+".", cube.U,
		func(v *layers.View) bool { return !petals(v).Holds(layers.PieceOf(cube.U, face).Alone()) })
	return s
}

// liftingSide returns the side whose turn brings an edge to the top as a petal.
func (s scene) liftingSide(edge layers.Piece) cube.Face {
	sticker := s.view.Find(edge, cube.D)
	return (layers.PlaceAt(sticker) &^ layers.PieceOf(layers.FaceAt(sticker))).Faces()[0]
}

// lifted makes a petal of an edge that one turn of a side can lift.
func (s scene) lifted(edge layers.Piece) scene {
	side := s.liftingSide(edge)
	turn := "Turn " + sideName(side)
	if layers.FaceAt(s.view.Find(edge, cube.D)) == cube.D {
		turn += " twice"
	}
	s, _ = s.clearing(side).turningUntil(turn+" to lift the edge.", side,
		func(v *layers.View) bool { return layers.FaceAt(v.Find(edge, cube.D)) == cube.U })
	return s
}

// keeping turns back each of the sides that held one of the kept edges.
func (s scene) keeping(kept layers.Places, sides ...cube.Face) scene {
	for _, side := range sides {
		if edge := layers.PieceOf(cube.D, side); kept.Holds(edge.Alone()) {
			s, _ = s.clearing(side).turningUntil("The "+s.called(edge)+" was home already. Turn "+sideName(side)+" to bring it back.", side, isHome(edge))
		}
	}
	return s
}

// dropPetal returns the step that takes the front's petal down to the cross.
func (s scene) dropPetal() []Step {
	above, ok := s.bringing(s.say("Turn the top until the petal's {front} sticker is above the {front} centre."), bottomFront, topFront)
	if !ok {
		return nil
	}
	return above.turning("Turn the front twice to take the petal down.", layers.Turn(cube.F, 2)...).stepHome(Step{
		Goal:  s.say("Bring the " + s.called(bottomFront) + " home, between the {base} and {front} centres."),
		Piece: s.say("It is the petal with {front} on its side."),
	}, layers.DF)
}
