package method

import (
	"fmt"

	"cubist/cube"
	"cubist/cube/method/layers"
)

// liftPetals returns the ways to raise a bottom edge that lies in the front face.
func (s scene) liftPetals() (steps []Step) {
	for edge := range (layers.Edges(cube.D) &^ s.view.Home()).Each {
		sticker := s.view.Find(edge, cube.D)
		place, facing := layers.PlaceAt(sticker), layers.FaceAt(sticker)
		level := place.Has(cube.U) || place.Has(cube.D)
		if !place.Has(cube.F) || facing == cube.U || facing == cube.F && !level {
			continue
		}
		words := Step{
			Goal:  fmt.Sprintf("Make the %s a petal: %s up, beside the %s centre.", s.called(edge), s.colour(cube.D), s.colour(cube.U)),
			Piece: "It is in " + layerOf(place) + ".",
		}
		if facing != cube.F {
			words.How = "Turn the front to lift it."
			if petals(s.view).Holds(topFront.Alone()) {
				words.How = "Turn the top to move a petal out of the way, then the front to lift the edge."
			}
			steps = append(steps, s.lifted(edge).keepingCross(s, words, edge, cube.F)...)
			continue
		}
		words.Piece = fmt.Sprintf("It is in %s, with %s facing sideways.", layerOf(place), s.colour(cube.D))
		words.How = "Turn the front to put it in the middle layer, then a side to lift it. Turn the top whenever a petal is in the way."
		for _, amount := range [...]int{1, -1} {
			turned := s.clearing(cube.F).after(layers.Turn(cube.F, amount)...)
			side := layers.FaceAt(turned.view.Find(edge, (edge &^ layers.PieceOf(cube.D)).Faces()[0]))
			steps = append(steps, turned.lifted(edge).keepingCross(s, words, edge, side, cube.F)...)
		}
	}
	return steps
}

// clearing turns the top until no petal is above the face.
func (s scene) clearing(face cube.Face) scene {
	s, _ = s.topTurned(func(v *layers.View) bool { return !petals(v).Holds(layers.PieceOf(cube.U, face).Alone()) })
	return s
}

// lifted makes a petal of an edge that one turn of a side face can lift.
func (s scene) lifted(edge layers.Piece) scene {
	sticker := s.view.Find(edge, cube.D)
	face := (layers.PlaceAt(sticker) &^ layers.PieceOf(layers.FaceAt(sticker))).Faces()[0]
	cleared := s.clearing(face)
	for _, amount := range layers.Amounts {
		if s = cleared.after(layers.Turn(face, amount)...); layers.FaceAt(s.view.Find(edge, cube.D)) == cube.U {
			break
		}
	}
	return s
}

// keepingCross returns the step, having turned back each of the faces that held
// a finished edge of the cross before it.
func (s scene) keepingCross(before scene, words Step, edge layers.Piece, faces ...cube.Face) []Step {
	how := words.How
	for _, face := range faces {
		finished := isHome(layers.PieceOf(cube.D, face))
		if !finished(before.view) {
			continue
		}
		words.How = how + " Then bring back the edge that was already right."
		cleared := s.clearing(face)
		for _, amount := range layers.Amounts {
			if s = cleared.after(layers.Turn(face, amount)...); finished(s.view) {
				break
			}
		}
	}
	return s.step(words, edge.Alone())
}

// dropPetal returns the step that takes the front's petal down to the cross.
func (s scene) dropPetal() []Step {
	above, ok := s.bringing(bottomFront, topFront)
	if !ok {
		return nil
	}
	how := "It matches the centre below it, so turn the front twice."
	if len(above.turns) > 0 {
		how = "Turn the top until it matches the centre below it, then turn the front twice."
	}
	return above.after(layers.Turn(cube.F, 2)...).step(Step{
		Goal:  fmt.Sprintf("Bring the %s down to the %s centre.", s.called(bottomFront), s.colour(cube.D)),
		Piece: fmt.Sprintf("It is the petal with %s on its side.", s.colour(cube.F)),
		How:   how,
	}, bottomFront.Alone())
}
