package screen

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/solve"
)

// Solve returns a command that finds a short solution and makes a message of it.
func (a *App) Solve(c cube.Cube, done func(cube.Moves, error) tea.Msg) tea.Cmd {
	ctx, solver := a.Context, a.Solver
	return func() tea.Msg {
		ctx, cancel := context.WithTimeout(ctx, time.Second)
		defer cancel()
		return done(solver.Solve(ctx, c, solve.Options{ShortestWithin: 12}))
	}
}
