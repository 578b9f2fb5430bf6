package scramble

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/solve"
	"cubist/cube/solve/coord"
	"cubist/cube/solve/twophase"
)

// shortestDisguise is longer than the algorithms that a player would recognise.
const shortestDisguise = 16

// To returns face turns that take a solved 3x3, held the same way, to the given
// one. They differ from call to call, and are too many to give the case away.
func To(target cube.Cube, rng *rand.Rand) (cube.Moves, error) {
	if target.Size() != 3 {
		return nil, errors.New("only a 3x3 can be scrambled to a chosen position")
	}
	pieces, _, err := cubie.Read(target)
	if err != nil {
		return nil, err
	}
	return ToPieces(pieces, rng), nil
}

// ToPieces is [To] for a solvable cube of pieces.
func ToPieces(target cubie.Cube, rng *rand.Rand) cube.Moves {
	// Random turns open and close the scramble, and the search joins them up.
	random := func() cubie.Turn { return cubie.Turn(rng.IntN(cubie.TurnCount)) }
	for {
		if closing := []cubie.Turn{random(), random()}; coord.Tidy(closing) {
			return cubie.Moves(3, reach(target, route{opening: []cubie.Turn{random()}, closing: closing, atLeast: shortestDisguise}))
		}
	}
}

// route is the goal of a search for the middle of a scramble.
type route struct {
	opening, closing []cubie.Turn
	atLeast          int
	whole            []cubie.Turn // once it is found
}

func (r *route) Limit() int {
	if r.whole != nil {
		return -1
	}
	return solve.GodsNumber
}

func (r *route) Found(middle []cubie.Turn) {
	if whole := slices.Concat(r.opening, middle, r.closing); len(whole) >= r.atLeast && coord.Tidy(whole) {
		r.whole = whole
	}
}

func reach(target cubie.Cube, r route) []cubie.Turn {
	opening, closing := cubie.Solved().Apply(r.opening...), cubie.Solved().Apply(r.closing...)
	search := twophase.BuiltIn().NewSearch(context.Background(), closing.Then(target.Inverse()).Then(opening), &r)
	defer search.Close()
	for round := 0; r.whole == nil; round++ {
		search.Round(round)
	}
	return r.whole
}
