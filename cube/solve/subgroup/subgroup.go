// Package subgroup solves puzzles that are small enough to need no stored table:
// the 2x2, and the 3x3 with R and U alone. Its solutions are shortest.
package subgroup

import (
	"math/rand/v2"
	"sync"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// Group is the positions that some faces can reach. A position is known by two
// parts, and is at least as far from solved as either.
type Group struct {
	turns coord.Turns
	parts [2]part
}

// Pocket returns the 2x2, whose DBL corner stays at home.
var Pocket = sync.OnceValue(func() *Group {
	return newGroup([]cube.Face{cube.U, cube.R, cube.F},
		func(c cubie.Cube) uint64 { return pack(c.Corners[:]) },
		func(c cubie.Cube) uint64 { return uint64(coord.Twist(&c)) })
})

// TwoGen returns the positions of the 3x3 that R and U reach.
var TwoGen = sync.OnceValue(func() *Group {
	return newGroup([]cube.Face{cube.U, cube.R},
		func(c cubie.Cube) uint64 { return pack(c.Corners[:])*coord.Twists + uint64(coord.Twist(&c)) },
		func(c cubie.Cube) uint64 { return pack(c.Edges[:]) })
})

// pack numbers the order of pieces, whatever their twists.
func pack(pieces []cubie.Piece) (packed uint64) {
	for _, p := range pieces {
		packed = packed<<4 | uint64(p.Home())
	}
	return packed
}

// part numbers the values of one part, in the order in which turning meets them.
type part struct {
	key      func(cubie.Cube) uint64
	numbers  map[uint64]uint16
	examples []cubie.Cube
	distance []uint8
	next     [][turnsUsed]uint16
}

// turnsUsed covers the turns of U, R and F, which come first.
const turnsUsed = 9

func newGroup(faces []cube.Face, first, second func(cubie.Cube) uint64) *Group {
	g := &Group{}
	for _, face := range faces {
		g.turns |= coord.FaceTurns(face)
	}
	g.parts = [2]part{explore(g.turns, first), explore(g.turns, second)}
	return g
}

func explore(all coord.Turns, key func(cubie.Cube) uint64) part {
	p := part{key, map[uint64]uint16{key(cubie.Solved()): 0}, []cubie.Cube{cubie.Solved()}, []uint8{0}, nil}
	for from := 0; from < len(p.examples); from++ {
		var next [turnsUsed]uint16
		for turns := all; turns != 0; turns = turns.Rest() {
			c := p.examples[from].Apply(turns.First())
			number, known := p.numbers[key(c)]
			if !known {
				number = uint16(len(p.examples))
				p.numbers[key(c)] = number
				p.examples, p.distance = append(p.examples, c), append(p.distance, p.distance[from]+1)
			}
			next[turns.First()] = number
		}
		p.next = append(p.next, next)
	}
	return p
}

// RandomTwoGen returns a position of [TwoGen], each as likely as any other.
func RandomTwoGen(rng *rand.Rand) cubie.Cube {
	corners, edges := TwoGen().parts[0].examples, TwoGen().parts[1].examples
	for {
		c := cubie.Cube{Corners: corners[rng.IntN(len(corners))].Corners, Edges: edges[rng.IntN(len(edges))].Edges}
		if cubie.Odd(c.Corners[:]) == cubie.Odd(c.Edges[:]) {
			return c
		}
	}
}

// Solutions calls found with each solution of exactly the given length, until it
// returns false. The slice is reused. The cube must belong to the group.
func (g *Group) Solutions(c cubie.Cube, length int, found func([]cubie.Turn) bool) {
	a, b := &g.parts[0], &g.parts[1]
	path := make([]cubie.Turn, length)
	var search func(i, j uint16, togo int, turns coord.Turns) bool
	search = func(i, j uint16, togo int, turns coord.Turns) bool {
		if togo == 0 {
			return i != 0 || j != 0 || found(path)
		}
		for ; turns != 0; turns = turns.Rest() {
			t := turns.First()
			if i, j := a.next[i][t], b.next[j][t]; int(max(a.distance[i], b.distance[j])) < togo {
				if path[length-togo] = t; !search(i, j, togo-1, g.turns&coord.After(t)) {
					return false
				}
			}
		}
		return true
	}
	search(a.numbers[a.key(c)], b.numbers[b.key(c)], length, g.turns)
}

// Solve returns a shortest solution among those of at least the given length.
func (g *Group) Solve(c cubie.Cube, atLeast int) (solution []cubie.Turn) {
	for length, solved := atLeast, false; !solved; length++ {
		g.Solutions(c, length, func(turns []cubie.Turn) bool {
			solution, solved = turns, true
			return false
		})
	}
	return solution
}
