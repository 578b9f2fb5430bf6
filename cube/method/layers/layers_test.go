package layers_test

import (
	"math/rand/v2"
	"testing"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/method/layers"
)

func TestAViewAgreesWithThePieceModelHoweverTheCubeIsHeld(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, way := range cube.Orientations(3) {
		c := cube.New(3).Apply(cube.RandomMoves(3, 3, rng)...).Apply(way...)
		pieces, _, err := cubie.Read(c)
		if err != nil {
			t.Fatal(err)
		}
		view := layers.See(c)
		for slot, p := range pieces.Edges {
			at, belongs := cubie.EdgeFaces(slot), cubie.EdgeFaces(p.Home())
			place, piece := layers.PieceOf(at[:]...), layers.PieceOf(belongs[:]...)
			if view.Find(piece, belongs[0]) != edgeSticker(at[p.Twist()], at[1-p.Twist()]) || view.Home().Holds(place.Alone()) != (p == cubie.NewPiece(slot, 0)) {
				t.Errorf("%s: they differ on the edge at %v", c, at)
			}
		}
		if held := c.Apply(layers.HoldLike(c, cube.New(3))...); layers.See(held).Colours(layers.PieceOf(cube.U, cube.F)) != layers.PieceOf(cube.U, cube.F) {
			t.Errorf("%s is not held like a new cube", held)
		}
	}
}

// edgeSticker returns the sticker of one face that lies beside another.
func edgeSticker(on, beside cube.Face) int {
	var p cube.Point
	for axis := range p {
		p[axis] = 3*on.Normal()[axis] + 2*beside.Normal()[axis]
	}
	return cube.IndexAt(3, p)
}
