package search

import (
	"context"
	"slices"
	"testing"
)

// Move m of the pancake puzzle flips the top m+2 of a stack.
type stack [7]uint8

const flips = len(stack{}) - 1

func flip(s stack, move int) (stack, bool) {
	slices.Reverse(s[:move+2])
	return s, true
}

// places is a coordinate: where the pancakes from low to high lie.
func places(low, high uint8) *Coordinate[stack] {
	return Enumerate(FirstMoves(flips), flip, func(s stack) stack {
		for i, pancake := range s {
			if pancake < low || pancake > high {
				s[i] = 9
			}
		}
		return s
	}, stack{0, 1, 2, 3, 4, 5, 6})
}

// OEIS A092113 counts the stacks of seven by the flips that they need.
var stacksByDistance = []int{1, 6, 30, 149, 543, 1357, 1903, 1016, 35}

func TestPruningTablesHoldThePublishedDistances(t *testing.T) {
	for _, table := range []*PruningTable{
		NewPruningTable(FirstMoves(flips), places(0, 6).MoveTable, 0),
		NewPairPruningTable(FirstMoves(flips), places(0, 2).MoveTable, places(3, 5).MoveTable, [2]int{}),
	} {
		if got := table.Counts(); !slices.Equal(got, stacksByDistance) {
			t.Errorf("got %v", got)
		}
	}
}

func pancakes() (p *Problem[uint8], small, large *Coordinate[stack]) {
	all := FirstMoves(flips)
	small, large = places(0, 2), places(3, 6)
	return &Problem[uint8]{
		Moves: all, After: Successors(flips, func(move int) int { return move }, func(_, _ int) bool { return false }),
		Coordinates: []*MoveTable{small.MoveTable, large.MoveTable},
		Pruning:     []*PruningTable{NewPruningTable(all, large.MoveTable, 0), NewPruningTable(all, small.MoveTable, 0)},
	}, small, large
}

func TestSolutionsAreShortest(t *testing.T) {
	p, small, large := pancakes()
	counts := make([]int, len(stacksByDistance))
	for _, s := range places(0, 6).Examples {
		solution := p.Solve([]int{small.Of(s), large.Of(s)}, 0)
		counts[len(solution)]++
		for _, move := range solution {
			s, _ = flip(s, int(move))
		}
		if !slices.IsSorted(s[:]) {
			t.Fatalf("%v leaves %v", solution, s)
		}
	}
	if !slices.Equal(counts, stacksByDistance) {
		t.Errorf("got %v", counts)
	}
}

func TestEndsAtGoal(t *testing.T) {
	p, small, large := pancakes()
	s := stack{1, 0, 2, 3, 4, 5, 6}
	passing := func() (count int) {
		p.Solutions(t.Context(), []int{small.Of(s), large.Of(s)}, 7, func(moves []uint8) bool {
			if moves[0] == 0 {
				count++
			}
			return true
		})
		return count
	}
	before := passing()
	p.EndsAtGoal = true
	if after := passing(); before == 0 || after != 0 {
		t.Errorf("%d and then %d solutions pass through the goal", before, after)
	}
}

func TestBlockedMovesAreNeverMade(t *testing.T) {
	line := Enumerate(FirstMoves(2), func(at, move int) (int, bool) {
		at += 2*move - 1
		return at, 0 <= at && at < 5
	}, func(at int) int { return at }, 0)
	p := Problem[uint8]{Moves: 3, After: []MoveSet{3, 3}, Coordinates: []*MoveTable{line.MoveTable}, Pruning: []*PruningTable{NewPruningTable(3, line.MoveTable, 0)}}
	walks := 0
	p.Solutions(t.Context(), []int{0}, 8, func([]uint8) bool { walks++; return true })
	if walks != 14 || line.Of(7) != Blocked { // the fourth Catalan number
		t.Errorf("got %d walks", walks)
	}
}

func TestContextStopsASearch(t *testing.T) {
	p, _, _ := pancakes()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if p.Solutions(ctx, []int{0, 0}, 40, func([]uint8) bool { return true }) {
		t.Error("the search claims to be complete")
	}
}
