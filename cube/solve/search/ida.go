package search

import (
	"context"
	"slices"
)

// Problem is a goal and the moves that may reach it. A position is a value for each
// coordinate, and is at the goal when every pruning table says 0. M is the type in
// which solutions are written.
type Problem[M ~uint8] struct {
	Moves MoveSet
	// After holds the moves worth trying after each move, as [Successors] makes them.
	After       []MoveSet
	Coordinates []*MoveTable
	// Pruning holds tables of those coordinates, the one that prunes most first.
	Pruning []*PruningTable
	// EndsAtGoal leaves out the solutions that pass through the goal on their way.
	EndsAtGoal bool
}

// LowerBound returns a length that no solution is shorter than, or [Unreachable].
func (p *Problem[M]) LowerBound(position []int) (bound int) {
	for _, table := range p.Pruning {
		first, second := p.columns(table)
		value := 0
		if table.second != nil {
			value = position[second]
		}
		bound = max(bound, table.Distance(position[first], value))
	}
	return bound
}

// columns returns where a table's coordinates stand in a position. A missing second
// one is the column after the last.
func (p *Problem[M]) columns(table *PruningTable) (first, second int) {
	first, second = slices.Index(p.Coordinates, table.first), len(p.Coordinates)
	if table.second != nil {
		second = slices.Index(p.Coordinates, table.second)
	}
	return first, second
}

// Solve returns a shortest solution among those of at least the given length. There
// must be one.
func (p *Problem[M]) Solve(position []int, atLeast int) (solution []M) {
	keep := func(moves []M) bool {
		solution = moves
		return false
	}
	for length := max(atLeast, p.LowerBound(position)); p.Solutions(context.Background(), position, length, keep); {
		length++
	}
	return solution
}

// Solutions calls found with each solution of exactly the given length, in the order
// of the moves' numbers. The slice is reused. It reports false if it was stopped,
// by the context or by found returning false.
func (p *Problem[M]) Solutions(ctx context.Context, position []int, length int, found func([]M) bool) bool {
	return p.SolutionsStartingWith(ctx, p.Moves, position, length, found)
}

// SolutionsStartingWith is [Problem.Solutions] for those whose first move is in a set.
func (p *Problem[M]) SolutionsStartingWith(ctx context.Context, first MoveSet, position []int, length int, found func([]M) bool) bool {
	switch bound := p.LowerBound(position); {
	case bound > length, bound == 0 && length > 0 && p.EndsAtGoal:
		return true
	case length == 0:
		return found([]M{})
	}
	w := walk[M]{Problem: p, ctx: ctx, found: found, path: make([]M, length)}
	w.rows = make([][]int32, (length+1)*(len(p.Coordinates)+1))
	for _, table := range p.Pruning {
		first, second := p.columns(table)
		w.bounds = append(w.bounds, bound{first, second, table.width, table.distances})
	}
	zeros := make([]int32, MaxMoves)
	for togo := range length + 1 {
		w.rowsAt(togo)[len(p.Coordinates)] = zeros
	}
	for i, coordinate := range p.Coordinates {
		w.rowsAt(length)[i] = coordinate.Row(position[i])
	}
	return w.descend(length, first&p.Moves)
}

// walk is one depth-first pass of IDA*.
type walk[M ~uint8] struct {
	*Problem[M]
	ctx    context.Context
	found  func([]M) bool
	bounds []bound
	rows   [][]int32 // for each number of moves to go, each coordinate's row of its move table
	path   []M
	nodes  uint
}

type bound struct {
	first, second, width int
	distances            []uint8
}

func (w *walk[M]) rowsAt(togo int) [][]int32 {
	count := len(w.Coordinates) + 1
	return w.rows[togo*count:][:count]
}

func (w *walk[M]) descend(togo int, moves MoveSet) bool {
	const nodesBetweenChecks = 4096
	w.nodes++
	if w.nodes%nodesBetweenChecks == 0 && w.ctx.Err() != nil {
		return false
	}
	rows, unsolved := w.rowsAt(togo), MoveSet(0)
	for i := 0; i < len(w.bounds) && moves != 0; i++ {
		b := &w.bounds[i]
		firsts, seconds := rows[b.first], rows[b.second]
		for rest := moves; rest != 0; rest = rest.Rest() {
			move, distance := rest.First(), Unreachable
			if firsts[move]|seconds[move] >= 0 {
				distance = int(b.distances[int(firsts[move])*b.width+int(seconds[move])])
			}
			// Without a branch, the look-ups of all the moves are under way at once.
			moves &^= MoveSet(uint64(togo-1-distance)>>63) << move
			unsolved |= MoveSet(uint64(-distance)>>63) << move
		}
	}
	if w.EndsAtGoal && togo > 1 {
		moves &= unsolved
	}
	for ; moves != 0; moves = moves.Rest() {
		if !w.try(togo, moves.First()) {
			return false
		}
	}
	return true
}

func (w *walk[M]) try(togo, move int) bool {
	rows, next := w.rowsAt(togo), w.rowsAt(togo-1)
	for i, coordinate := range w.Coordinates {
		if rows[i][move] == Blocked {
			return true
		}
		next[i] = coordinate.Row(int(rows[i][move]))
	}
	w.path[len(w.path)-togo] = M(move)
	if togo == 1 {
		return w.found(w.path)
	}
	return w.descend(togo-1, w.Moves&w.After[move])
}
