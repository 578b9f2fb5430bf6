package play

import (
	"fmt"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/internal/attempt"
	"cubist/internal/event"
	"cubist/internal/records/timing"
	"cubist/model/solves"
)

// end ends a live attempt short of solved.
func (s *Screen) end(how attempt.Ending) tea.Cmd {
	if !s.inPlay.Live() {
		return nil
	}
	if s.typing.explains(len(s.inPlay.Moves)) {
		how = attempt.Typed
	}
	return s.change(func(now time.Time) cube.Moves { s.inPlay.End(how, now); return nil })
}

// record saves an attempt that has just ended, if it is ranked.
func (s *Screen) record() tea.Cmd {
	s.recallHelp()
	s.times = s.ownTimes()
	if s.inPlay.Help() == "" {
		s.report = s.solve().stages()
	}
	ranked, whyNot := s.inPlay.Ranked()
	if !ranked {
		s.unranked = whyNot
		return nil
	}
	s.inPlay.MarkRecorded()
	var save tea.Cmd
	s.outcome, save = solves.SaveKeyboard(s.app, event.Cube(s.size()), s.inPlay.Solve())
	return tea.Batch(save, s.readStats())
}

// ownTimes returns the times of the history's moves, if it is just the solve that was timed.
func (s *Screen) ownTimes() []time.Duration {
	if script := s.history().Script(); !slices.Equal(script.Moves[script.Setup:], s.inPlay.Made()) {
		return nil
	}
	return s.inPlay.Times()
}

func (s *Screen) readStats() tea.Cmd {
	if s.inPlay == nil {
		return nil
	}
	return solves.ReadKeyboardStats(s.app, event.Cube(s.size()))
}

// takeStats keeps a late answer for another size from replacing this one's.
func (s *Screen) takeStats(read solves.KeyboardStats) {
	if read.Event == event.Cube(s.size()) {
		s.stats = read
	}
}

// currentAverage is the note on the clock's pane.
func (s *Screen) currentAverage() string {
	if ao5 := s.stats.Stats.Summary.Current(timing.Ao5); s.stats.Event == event.Cube(s.size()) && ao5 != timing.None {
		return "ao5 " + ao5.String()
	}
	return ""
}

func (s *Screen) savedStatus() string {
	sum := s.outcome.Stats.Summary
	return s.outcome.Status(s.app.Theme, fmt.Sprintf("solve %d · best %s · ao5 %s · ao12 %s",
		sum.Solves(), sum.Best(), sum.Current(timing.Ao5), sum.Current(timing.Ao12)))
}
