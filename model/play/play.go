// Package play is the main screen: the cube, its history, the timer and the
// input box.
package play

import (
	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/method"
	game "cubist/internal/attempt"
	"cubist/internal/records/timing"
	"cubist/internal/scheme"
	"cubist/model/cubepane"
	"cubist/model/hint"
	"cubist/model/screen"
	"cubist/model/solves"
	"cubist/view"
)

// Screen holds the cube in play and the input box.
type Screen struct {
	app   *screen.App
	stage *cubepane.Pane
	box   box
	deal

	previous *game.History // the cube before this one
	distance *distance
	method   method.Method
	resume   resume
	standing standing
	pane     struct{ width, height int } // of the history, as last drawn
}

// deal is all that starts afresh with each cube.
type deal struct {
	history *game.History
	attempt
	own        *scheme.Scheme   // for a cube in colours of its own, or nil
	top        *view.HistoryRow // while the history is scrolled
	stepping   bool             // whether the moves to redo were given, so the next is shown
	watching   *watching
	hint       *hint.Hint
	plan       cube.Moves // the solver's way out, while only its next move is shown
	stepsAhead *int       // asked for while the solver's answer is on its way, or nil
	told       bool       // whether help was given for this scramble, on the clock or off it
	solved     bool       // whether the last move made a mixed cube whole
}

func newScreen(app *screen.App) *Screen {
	return &Screen{app: app, stage: cubepane.New(app), box: newBox(app)}
}

// Update implements [screen.Screen].
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case Start:
		return s.start(msg)
	case screen.Load:
		return s.load(msg)
	case screen.Shown:
		return s.readStanding()
	case screen.Hidden:
		s.watching = nil
	case screen.Closing:
		return s.keep()
	case screen.Pointer:
		return s.point(msg)
	case tea.PasteMsg: // handed on by a screen that had no use for it
		return s.paste(msg.Content)
	case solution:
		return s.takeSolution(msg)
	case distanceDone:
		return s.takeDistance(msg)
	case keepDue:
		return s.keep()
	case keepFailed:
		s.reportKeep(msg)
	case watchDue:
		return s.watchOn(msg)
	case reading:
		return s.box.takeReading(msg, s.size())
	case standing:
		s.standing = msg
	case solves.Answer:
		msg.Take(s.app)
	}
	return nil
}

// turn is a move made by the player's own hand.
func (s *Screen) turn(m cube.Move) tea.Cmd {
	s.watching = nil
	s.timeMove(m)
	before := s.cube()
	s.stepping = s.history.Turn(m) && s.stepping
	return s.moved(before, m)
}

// seek goes to another place in the history, which the player did not turn to.
func (s *Screen) seek(made int) tea.Cmd {
	before, from, moves := s.cube(), s.history.Made(), s.history.Script().Moves
	s.history.Seek(made)
	to := s.history.Made()
	if to < from {
		return s.moved(before, moves[to:from].Inverse()...)
	}
	return s.moved(before, moves[from:to]...)
}

// moved follows every change that moves make to the cube.
func (s *Screen) moved(before cube.Cube, moves ...cube.Move) tea.Cmd {
	if len(moves) == 0 {
		return nil
	}
	now := s.cube()
	s.top, s.solved = nil, now.Solved() && (s.solved || !before.Solved())
	s.stage.Turned(moves[len(moves)-1], now)
	s.followHint(moves)
	s.followPlan(moves)
	var finish tea.Cmd
	if now.Solved() && s.running() {
		finish = s.finish(timing.NoPenalty)
	} else if now.Solved() && s.clock.Phase == game.Ready {
		s.clock = game.Clock{} // every move was made for the player
	}
	return tea.Batch(finish, s.keepSoon())
}

func (s *Screen) point(p screen.Pointer) tea.Cmd {
	if m, ok := s.stage.Point(p); ok {
		return s.turn(m)
	}
	switch {
	case p.Event == screen.Wheel:
		s.scroll(p.Rows)
	case p.Clicked(view.MoveZone):
		top := s.historyView().Scrolled(0, s.pane.width, s.pane.height)
		cmd := s.stepper(p.Index - s.history.Made())()
		s.top = &top // the move stays under the pointer
		return cmd
	}
	return nil
}

// escape ends whatever is going on, the smallest thing first.
func (s *Screen) escape() tea.Cmd {
	switch {
	case s.watching != nil:
		s.watching = nil
	case s.hint != nil || s.plan != nil:
		s.hint, s.plan = nil, nil
	case s.distance != nil && s.distance.busy:
		s.distance.cancel()
	case s.distance != nil:
		s.distance = nil
	default:
		return s.giveUp()
	}
	return nil
}
