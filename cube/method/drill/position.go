package drill

import (
	"math/rand/v2"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/method/layers"
	"cubist/cube/scramble"
	"cubist/cube/solve"
)

// Position returns a cube that shows the topic, in the colours of a solved cube as it
// is held. All that the topic leaves open is random: the later pieces, and the AUFs.
func (t Topic) Position(scheme cubie.Scheme, rng *rand.Rand) cube.Cube {
	if t.Sheet() == Crosses {
		return cubie.Random(leftOpen(layers.Goal{Solved: layers.Cross}), rng).Then(spoilCross(t.Turns, rng)).Stickers(layers.Size, scheme)
	}
	set := t.Case.Set
	size, auf := set.Size(), func() cube.Move { return cube.Turn(set.Size(), cube.U, rng.IntN(4)) }
	after := cubie.Random(leftOpen(set.Goal()), rng).Stickers(size, scheme)
	if set.From() == (layers.Goal{}) {
		return t.Case.Position(after)
	}
	c := t.Case.Position(after.Apply(auf())).Apply(auf())
	for size == layers.Size && layers.See(c).Colour(cube.U) != scheme[cube.U] { // an algorithm for Roux may turn M
		c = c.Apply(cube.Slice(size, cube.L, 1))
	}
	return c
}

// leftOpen returns the freedom of the pieces that a goal does not hold.
func leftOpen(goal layers.Goal) (free cubie.Freedom) {
	loose := func(places ...layers.Places) (move, twist []int) {
		for slot, place := range places {
			if !goal.Solved.Holds(place) {
				move = append(move, slot)
			}
			if !(goal.Solved | goal.Oriented).Holds(place) {
				twist = append(twist, slot)
			}
		}
		return move, twist
	}
	free.MoveCorners, free.TwistCorners = loose(layers.UFR, layers.UFL, layers.UBL, layers.UBR, layers.DFR, layers.DFL, layers.DBL, layers.DBR)
	free.MoveEdges, free.FlipEdges = loose(layers.UR, layers.UF, layers.UL, layers.UB, layers.DR, layers.DF, layers.DL, layers.DB, layers.FR, layers.FL, layers.BL, layers.BR)
	return free
}

// Scramble returns face turns that give a solved cube one of the topic's positions,
// and are too many to give the case away.
func (t Topic) Scramble(rng *rand.Rand) string {
	pieces, _, err := cubie.Read(t.Position(cubie.Standard(), rng))
	if err != nil {
		panic(err) // positions are made by turning
	}
	if t.Sheet().Size() == 2 {
		const shortestDisguise = 10
		return cubie.Moves(2, solve.Pocket().Solve(pieces, shortestDisguise)).Inverse().String()
	}
	return scramble.ToPieces(pieces, rng).String()
}
