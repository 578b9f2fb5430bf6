package play

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/method/coach"
	game "cubist/internal/attempt"
	"cubist/internal/records/store"
	"cubist/internal/records/timing"
	"cubist/model/solves"
)

// attempt is a solve against the clock.
type attempt struct {
	clock    game.Clock
	mixing   cube.Moves // the scramble
	armedAt  int        // where it ends in the history
	dealt    bool       // whether cubist scrambled it; leaving such a solve is a DNF
	unranked string     // why it stays out of the records, if it does
	helped   bool
	outcome  *solves.Outcome // once it is handed to the store
	review   *coach.Report   // of a finished 3x3 solve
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

// tell is [Screen.assist] for help that the player still knows in a later try.
func (s *Screen) tell(reason string) {
	s.told = true
	s.assist(reason)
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
	if s.clock.Stop(s.app.Now(), penalty); s.clock.Turns() == 1 && penalty != timing.DidNotFinish && s.unranked == "" {
		s.unranked = "it took one move" // the clock started and stopped together
	}
	if s.review = s.reviewSolve(); s.unranked != "" {
		return nil
	}
	solve := s.clock.Solve()
	solve.Scramble = s.mixing.String()
	s.outcome = solves.NewOutcome(solve)
	return tea.Batch(s.app.Write(s.outcome.Save(s.app.Store, s.size(), store.Keyboard)), s.readStanding())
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
