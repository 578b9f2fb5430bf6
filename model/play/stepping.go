package play

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/plain"
	"cubist/view"
)

// everyMove is more moves than any history holds.
const everyMove = 1 << 30

// stepper returns the action that undoes or redoes so many moves.
func (s *Screen) stepper(by int) func() tea.Cmd {
	return func() tea.Cmd {
		if s.watching = nil; s.stepsAhead != nil && by > 0 {
			*s.stepsAhead += by
			return nil
		}
		script, made := s.history.Script(), s.history.Made()
		to := max(script.Setup, min(made+by, len(script.Moves)))
		switch {
		case to == made:
		case s.clock.Live() && to < s.armedAt:
			s.attempt = attempt{} // pasted moves are being read, not solved
		case by == 1 && !s.stepping:
			s.timeMove(script.Moves[made])
		case by < 0:
			for _, m := range script.Moves[to:made].Inverse() {
				s.timeMove(m)
			}
		default:
			s.assist("moves were played for you")
		}
		return s.seek(to)
	}
}

// watching is the history playing by itself.
type watching struct {
	until int
	times []time.Duration // when each move after the scramble is due, in a replay
	began time.Time
}

// watchDue is the time for a watching's next move.
type watchDue struct{ of *watching }

func (s *Screen) toggleWatching() tea.Cmd {
	if s.watching != nil {
		s.watching = nil
		return nil
	}
	script := s.history.Script()
	if len(script.Moves) == script.Setup {
		s.app.Say("There is nothing to watch yet. Paste some moves, or press " + s.app.Keys.Show(patternsKey) + " for a pattern.")
		return nil
	}
	var rewind tea.Cmd
	if s.history.Made() == len(script.Moves) {
		rewind = s.stepper(-everyMove)()
	}
	return tea.Batch(rewind, s.watch(nil, len(script.Moves)))
}

func (s *Screen) watch(times []time.Duration, until int) tea.Cmd {
	const lookFirst = 400 * time.Millisecond
	s.assist("moves were played for you")
	s.stepping, s.watching = true, &watching{until, times, s.app.Now().Add(lookFirst)}
	return s.app.After(lookFirst, watchDue{s.watching})
}

func (s *Screen) watchOn(due watchDue) tea.Cmd {
	const pause = 250 * time.Millisecond // between one layer stopping and the next starting
	w := s.watching
	if w != due.of {
		return nil
	}
	cmd := s.seek(s.history.Made() + 1)
	if s.history.Made() >= w.until {
		s.watching = nil
		return cmd
	}
	wait := s.app.Settings.Animation() + pause
	if next := s.history.Made() - s.history.Script().Setup; next < len(w.times) {
		wait = w.began.Add(w.times[next]).Sub(s.app.Now())
	}
	return tea.Batch(cmd, s.app.After(wait, due))
}

func (s *Screen) historyView() *view.History {
	return &view.History{Script: s.history.Script(), Made: s.history.Made(), Top: s.top}
}

func (s *Screen) scroll(rows int) {
	top := s.historyView().Scrolled(rows, s.pane.width, s.pane.height)
	s.top = &top
}

func (s *Screen) copyHistory() tea.Cmd {
	return s.copyOut("The history", s.history.Script().String())
}

func (s *Screen) copyLink() tea.Cmd {
	return s.copyOut("A Twizzle link", s.history.Script().Link(s.size()))
}

func (s *Screen) copyOut(what, text string) tea.Cmd {
	if len(s.history.Script().Moves) == 0 {
		s.app.Say("There are no moves to copy yet.")
		return nil
	}
	s.app.Say(what + " was sent to the clipboard.")
	return s.app.Copy(plain.Lines(text))
}
