package play

import (
	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/cube/solve"
	"cubist/internal/attempt"
	"cubist/model/screen"
)

// solving is a question that the solver has yet to answer.
type solving struct {
	*screen.Search
	whole      bool // whether all of the solution was asked for, or only the next move
	stepsAhead int  // asked for meanwhile
}

// askSolver returns the action that asks for the whole solution or its next move.
func (s *Screen) askSolver(whole bool) func() tea.Cmd {
	return func() tea.Cmd {
		if s.cube().Solved() {
			s.sayNothingToSolve()
			return nil
		}
		s.stopSolving()
		for _, known := range []cube.Moves{s.shortestKnown(), s.plan} {
			if len(known) > 0 {
				return s.showSolution(screen.Solution{Phases: []solve.Phase{{Moves: known}}}, whole)
			}
		}
		search, cmd := s.app.StartSearch(s.cube())
		s.solving = &solving{Search: search, whole: whole}
		return cmd
	}
}

func (s *Screen) stopSolving() {
	if s.solving != nil {
		s.solving.Stop()
		s.solving = nil
	}
}

func (s *Screen) sayNothingToSolve() {
	s.app.Say("There is nothing to solve: " + s.app.Key(scrambleKey) + " scrambles the cube.")
}

func (s *Screen) takeSolution(answer screen.Solution) tea.Cmd {
	question := s.solving
	if question == nil || answer.Search != question.Search {
		return nil
	}
	s.solving = nil
	switch {
	case question.Of != s.cube():
		return nil // the player has moved on
	case answer.Err != nil:
		s.app.Fail(answer.Err)
		return nil
	}
	return tea.Batch(s.showSolution(answer, question.whole), s.play(question.stepsAhead))
}

func (s *Screen) showSolution(answer screen.Solution, whole bool) tea.Cmd {
	s.player.Pause()
	s.hint, s.plan = nil, nil
	help := s.helped(attempt.Solver)
	if !whole {
		s.plan, s.stepping = answer.Moves(), false
		return help
	}
	var script notation.Script
	for _, phase := range answer.Phases {
		script.Moves = append(script.Moves, phase.Moves...)
		script.Comments = append(script.Comments, notation.Comment{After: len(script.Moves), Text: phase.Name})
	}
	if len(answer.Phases) == 1 {
		script.Comments[0].Text = "the solver"
	}
	return tea.Batch(help, s.show(script, attempt.Solver))
}

// followPlan keeps showing the next move for as long as the player takes it.
func (s *Screen) followPlan(moves cube.Moves) {
	if s.plan == nil {
		return
	}
	s.plan, _ = s.plan.Remaining(moves)
	if len(s.plan) == 0 {
		s.plan = nil
	}
}
