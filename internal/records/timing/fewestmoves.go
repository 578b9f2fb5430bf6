package timing

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"cubist/cube"
	"cubist/cube/notation"
)

// The limits of a fewest-moves attempt.
const (
	FewestMovesTime = time.Hour
	MaxSolution     = 80 // with rotations
)

// copiedMoves is how many moves of the inverse scramble show that a solution was copied from it.
const copiedMoves = 4

// CheckSolution judges a fewest-moves solution, and returns the solve that it
// makes, with the solution as its comment.
func CheckSolution(scramble, solution string) (Solve, error) {
	mixed, err := notation.Parse(3, scramble)
	if err != nil || len(mixed) == 0 {
		return Solve{}, errors.New("there is no scramble to check the solution against")
	}
	moves, err := notation.Parse(3, solution)
	if err != nil {
		return Solve{}, err
	}
	if i := slices.IndexFunc(moves, cube.Move.IsSlice); i >= 0 {
		return Solve{}, fmt.Errorf("move %d, %s, is a slice: write it as two outer turns", i+1, moves[i])
	}
	turns := 0
	for _, move := range moves {
		if !move.IsRotation() {
			turns++
		}
	}
	switch {
	case len(moves) > MaxSolution:
		return Solve{}, fmt.Errorf("that is %d moves with its rotations, and the limit is %d", len(moves), MaxSolution)
	case turns == 0 || !cube.New(3).Apply(mixed...).Apply(moves...).Solved():
		return Solve{}, fmt.Errorf("the cube is not solved after %s", Count(turns, "move"))
	case min(len(moves), len(mixed)) >= copiedMoves && slices.Equal(moves[:copiedMoves], mixed.Inverse()[:copiedMoves]):
		return Solve{}, errors.New("that begins as the scramble backwards, which the rules do not allow")
	}
	return Solve{Time: time.Duration(turns) * time.Second, Scramble: scramble, Comment: moves.String()}, nil
}

// isMoveCount tells a count of moves, kept as seconds, from the time of a solve that was timed.
func isMoveCount(stored time.Duration) bool {
	return stored%time.Second == 0 && stored <= MaxSolution*time.Second
}

func parseMoveCount(text string) (Solve, error) {
	count, err := strconv.Atoi(strings.TrimSuffix(text, ".00"))
	if err != nil || count < 1 || count > MaxSolution {
		return Solve{}, fmt.Errorf("a result is a number of moves from 1 to %d, or DNF", MaxSolution)
	}
	return Solve{Time: time.Duration(count) * time.Second}, nil
}

// OnOneLine returns a pasted solution without its line ends, and the comments that they end.
func OnOneLine(solution string) string {
	if moves, err := notation.Parse(3, solution); err == nil {
		return moves.String()
	}
	return solution
}
