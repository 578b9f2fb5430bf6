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
	random := func() []cubie.Turn { return []cubie.Turn{cubie.Turn(rng.IntN(cubie.TurnCount))} }
	return reach(target, random(), random(), shortestDisguise)
}

// reach returns turns that make the target of a solved cube.
func reach(target cubie.Cube, opening, closing []cubie.Turn, atLeast int) cube.Moves {
	const quickRounds = 10
	var whole []cubie.Turn
	between := cubie.Solved().Apply(closing...).Then(target.Inverse()).Apply(opening...)
	twophase.BuiltIn().Short(context.Background(), between, twophase.Options{
		Limit: solve.GodsNumber, Rounds: quickRounds,
		Accept: func(middle []cubie.Turn) bool {
			turns := slices.Concat(opening, middle, closing)
			fits := len(turns) >= atLeast && coord.Canonicalize(turns)
			if fits {
				whole = turns
			}
			return fits
		},
	})
	return cubie.Moves(3, whole)
}
