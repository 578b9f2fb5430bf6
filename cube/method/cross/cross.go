// Package cross finds the shortest ways to bring the four edges of one colour home.
//
// Four edges can lie in 190,080 ways, so a table holds the exact distance of each,
// and a shortest solution is a walk downhill in it.
package cross

import (
	"math/rand/v2"
	"slices"
	"sync"

	"cubist/cube"
	"cubist/cube/method/layers"
)

// Longest is the most face turns that any cross needs.
const Longest = 8

// Length returns the fewest face turns that solve the cross of a colour on a legal 3x3.
func Length(c cube.Cube, colour cube.Face) int {
	t := table()
	return t.length(t.read(c.Apply(layers.HoldBelow(c, colour)...)))
}

// Shortest returns up to limit shortest solutions for the cross of a colour, as
// face turns of the cube as it is held. A solved cross has one, which is empty.
func Shortest(c cube.Cube, colour cube.Face, limit int) []cube.Moves {
	t, rotation := table(), layers.HoldBelow(c, colour)
	solutions := t.solve(t.read(c.Apply(rotation...)), limit)
	for i, solution := range solutions {
		solutions[i] = solution.After(rotation.Inverse()...)
	}
	return solutions
}

// Spoil returns turns after which a solved bottom cross needs exactly so many, 0
// to [Longest]. Every such cross is as likely as any other.
func Spoil(length int, rng *rand.Rand) cube.Moves {
	t := table()
	var all []edges
	for both := range twoEdges * twoEdges {
		if at := (edges{uint16(both / twoEdges), uint16(both % twoEdges)}); t.length(at) == length {
			all = append(all, at)
		}
	}
	return t.solve(all[rng.IntN(len(all))], 1)[0].Inverse()
}

func (t *distances) solve(from edges, limit int) (solutions []cube.Moves) {
	var walk func(at edges, path cube.Moves)
	walk = func(at edges, path cube.Moves) {
		left := t.length(at)
		if left == 0 {
			solutions = append(solutions, slices.Clone(path))
			return
		}
		for i, turn := range t.turns {
			if next := t.turn(at, i); len(solutions) < limit && t.length(next) < left && !reordered(path, turn) {
				walk(next, append(path, turn))
			}
		}
	}
	walk(from, make(cube.Moves, 0, Longest))
	return solutions
}

// reordered reports whether the turn and the one before it are taken in the
// other order too, as turns of opposite faces can be.
func reordered(path cube.Moves, turn cube.Move) bool {
	if len(path) == 0 || path[len(path)-1].Axis() != turn.Axis() {
		return false
	}
	layer, _ := turn.Layers()
	return layer == 0
}

// Easiest returns the colour with the shortest cross, the preferred one among equals.
func Easiest(c cube.Cube, preferred cube.Face) cube.Face {
	for _, colour := range cube.Faces {
		if Length(c, colour) < Length(c, preferred) {
			preferred = colour
		}
	}
	return preferred
}

const (
	spots     = 24 // the stickers that edges have
	twoEdges  = spots * spots
	faceTurns = 18
)

// edges is where the bottom stickers of the cross lie, two edges to a number, so
// that a turn is two look-ups.
type edges [2]uint16

type distances struct {
	turns   [faceTurns]cube.Move
	spot    [layers.Stickers]uint16
	carried [twoEdges][faceTurns]uint16
	steps   [twoEdges][twoEdges]uint8 // the length plus one
}

func (t *distances) length(at edges) int { return int(t.steps[at[0]][at[1]]) - 1 }

func (t *distances) turn(at edges, turn int) edges {
	return edges{t.carried[at[0]][turn], t.carried[at[1]][turn]}
}

func (t *distances) read(c cube.Cube) (at edges) {
	view := layers.See(c)
	for i, side := range layers.Sides {
		at[i/2] = at[i/2]*spots + t.spot[view.Find(layers.PieceOf(cube.D, side), cube.D)]
	}
	return at
}

var table = sync.OnceValue(func() *distances {
	t := new(distances)
	t.traceTurns()
	solved := t.read(cube.New(layers.Size))
	t.steps[solved[0]][solved[1]] = 1
	queue := append(make([]edges, 0, spots*(spots-2)*(spots-4)*(spots-6)), solved)
	for i := 0; len(queue) < cap(queue); i++ {
		at := queue[i]
		further := t.steps[at[0]][at[1]] + 1
		for turn := range faceTurns {
			if next := t.turn(at, turn); t.steps[next[0]][next[1]] == 0 {
				t.steps[next[0]][next[1]] = further
				queue = append(queue, next)
			}
		}
	}
	return t
})

func (t *distances) traceTurns() {
	var stickers []int
	for sticker := range layers.Stickers {
		if layers.PlaceAt(sticker).Len() == 2 {
			t.spot[sticker] = uint16(len(stickers))
			stickers = append(stickers, sticker)
		}
	}
	// Solutions come in this order, so the faces that hands like stand first.
	faces := [...]cube.Face{cube.R, cube.L, cube.D, cube.U, cube.F, cube.B}
	for i := range t.turns {
		t.turns[i] = cube.Turn(layers.Size, faces[i/3], layers.Amounts[1+i%3])
		to := layers.Carry(t.turns[i])
		for both := range twoEdges {
			t.carried[both][i] = t.spot[to[stickers[both/spots]]]*spots + t.spot[to[stickers[both%spots]]]
		}
	}
}
