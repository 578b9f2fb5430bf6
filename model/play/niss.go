package play

import (
	"errors"
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/internal/attempt"
	"cubist/model/screen"
	"cubist/view"
)

func (s *Screen) switchSide() tea.Cmd { return s.changeSides(s.inPlay.Switch) }

func (s *Screen) makeOnOtherSide(moves cube.Moves) tea.Cmd {
	return s.changeSides(func(now time.Time) error { return s.inPlay.MakeOnOtherSide(moves, now) })
}

func (s *Screen) changeSides(do func(now time.Time) error) tea.Cmd {
	return s.change(func(now time.Time) cube.Moves {
		switch err := do(now); {
		case errors.Is(err, attempt.ErrRunning):
			s.app.Say(s.howToGiveUp() + " Then you can switch to the inverse.")
		case err != nil:
			s.app.Fail(err)
		default:
			s.forgetCube(s.own)
			_, s.stepping = s.history().Next()
		}
		return nil
	})
}

func (s *Screen) usesNISS() bool {
	uses, _ := s.inPlay.UsesNISS()
	return uses
}

func (s *Screen) sideNote() string {
	_, onInverse := s.inPlay.UsesNISS()
	return screen.LabelIf(onInverse, "on the inverse")
}

// fewestMovesText is what is copied of an attempt that has used the inverse.
func (s *Screen) fewestMovesText() string {
	solution := s.inPlay.PlainSolution()
	return fmt.Sprintf("%s // scramble\n%s // %s", s.inPlay.Scramble(), solution, countMoves(solution.Count().HTM))
}

// solutionPane stands in for the clock in fewest moves.
func (s *Screen) solutionPane(width, height int) view.Block {
	const longest = 160 // twice what the rules allow
	t, solution := s.app.Theme, s.inPlay.PlainSolution()
	title, text := "So far", solution[:min(len(solution), longest)].String()
	if s.cube().Solved() {
		title, text = "Solution", t.Good(text)
	}
	if len(solution) == 0 {
		text = t.Dim("Your moves on both sides will be joined here.")
	}
	body := view.Wrap(width-view.TextMargin, text)
	return t.TextPane(title, countMoves(solution.Count().HTM), body, width, min(body.Height()+view.BorderSize, height/2))
}
