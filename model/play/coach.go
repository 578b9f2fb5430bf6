package play

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"cubist/cube/method/coach"
	"cubist/internal/attempt"
	"cubist/view"
	"cubist/view/moveview"
)

// readSolve splits the solve that was timed here, or else the moves of the history.
func (s *Screen) readSolve() (coach.Report, error) {
	a := s.inPlay
	if a.Ending() == attempt.Finished && a.Phase == attempt.Stopped && a.Help() == "" {
		return coach.Read(a.Start(), a.Made(), a.Times())
	}
	moves := a.FromStart()
	if s.isReplay() && len(s.times) == len(moves) {
		return coach.Read(a.Start(), moves, s.times)
	}
	return coach.Read(a.Start(), moves, nil)
}

// stages returns the report that is worth showing unasked, if there is one.
func (s *Screen) stages() *coach.Report {
	const fewestTurns = 20 // a shorter solve has no stages to speak of
	if h := s.history(); s.size() != 3 || h.Turns(len(h.Script().Moves)) < fewestTurns {
		return nil
	}
	report, err := s.readSolve()
	if err != nil || !report.Solved || !report.Layered() {
		return nil
	}
	return &report
}

// turnsUpTo returns the move count at a place in the history. Where the coach has
// split it, the count is the coach's: two presses of a key in two stages are two moves.
func (s *Screen) turnsUpTo(place int) (turns int) {
	from := s.inPlay.StartPlace()
	if s.report == nil || from != s.history().Script().Setup || !slices.Equal(s.report.Moves, s.inPlay.FromStart()) {
		return s.history().Turns(place)
	}
	for _, split := range s.report.Splits {
		turns += s.report.Moves[split.From:max(split.From, min(split.To, place-from))].Turns()
	}
	return turns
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
	report, err := s.readSolve()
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
