package cube

import "math/rand/v2"

// RandomMoves returns count random face and wide turns in the style of a
// competition scramble for a big cube: no two of them merge or cancel.
func RandomMoves(size, count int, rng *rand.Rand) Moves {
	moves := make(Moves, 0, count)
	var turned [6][MaxSize]bool // since the axis last changed
	for len(moves) < count {
		face, depth := Faces[rng.IntN(len(Faces))], 1+rng.IntN(size/2)
		if 2*depth == size && !face.Positive() {
			continue // the other half's turn does the same
		}
		if len(moves) > 0 && moves[len(moves)-1].axis != face.Axis() {
			clear(turned[:])
		}
		if !turned[face][depth] {
			turned[face][depth] = true
			moves = append(moves, TurnLayers(size, face, 1, depth, 1+rng.IntN(3)))
		}
	}
	return moves
}
