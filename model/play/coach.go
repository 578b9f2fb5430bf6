package play

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/method/coach"
	"cubist/view"
)

// reviewSolve splits the solve just made, if it was the player's own.
func (s *Screen) reviewSolve() *coach.Report {
	if s.kept.Help() != "" {
		return nil
	}
	return review(s.kept.Start(), s.kept.Made(), s.kept.Times())
}

// reviewHistory splits a solve that was pasted or is replayed.
func (s *Screen) reviewHistory() *coach.Report {
	script := s.history().Script()
	if !s.isReplay() {
		return nil
	}
	return review(s.kept.Start(), script.Moves[script.Setup:], s.times)
}

func review(start cube.Cube, moves cube.Moves, times []time.Duration) *coach.Report {
	const fewestTurns = 20 // a shorter solve has no stages to speak of
	if moves.Turns() < fewestTurns {
		return nil
	}
	report, ok := coach.Review(start, moves, times)
	if !ok || !report.Layered() {
		return nil
	}
	return &report
}

func (s *Screen) stageAt(made int) string { return "" }

// coachPane shows where the time went.
func (s *Screen) coachPane(width, room int) view.Block {
	body := s.colours().Splits(*s.review, width-view.TextMargin)
	return s.app.Theme.TextPane("Coach", "", body, width, paneHeight(body, room))
}

func (s *Screen) openReview() tea.Cmd { return nil }
