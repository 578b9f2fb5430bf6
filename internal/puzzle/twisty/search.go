package twisty

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"cubist/cube/solve/search"
	"cubist/internal/puzzle"
)

// Generators is the moves of a search: one step each way of some layers, which
// have three steps to a turn. A solution holds their numbers.
type Generators struct {
	puzzle *Puzzle
	moves  []Move
	places []Position // what each makes of a solved puzzle
}

// Generators returns those of the layers with the given names.
func (p *Puzzle) Generators(names string) Generators {
	g := Generators{puzzle: p}
	for name := range strings.FieldsSeq(names) {
		m, _ := p.readMove(name)
		g.moves = append(g.moves, m, m.Inverse())
	}
	for _, m := range g.moves {
		position := p.Solved()
		p.Turn(position, m)
		g.places = append(g.places, position)
	}
	return g
}

// Moves returns the moves of a solution.
func (g Generators) Moves(solution []uint8) []Move {
	moves := make([]Move, len(solution))
	for i, number := range solution {
		moves[i] = g.moves[number]
	}
	return moves
}

// Set returns all of the generators.
func (g Generators) Set() search.MoveSet { return search.FirstMoves(len(g.moves)) }

// Problem returns a search with these moves, still without pruning tables.
func (g Generators) Problem(coordinates ...Coordinate) *search.Problem[uint8] {
	commute := func(a, b int) bool {
		for sticker := range g.places[a] {
			if g.places[a][g.places[b][sticker]] != g.places[b][g.places[a][sticker]] {
				return false
			}
		}
		return true
	}
	p := &search.Problem[uint8]{Moves: g.Set(), After: search.Successors(len(g.moves), func(move int) int { return move / 2 }, commute)}
	for _, c := range coordinates {
		p.Coordinates = append(p.Coordinates, c.MoveTable)
	}
	return p
}

// Places is where a few stickers are.
type Places [12]uint8

// Coordinate numbers the ways in which some stickers can lie. At home they have the value 0.
type Coordinate struct {
	*search.Coordinate[Places]
	Stickers []uint8
}

// Coordinate follows some stickers. Unless it is nil, canonicalize rewrites the
// places of those that need not be told apart.
func (g Generators) Coordinate(stickers []uint8, canonicalize func(places []uint8)) Coordinate {
	var home Places
	copy(home[:], stickers)
	turn := func(places Places, move int) (Places, bool) {
		for i := range stickers {
			places[i] = g.places[move][places[i]]
		}
		return places, true
	}
	key := func(places Places) Places {
		if canonicalize == nil {
			return places
		}
		canonical := places
		canonicalize(canonical[:len(stickers)])
		return canonical
	}
	return Coordinate{search.Enumerate(g.Set(), turn, key, home), stickers}
}

// In returns the coordinate's value in a position.
func (c Coordinate) In(position Position) int {
	var places Places
	for i, sticker := range c.Stickers {
		places[i] = position[sticker]
	}
	return c.Of(places)
}

// Tabulated is a puzzle so small that one table has an entry for every position.
// Its two coordinates are independent, and tell all positions apart.
type Tabulated struct {
	generators Generators
	problem    *search.Problem[uint8]
}

// Tabulate makes that table. No distance in it is above the deepest.
func (g Generators) Tabulate(first, second Coordinate, deepest uint8) Tabulated {
	problem := g.Problem(first, second)
	problem.Pruning = []*search.PruningTable{search.NewShallowPruningTable(g.Set(), first.MoveTable, second.MoveTable, deepest, [2]int{})}
	return Tabulated{g, problem}
}

// Counts returns how many positions lie at each distance from solved.
func (t Tabulated) Counts() []int { return t.problem.Pruning[0].Counts() }

// Random returns a position, each as likely as any other, and its distance in the table.
func (t Tabulated) Random(rng *rand.Rand) (position []int, distance int) {
	for _, c := range t.problem.Coordinates {
		position = append(position, rng.IntN(c.Size()))
	}
	return position, t.problem.LowerBound(position)
}

// Reach returns so many moves that lead to a position, or more if it has no such
// way. The last two are drawn at random, or the search's first choice would show.
func (t Tabulated) Reach(position []int, length int, rng *rand.Rand) []Move {
	count := len(t.generators.moves)
	for _, pair := range rng.Perm(count * count) {
		first, second := pair/count, pair%count
		if !t.problem.After[first].Has(second) {
			continue
		}
		var later []int
		for i, c := range t.problem.Coordinates {
			later = append(later, c.Next(c.Next(position[i], first), second))
		}
		var solution []uint8
		t.problem.SolutionsStartingWith(context.Background(), t.problem.After[second], later, length-2, func(rest []uint8) bool {
			solution = slices.Concat([]uint8{uint8(first), uint8(second)}, rest)
			return false
		})
		if solution != nil {
			return puzzle.Inverse(t.generators.Moves(solution))
		}
	}
	return t.Reach(position, length+1, rng)
}
