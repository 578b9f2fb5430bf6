package play

import (
	"fmt"
	"time"

	"cubist/cube"
	"cubist/cube/method/coach"
	"cubist/internal/timing"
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
	if !ok || !report.Layered() || s.clock.Turns < fewestTurns {
		return nil
	}
	return &report
}

// coachPane shows where the time went.
func (s *Screen) coachPane(width, room int) view.Block {
	t, inner := s.app.Theme, width-view.TextMargin
	lines := []string{t.Dim("        time think  mv")}
	for _, split := range s.review.Splits {
		line := fmt.Sprintf("%-6s %5s %5s %3d", split.Stage, timing.Format(split.Time()), timing.Format(split.Thinking), split.Moves)
		if inner >= len(line)+8 {
			line += " " + t.Comment(split.Case.Name())
		}
		lines = append(lines, line)
	}
	shortest := s.review.ShortestCross
	body := view.Stack(view.Text(inner, lines...), view.Wrap(inner, t.Dim(fmt.Sprintf("Cross in %d: ", shortest.Count().HTM))+shortest.String()))
	return t.TextPane("Coach", s.colours().Scheme[s.review.Colour].Name+" cross", body, width, paneHeight(body, room))
}
