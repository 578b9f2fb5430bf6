package play

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/method/coach"
	"cubist/internal/attempt"
	"cubist/view"
	"cubist/view/moveview"
)

// madeSolve is moves for the coach to read, with their times if they have any.
type madeSolve struct {
	start cube.Cube
	moves cube.Moves
	times []time.Duration
}

// solve returns the solve that was timed here, or else the moves of the history.
func (s *Screen) solve() madeSolve {
	a := s.inPlay
	if a.Ending() == attempt.Finished && a.Phase == attempt.Stopped && a.Help() == "" {
		return madeSolve{a.Start(), a.Made(), a.Times()}
	}
	solve := madeSolve{start: a.Start(), moves: slices.Clone(a.FromStart())}
	if s.isReplay() && len(s.times) == len(solve.moves) {
		solve.times = s.times
	}
	return solve
}

// stages returns the report that is worth showing unasked, if there is one.
func (m madeSolve) stages() *coach.Report {
	const fewestTurns = 20 // a shorter solve has no stages to speak of
	if m.moves.Turns() < fewestTurns || !m.start.Apply(m.moves...).Solved() {
		return nil
	}
	report, solved := coach.Review(m.start, m.moves, m.times)
	if !solved || !report.Layered() {
		return nil
	}
	return &report
}

// stagesRead is the report on a cube that was kept.
type stagesRead struct {
	of     *attempt.Attempt
	report *coach.Report
}

// readStages works in the background, since the coach's first reading would hold up the first frame.
func (s *Screen) readStages() tea.Cmd {
	of, solve := s.inPlay, s.solve()
	return func() tea.Msg { return stagesRead{of, solve.stages()} }
}

func (s *Screen) takeStages(read stagesRead) {
	if read.of == s.inPlay && read.report != nil && slices.Equal(read.report.Moves, s.solve().moves) {
		s.report = read.report
	}
}

// turnsUpTo returns the move count at a place in the history, which is the coach's where that has split it.
func (s *Screen) turnsUpTo(place int) int {
	from := s.inPlay.StartPlace()
	if s.report == nil || from != s.history().Script().Setup || !slices.Equal(s.report.Moves, s.inPlay.FromStart()) {
		return s.history().Turns(place)
	}
	return s.report.TurnsUpTo(place - from)
}

// stageAt names the stage that follows so many of the solve's moves.
func (s *Screen) stageAt(made int) string {
	if s.report == nil {
		return ""
	}
	for _, split := range s.report.Splits {
		if made < split.To {
			return split.Name
		}
	}
	return ""
}

func (s *Screen) openReview() tea.Cmd {
	solve := s.solve()
	report, err := coach.Read(solve.start, solve.moves, solve.times)
	switch {
	case s.size() != 3:
		s.app.Say("Reviews are for the 3x3.")
	case s.inPlay.Start().Solved() || err == nil && len(report.Moves) == 0:
		s.app.Say("There is no solve to review. Make one, or paste one with its scramble on a line that starts with “Scramble:”.")
	case err != nil:
		s.app.Fail(err)
	default:
		s.player.Pause()
		return tea.Batch(s.helped(attempt.SeenSolution), openReview(s, report))
	}
	return nil
}

// coachPane shows where the time went.
func (s *Screen) coachPane(width, room int) view.Block {
	body := moveview.Splits(s.colours(), *s.report, width-view.TextMargin)
	return s.app.Theme.TextPane("Coach", s.app.Key(reviewKey)+" more", body, width, paneHeight(body, room))
}
