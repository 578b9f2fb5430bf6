package play

import (
	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/internal/attempt"
	"cubist/model/hint"
	"cubist/view"
)

func (s *Screen) startHint(level hint.Level) error {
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
	s.closeFind()
	s.stepping, s.plan = false, nil
	help := s.helped(attempt.Hint)
	goal, moves := s.hint.Guide.Step().Goal, s.hint.More()
	s.lookAtHint()
	if len(moves) == 0 {
		return help
	}
	script := notation.Script{Moves: moves, Comments: []notation.Comment{{After: len(moves), Text: goal}}}
	return tea.Batch(help, s.show(script, attempt.Hint), s.watch())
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
	s.lookAtHint()
}

// lookAtHint turns the camera to the piece that a hint names, and back once there is none.
func (s *Screen) lookAtHint() {
	if s.hint == nil {
		s.pane.LookAt(s.size())
	} else {
		s.pane.LookAt(s.size(), s.hint.Sights()...)
	}
}

func (s *Screen) tellLess() {
	if s.hint != nil {
		s.hint.Less()
		s.lookAtHint()
	}
}

func (s *Screen) changeMethod() {
	s.method = s.method.Next()
	s.app.Say("Hints follow the " + s.method.String() + " method.")
	if s.hint != nil {
		_ = s.startHint(hint.GoalHint) // the same cube was accepted before
	}
}

func (s *Screen) hintPane(width, height int) view.Block {
	text := s.hint.Text(s.app, width-view.TextMargin, height-view.BorderSize)
	return s.app.Theme.TextPane("Hint", s.method.String(), text, width, paneHeight(text, height))
}
