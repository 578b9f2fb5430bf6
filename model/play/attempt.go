package play

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/method/coach"
	"cubist/internal/game"
	"cubist/internal/store"
	"cubist/internal/timing"
)

// attempt is a solve against the clock.
type attempt struct {
	clock    game.Clock
	mixing   cube.Moves // the scramble
	armedAt  int        // where it ends in the history
	dealt    bool       // whether cubist scrambled it; leaving such a solve is a DNF
	unranked string     // why it stays out of the records, if it does
	helped   bool
	record   record
	review   *coach.Report // of a finished 3x3 solve
}

// record is what became of a finished attempt.
type record struct {
	solve *timing.Solve // nil until it is handed to the store
	saved *saved
}

// saved is the store's answer for a solve.
type saved struct {
	store.Saved
	of  *timing.Solve
	err error
}

// standing is the current session of a size.
type standing struct {
	store.Standing
	size int
}

func (s *Screen) running() bool { return s.clock.Phase == game.Running }

// arm makes the clock ready for the cube as it is, if that is mixed. The scramble
// is the moves made since the given one.
func (s *Screen) arm(from int) {
	if s.attempt = (attempt{}); s.cube().Solved() {
		return
	}
	s.clock = game.NewClock(s.app.Now(), s.app.Settings.Inspection)
	s.armedAt = s.history.Made()
	s.mixing = slices.Clone(s.history.Script().Moves[from:s.armedAt])
	if from == 0 && !s.history.Origin().Solved() {
		s.unranked = "it had no scramble"
	}
}

// assist keeps a solve that is under way, or about to be, out of the records.
func (s *Screen) assist(reason string) {
	if s.clock.Live() && !s.helped {
		s.helped, s.unranked = true, reason
	}
}

func (s *Screen) timeMove(m cube.Move) { s.clock.Turn(m, s.app.Now()) }

func (s *Screen) giveUp() tea.Cmd {
	if s.running() {
		return s.finish(timing.DidNotFinish)
	}
	if s.clock.Phase == game.Ready {
		s.attempt = attempt{}
	}
	return nil
}

// finish stops the clock, and saves the solve at once.
func (s *Screen) finish(penalty timing.Penalty) tea.Cmd {
	if s.clock.Stop(s.app.Now(), penalty); s.clock.Turns == 1 && penalty != timing.DidNotFinish && s.unranked == "" {
		s.unranked = "it took one move" // the clock started and stopped together
	}
	if s.review = s.reviewSolve(); s.unranked != "" {
		return nil
	}
	solve, records, size := s.clock.Solve(), s.app.Store, s.size()
	solve.Scramble, s.record.solve = s.mixing.String(), &solve
	return s.app.Write(func() tea.Msg {
		result, err := records.Save(size, store.Keyboard, solve)
		return saved{result, &solve, err}
	})
}

func (s *Screen) takeSaved(msg saved) {
	if msg.of == s.record.solve {
		s.record.saved = &msg
	}
	if msg.err != nil {
		s.app.Fail(fmt.Errorf("not saved yet: %w", msg.err))
		return
	}
	s.standing = standing{msg.Standing, msg.Puzzle.Size()}
	s.app.Celebrate(msg.Bests)
}

func (s *Screen) readStanding() tea.Cmd {
	if s.history == nil {
		return nil
	}
	records, size := s.app.Store, s.size()
	return s.app.Write(func() tea.Msg {
		current, _ := records.Current(size, store.Keyboard) // saving reports a store that fails
		return standing{current, size}
	})
}
