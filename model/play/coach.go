package play

import (
	"time"

	"cubist/cube"
	"cubist/cube/method/coach"
	"cubist/view"
)

// reviewSolve splits the solve just made, if it was the player's own and went
// layer by layer.
func (s *Screen) reviewSolve() *coach.Report {
	if s.helped || !s.cube().Solved() {
		return nil
	}
	moves, times := make(cube.Moves, len(s.clock.Moves)), make([]time.Duration, len(s.clock.Moves))
	for i, timed := range s.clock.Moves {
		moves[i], times[i] = timed.Move, timed.At
	}
	const fewestTurns = 20 // a shorter solve has no stages to speak of
	report, ok := coach.Review(s.cube().Apply(moves.Inverse()...), moves, times)
	if !ok || !report.Layered() || s.clock.Turns() < fewestTurns {
		return nil
	}
	return &report
}

// coachPane shows where the time went.
func (s *Screen) coachPane(width, room int) view.Block {
	body := s.colours().Splits(*s.review, width-view.TextMargin)
	return s.app.Theme.TextPane("Coach", "", body, width, paneHeight(body, room))
}
