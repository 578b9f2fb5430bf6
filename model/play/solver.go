package play

import (
	"errors"
	"fmt"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/cube/solve"
)

// solution is the solver's answer for a cube.
type solution struct {
	of    cube.Cube
	moves cube.Moves
	whole bool // whether all of it was asked for, or only the next move
	err   error
}

// askSolver returns the action that asks for the whole solution or its next move.
func (s *Screen) askSolver(whole bool) func() tea.Cmd {
	return func() tea.Cmd {
		c := s.cube()
		switch {
		case c.Solved():
			s.sayNothingToSolve()
			return nil
		case s.shortestKnown() != nil:
			return s.takeSolution(solution{c, s.shortestKnown(), whole, nil})
		case len(s.plan) > 0:
			return s.takeSolution(solution{c, s.plan, whole, nil})
		}
		if whole {
			s.stepsAhead = new(int)
		}
		return s.app.Solve(c, func(moves cube.Moves, err error) tea.Msg { return solution{c, moves, whole, err} })
	}
}

func (s *Screen) sayNothingToSolve() {
	s.app.Say("There is nothing to solve: " + s.app.Keys.Show(scrambleKey) + " scrambles the cube.")
}

func (s *Screen) takeSolution(answer solution) tea.Cmd {
	ahead := s.stepsAhead
	if s.stepsAhead = nil; answer.of != s.cube() {
		return nil // the player has moved on
	}
	remark := "the solver"
	if s.size() > 3 {
		remark = "retraced"
	}
	if errors.Is(answer.err, solve.ErrNoSolver) && s.history.Origin().Solved() {
		answer.moves, answer.err = s.history.Script().Moves[:s.history.Made()].Inverse().Simplify(), nil
		s.app.Say(fmt.Sprintf("There is no solver above the 3x3, but you can retrace the moves made: %s.", countMoves(len(answer.moves))))
	}
	if answer.err != nil {
		s.app.Fail(answer.err)
		return nil
	}
	s.tell("it had the solver's help")
	s.hint, s.watching, s.top = nil, nil, nil
	if !answer.whole {
		s.plan, s.stepping = answer.moves, false
		return nil
	}
	s.plan, s.stepping = nil, true
	s.history.Queue(notation.Script{Moves: answer.moves, Comments: []notation.Comment{{After: len(answer.moves), Text: remark}}})
	if ahead != nil {
		return tea.Batch(s.keepSoon(), s.stepper(*ahead)())
	}
	return s.keepSoon()
}

// followPlan keeps showing the next move for as long as the player takes it.
func (s *Screen) followPlan(moves cube.Moves) {
	if s.plan == nil {
		return
	}
	if s.plan, _ = s.plan.Remaining(moves); len(s.plan) == 0 {
		s.plan = nil
	}
}
