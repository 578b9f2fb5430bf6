package ui

import (
	"context"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/scramble"
	"cubist/cube/solve"
)

// PrepareScramble returns a command that works out the next [App.Scramble] of a
// size ahead of time, or nil if that is under way.
func (a *App) PrepareScramble(size int) tea.Cmd {
	if a.scrambles[size] != nil {
		return nil
	}
	rng := a.Rand()
	next := sync.OnceValue(func() cube.Moves { return scramble.Random(size, rng) })
	a.scrambles[size] = next
	return func() tea.Msg { next(); return nil }
}

// Scramble returns a competition scramble. It is no command, since a turn typed
// next must come after it; prepare it, and it takes no time.
func (a *App) Scramble(size int) cube.Moves {
	a.PrepareScramble(size)
	next := a.scrambles[size]
	a.scrambles[size] = nil
	return next()
}

// Solve returns a command that finds a short solution and makes a message of it.
func (a *App) Solve(c cube.Cube, done func(cube.Moves, error) tea.Msg) tea.Cmd {
	ctx, solver := a.Context, a.Solver
	return func() tea.Msg {
		ctx, cancel := context.WithTimeout(ctx, time.Second)
		defer cancel()
		return done(solver.Solve(ctx, c, solve.Options{ShortestWithin: 12}))
	}
}
