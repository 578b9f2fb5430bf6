package timer

import (
	"cmp"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/plain"
	"cubist/internal/records/timing"
	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/model/solves"
	"cubist/model/widget"
)

// hour is a fewest-moves attempt: the countdown, and the solution so far.
type hour struct {
	began    time.Time
	solution *widget.Field
	leaving  bool // whether the last key asked to give up
}

type hourTick struct{ of *hour }

func (s *Screen) beginHour() tea.Cmd {
	if s.attempted == "" {
		s.app.Say("The scramble is not ready yet.")
		return nil
	}
	s.app.Keys.IgnoreUntilReleased()
	s.hour = &hour{began: s.app.Now(), solution: widget.NewField(s.app, "")}
	return s.tickHour(hourTick{s.hour})
}

func (s *Screen) timeLeft() time.Duration {
	return max(0, timing.FewestMovesTime-timing.Elapsed(s.hour.began, s.app.Now()))
}

// tickHour redraws once a second, and at the end takes the solution as it stands.
func (s *Screen) tickHour(tick hourTick) tea.Cmd {
	if tick.of != s.hour {
		return nil
	}
	if left := s.timeLeft(); left > 0 {
		return s.app.After((left-1)%time.Second+1, tick)
	}
	s.app.Say("The hour is over.")
	solve, err := s.judge()
	if err != nil {
		return s.abandonHour("out of time")
	}
	return s.endHour(solve)
}

func (s *Screen) judge() (timing.Solve, error) {
	return timing.CheckSolution(s.attempted, s.hour.solution.Text())
}

func (s *Screen) handIn() tea.Cmd {
	solve, err := s.judge()
	if err != nil {
		s.app.Fail(err)
		return nil
	}
	return s.endHour(solve)
}

func (s *Screen) endHour(solve timing.Solve) tea.Cmd {
	solve.Date, s.hour = s.hour.began, nil
	return s.save(solve)
}

// abandonHour saves a DNF, with whatever was written.
func (s *Screen) abandonHour(why string) tea.Cmd {
	if s.hour == nil {
		return nil
	}
	comment := strings.TrimSuffix(why+": "+strings.TrimSpace(s.hour.solution.Text()), ": ")
	return s.endHour(timing.Solve{Penalty: timing.DidNotFinish, Comment: comment})
}

// unlessHelped makes a DNF of a fewest-moves result, if cubist has shown moves for its scramble.
func (s *Screen) unlessHelped(solve timing.Solve) timing.Solve {
	scrambled, ok := solves.ScrambledCube(3, s.attempted)
	if s.scoring() != timing.ByMoves || !ok || solve.Time == 0 || !s.app.HadHelp(scrambled) {
		return solve
	}
	s.app.Say(s.app.Theme.Warn("You have had help with this scramble, so it is a DNF."))
	return timing.Solve{Date: solve.Date, Penalty: timing.DidNotFinish, Comment: "with help: " + cmp.Or(solve.Comment, timing.ByMoves.Text(solve))}
}

func (s *Screen) giveUpHour() tea.Cmd {
	if s.hour.leaving {
		return s.abandonHour("given up")
	}
	s.hour.leaving = true
	return nil
}

func (s *Screen) hourControls() screen.Controls {
	t, h := s.app.Theme, s.hour
	status := t.Dim("Write outer turns and rotations. What stands here at the end is handed in.")
	switch solve, err := s.judge(); {
	case h.leaving:
		status = t.Warn(s.app.Key(keymap.Back) + " again gives up, with a DNF.")
	case err == nil:
		status = t.Good("That solves it in " + timing.ByMoves.Text(solve) + " moves.")
	case h.solution.Text() != "":
		status = t.Dim("So far: " + plain.Line(err.Error()))
	}
	return screen.Controls{
		Bindings: []screen.Binding{
			{Action: keymap.Accept, Do: s.handIn, Label: "hand in"},
			{Action: keymap.Back, Do: s.giveUpHour, Label: "give up", Once: true},
		},
		Type: func(key tea.KeyPressMsg) tea.Cmd {
			h.leaving = false
			return h.solution.Type(key)
		},
		Paste:  func(text string) tea.Cmd { return h.solution.Paste(timing.OnOneLine(text)) },
		Status: status,
	}
}
