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
	// Random turns open and close the scramble, and the search joins them up. For a
	// cube as near to a domino as a PLL, some searches meet countless first phases
	// that lead nowhere, so it pays to start again with other turns.
	const firstBudget = 5000
	const firstRound = 7
	random := func() []cubie.Turn {
		return []cubie.Turn{cubie.NewTurn(cube.Faces[rng.IntN(len(cube.Faces))], 1+2*rng.IntN(2))}
	}
	for budget := firstBudget; ; budget += budget / 4 {
		goal := &disguise{opening: random(), closing: random()}
		search := twophase.BuiltIn().NewSearch(context.Background(), between(target, goal.opening, goal.closing), goal)
		search.Allow(budget)
		for round := firstRound; goal.whole == nil && !search.Spent(); round++ {
			search.Round(round)
		}
		search.Close()
		if goal.whole != nil {
			return cubie.Moves(3, goal.whole)
		}
	}
}

// disguise is the goal of any solution that is long enough, and cancels with
// neither the turns before it nor those after.
type disguise struct{ opening, closing, whole []cubie.Turn }

func (d *disguise) Limit() int {
	if d.whole != nil {
		return -1
	}
	return solve.GodsNumber
}

func (d *disguise) Found(middle []cubie.Turn) {
	if turns := slices.Concat(d.opening, middle, d.closing); d.whole == nil && len(turns) >= shortestDisguise && coord.Canonicalize(turns) {
		d.whole = turns
	}
}

// between returns the cube whose solutions reach the target, when they stand
// between the given turns.
func between(target cubie.Cube, opening, closing []cubie.Turn) cubie.Cube {
	return cubie.Solved().Apply(closing...).Then(target.Inverse()).Apply(opening...)
}

// reach returns few turns that make the target of a solved cube. Unless it is nil,
// accept judges those between the opening and the closing.
func reach(target cubie.Cube, opening, closing []cubie.Turn, accept func([]cubie.Turn) bool) cube.Moves {
	const quickRounds = 10
	middle, _ := twophase.BuiltIn().Short(context.Background(), between(target, opening, closing),
		twophase.Options{Limit: solve.GodsNumber, Rounds: quickRounds, Accept: accept})
	coord.Canonicalize(middle)
	return cubie.Moves(3, slices.Concat(opening, middle, closing))
}
