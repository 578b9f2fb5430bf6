package screen

import (
	"context"
	"math"
	"sync/atomic"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/solve"
)

// Search is the solver at work on a cube.
type Search struct {
	Of   cube.Cube
	Stop context.CancelFunc

	tables atomic.Uint64 // the bits of the share that is made
}

// Solution is the solver's answer. It is stale unless its search is the one that a screen waits for.
type Solution struct {
	Search *Search
	Phases []solve.Phase
	Err    error
}

// Moves returns the moves of all phases.
func (s Solution) Moves() (moves cube.Moves) {
	for _, phase := range s.Phases {
		moves = append(moves, phase.Moves...)
	}
	return moves
}

// StartSearch returns a search for a short solution, and the command that makes it.
func (a *App) StartSearch(c cube.Cube) (*Search, tea.Cmd) {
	ctx, stop := context.WithCancel(a.Context)
	search, solver := &Search{Of: c, Stop: stop}, a.Solver
	return search, func() tea.Msg {
		defer stop()
		progress := func(done float64) { search.tables.Store(math.Float64bits(done)) }
		phases, err := solver.SolveInPhases(ctx, c, solve.Options{ShortestWithin: 12, Progress: progress})
		return Solution{search, phases, err}
	}
}

// MakingTables reports whether the search is making the tables that it needs first, and how far it is.
func (s *Search) MakingTables() (done float64, making bool) {
	done = math.Float64frombits(s.tables.Load())
	return done, 0 < done && done < 1
}
