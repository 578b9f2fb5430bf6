package play

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/internal/attempt"
	"cubist/view"
	"cubist/view/moveview"
)

// everyMove is more moves than any history holds.
const everyMove = 1 << 30

func (s *Screen) stepper(by int) func() tea.Cmd { return func() tea.Cmd { return s.step(by) } }

// step undoes or redoes so many moves.
func (s *Screen) step(by int) tea.Cmd {
	s.player.Pause()
	switch {
	case s.solving != nil && s.solving.whole && by > 0:
		s.solving.stepsAhead += by
		return nil
	case by < 0:
		return s.change(func(now time.Time) cube.Moves { return s.inPlay.Undo(-by, now) })
	case by == 1 && !s.stepping:
		return s.change(s.inPlay.Redo)
	}
	return s.play(by)
}

// play makes so many of the waiting moves for the player.
func (s *Screen) play(count int) tea.Cmd {
	return s.change(func(now time.Time) cube.Moves { return s.inPlay.Play(count, now) })
}

// show puts moves that help in place of those that could be redone.
func (s *Screen) show(script notation.Script, help attempt.Help) tea.Cmd {
	s.closeFind()
	s.listMoves()
	return s.change(func(time.Time) cube.Moves { s.inPlay.Show(script, help); return nil })
}

// listMoves gets ready for other moves to step through than those that wait now.
func (s *Screen) listMoves() {
	s.player.Pause()
	s.stepping, s.strayed, s.times, s.top = true, false, nil, nil
}

func (s *Screen) returnToLine() tea.Cmd {
	if len(s.history().LeftLine().Moves) == 0 {
		s.app.Say("No moves have been left behind. They are when you step back and then make another turn.")
		return nil
	}
	s.closeFind()
	s.listMoves()
	return s.change(s.inPlay.Return)
}

func (s *Screen) toggleWatching() tea.Cmd {
	if s.player.Playing() {
		s.player.Pause()
		return nil
	}
	script := s.history().Script()
	if len(script.Moves) == script.Setup {
		s.app.Say("There is nothing to watch yet. Paste some moves, or press " + s.app.Key(patternsKey) + " for a pattern.")
		return nil
	}
	var rewind tea.Cmd
	if s.history().Made() == len(script.Moves) {
		rewind = s.step(-everyMove)
	}
	return tea.Batch(rewind, s.watch())
}

// watch plays the moves that could be redone, at their own pace if they have one.
func (s *Screen) watch() tea.Cmd {
	s.stepping = true
	script, made := s.history().Script(), s.history().Made()
	if s.isReplay() {
		return tea.Batch(s.helped(attempt.SeenSolution), s.player.Replay(s.times[made-script.Setup:]))
	}
	return s.player.Play(len(script.Moves) - made)
}

// isReplay reports whether the history is a solve whose moves have their times.
func (s *Screen) isReplay() bool {
	script := s.history().Script()
	return len(s.times) > 0 && len(s.times) == len(script.Moves)-script.Setup
}

func (s *Screen) historyView() *moveview.History {
	h := s.history()
	return &moveview.History{Script: h.Script(), Made: h.Made(), Top: s.top, SecondHalf: h.SecondHalf}
}

func (s *Screen) scroll(rows int) {
	side, height := s.room(s.app.Width, s.app.Height)
	top := s.historyView().Scrolled(rows, side-view.TextMargin, height-s.upperPanes(side, height).Height()-view.BorderSize)
	s.top = &top
}
