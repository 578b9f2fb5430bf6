package cubie

import "math/rand/v2"

// Freedom says which pieces [Random] may disturb, by their slots.
type Freedom struct {
	MoveCorners, MoveEdges  []int // these change places among themselves
	TwistCorners, FlipEdges []int
}

// Random returns one of the solvable cubes that the freedom allows, each as
// likely as any other.
func Random(free Freedom, rng *rand.Rand) Cube {
	c := Solved()
	for drawn := false; !drawn || Odd(c.Corners[:]) != Odd(c.Edges[:]); drawn = true {
		shuffle(c.Corners[:], free.MoveCorners, rng)
		shuffle(c.Edges[:], free.MoveEdges, rng)
	}
	twist(c.Corners[:], free.TwistCorners, 3, rng)
	twist(c.Edges[:], free.FlipEdges, 2, rng)
	return c
}

func shuffle(pieces []Piece, slots []int, rng *rand.Rand) {
	rng.Shuffle(len(slots), func(i, j int) { pieces[slots[i]], pieces[slots[j]] = pieces[slots[j]], pieces[slots[i]] })
}

// twist leaves the last slot to balance the others.
func twist(pieces []Piece, slots []int, sides int, rng *rand.Rand) {
	for i, slot := range slots {
		amount := (sides - TotalTwist(pieces)%sides) % sides
		if i < len(slots)-1 {
			amount = rng.IntN(sides)
		}
		pieces[slot] = NewPiece(pieces[slot].Home(), amount)
	}
}

// Anything returns the freedom of every piece to go anywhere.
func Anything() Freedom {
	corners := []int{URF, UFL, ULB, UBR, DFR, DLF, DBL, DRB}
	edges := []int{UR, UF, UL, UB, DR, DF, DL, DB, FR, FL, BL, BR}
	return Freedom{corners, edges, corners, edges}
}
