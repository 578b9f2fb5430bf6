package play

import (
	"errors"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/method"
	"cubist/cube/notation"
	"cubist/model/hint"
)

var methodNames = [...]string{method.Beginner: "beginner", method.CFOP: "CFOP", method.TwoLook: "two-look CFOP"}

func (s *Screen) startHint(level hint.HintLevel) error {
	if s.size() != 3 {
		return errors.New("hints are for the 3x3")
	}
	tutor := hint.TutorFor(s.colours())
	tutor.Method = s.method
	guide, err := tutor.Guide(s.cube())
	if err == nil {
		s.hint = &hint.Hint{Guide: guide, Level: level}
	}
	return err
}

func (s *Screen) askHint() tea.Cmd {
	if s.cube().Solved() {
		s.sayNothingToSolve()
		return nil
	}
	if s.hint == nil {
		if err := s.startHint(hint.NoHint); err != nil {
			s.app.Fail(err)
			return nil
		}
	}
	s.tell("it had a hint")
	s.stepping, s.plan = false, nil
	goal, moves := s.hint.Guide.Step().Goal, s.hint.More()
	if len(moves) == 0 {
		return nil
	}
	s.history.Queue(notation.Script{Moves: moves, Comments: []notation.Comment{{After: len(moves), Text: goal}}})
	return s.watch(nil, len(s.history.Script().Moves))
}

func (s *Screen) followHint(moves cube.Moves) {
	const farthestFollowed = 100 // past this, planning afresh is quicker and makes more sense
	switch {
	case s.hint == nil:
	case s.cube().Solved() || len(moves) > farthestFollowed:
		s.hint = nil
	default:
		s.hint.Follow(moves...)
	}
}

func (s *Screen) changeMethod() {
	s.method = (s.method + 1) % method.Method(len(methodNames))
	s.app.Say("Hints follow the " + methodNames[s.method] + " method.")
	if s.hint != nil {
		_ = s.startHint(hint.GoalHint) // the same cube was accepted before
	}
}
