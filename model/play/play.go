// Package play is the main screen: the cube, its history, the timer and the
// input box.
package play

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/method"
	"cubist/cube/method/coach"
	"cubist/internal/attempt"
	"cubist/internal/scheme"
	"cubist/model/cubepane"
	"cubist/model/cubes"
	"cubist/model/hint"
	"cubist/model/player"
	"cubist/model/screen"
	"cubist/model/solves"
	"cubist/model/widget"
	"cubist/view"
	"cubist/view/moveview"
)

// Screen holds the cube in play and the input box.
type Screen struct {
	app    *screen.App
	pane   *cubepane.Pane
	player *player.Player
	box    box
	prompt widget.Prompt

	inPlay *attempt.Attempt
	keeper *cubes.Keeper[*attempt.Attempt]
	perCube

	distance *distance
	method   method.Method
	ownGoal  ownGoal
	stats    solves.KeyboardStats
	newcomer bool // whether no cube was ever in play before this run
}

// perCube is all that starts afresh with each cube.
type perCube struct {
	own      *scheme.Scheme       // for a cube in colours of its own, or nil
	top      *moveview.HistoryRow // while the history is scrolled
	stepping bool                 // whether the moves to redo were given, so the next is shown
	strayed  bool                 // whether such moves have just been left for others
	solved   bool                 // whether the last move made a mixed cube whole
	times    []time.Duration      // of each move after the scramble, while the history is a recorded solve
	pasted   pastedText

	awaited  *awaitedScramble
	copying  *copying
	typing   typing
	outcome  *solves.Outcome // of the solve, if it was ranked
	unranked string          // or why it was not
	report   *coach.Report

	hint    *hint.Hint
	find    *finding
	solving *solving
	plan    cube.Moves // the solver's way out, while only its next move is shown
}

func newScreen(app *screen.App) *Screen {
	return &Screen{app: app, pane: cubepane.New(app), player: player.New(app), box: newBox(app)}
}

func (s *Screen) size() int                 { return s.cube().Size() }
func (s *Screen) cube() cube.Cube           { return s.inPlay.Cube() }
func (s *Screen) history() *attempt.History { return s.inPlay.History() }
func (s *Screen) running() bool             { return s.inPlay.Phase == attempt.Running }

func (s *Screen) conditions() attempt.Conditions {
	return attempt.Conditions{Now: s.app.Now(), Inspection: s.app.Settings.Inspection}
}

// Update implements [screen.Screen].
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	if due, next := s.player.Due(msg); due {
		return tea.Batch(s.play(1), next)
	}
	switch msg := msg.(type) {
	case Start:
		return s.start(msg)
	case screen.Load:
		return s.load(msg)
	case screen.Shown:
		return s.readStats()
	case screen.Resized:
		s.box.resize(s.app.Width - view.TextMargin)
	case screen.Hidden:
		s.player.Pause()
	case screen.Pointer:
		return s.point(msg)
	case screen.ScrambleMade:
		return s.takeAwaited()
	case tea.PasteMsg: // handed on by a screen that had no use for it
		return s.paste(msg.Content)
	case screen.Frame:
		return s.takeWays()
	case findDone:
		return s.finishFind(msg)
	case screen.Solution:
		return tea.Batch(s.takeSolution(msg), s.takeSetup(msg))
	case distanceDone:
		return s.takeDistance(msg)
	case stagesRead:
		s.takeStages(msg)
	case preview:
		return s.box.takePreview(msg, s.reader())
	case solves.KeyboardStats:
		s.takeStats(msg)
	case solves.Saved:
		msg.Announce(s.app)
	}
	return s.keeper.Update(msg)
}

// change follows up a change to the attempt, which returns the moves that it made.
// Every change goes through here, so that none is left unstored or unrecorded.
func (s *Screen) change(do func(now time.Time) cube.Moves) tea.Cmd {
	before, phase, hadHelp := s.cube(), s.inPlay.Phase, s.inPlay.Help() != ""
	if moves := do(s.app.Now()); len(moves) > 0 {
		after := s.cube()
		s.top, s.solved = nil, after.Solved() && (s.solved || !before.Solved())
		s.pane.Turned(moves[len(moves)-1], after)
		s.followHint(moves)
		s.followPlan(moves)
	}
	cmds := []tea.Cmd{s.keeper.Change()}
	if !hadHelp && s.inPlay.Help() != "" {
		cmds = append(cmds, s.app.RememberHelp(s.inPlay.Start()))
	}
	if phase == attempt.Running && !s.running() || phase == attempt.Ready && s.inPlay.Phase == attempt.Stopped {
		cmds = append(cmds, s.record())
	}
	return tea.Batch(cmds...)
}

// helped notes help, for the scramble and for the cube as it is. A solve that is
// finished already stays the player's own.
func (s *Screen) helped(help attempt.Help) tea.Cmd {
	if s.inPlay.Ending() == attempt.Finished {
		return tea.Batch(s.app.RememberHelp(s.inPlay.Start()), s.app.RememberHelp(s.cube()))
	}
	noted := s.change(func(time.Time) cube.Moves { s.inPlay.Helped(help); return nil })
	return tea.Batch(noted, s.app.RememberHelp(s.cube()))
}

// recallHelp marks an attempt whose position has had help anywhere, in any copy of the program.
func (s *Screen) recallHelp() {
	if s.inPlay.Phase != attempt.Untimed && s.inPlay.Help() == "" && s.app.HadHelp(s.inPlay.Start()) {
		s.inPlay.Helped(attempt.EarlierHelp)
	}
}

// turn is a move made by the player's own hand.
func (s *Screen) turn(m cube.Move) tea.Cmd {
	if s.awaited != nil {
		s.awaited.turns = append(s.awaited.turns, m)
		return nil
	}
	s.player.Pause()
	next, waiting := s.history().Next()
	return s.change(func(now time.Time) cube.Moves {
		followed := s.inPlay.Turn(m, now)
		if !followed {
			s.closeFind()
		}
		if m != next {
			s.times = nil
		}
		s.strayed = !followed && (s.strayed || waiting && s.stepping)
		if s.strayed {
			s.report = nil
		}
		s.stepping = s.stepping && followed
		return cube.Moves{m}
	})
}

func (s *Screen) point(p screen.Pointer) tea.Cmd {
	if m, ok := s.pane.Point(p); ok {
		return s.turn(m)
	}
	switch {
	case p.Zone == waysZone && s.find != nil && p.Event != screen.Drag && p.Event != screen.Release:
		s.find.cursor.Point(p, waysZone, len(s.find.ways))
		return s.chooseWay()
	case p.Event == screen.Wheel:
		s.scroll(p.Rows)
	case p.Clicked(moveview.MoveZone):
		s.scroll(0)
		top := s.top
		cmd := s.step(p.Index - s.history().Made())
		s.top = top // the move stays under the pointer
		return cmd
	}
	return nil
}

// escape ends whatever is going on, the smallest thing first.
func (s *Screen) escape() tea.Cmd {
	switch {
	case s.player.Playing():
		s.player.Pause()
	case s.awaited != nil:
		s.awaited = nil
	case s.solving != nil:
		s.stopSolving()
	case s.find != nil && s.find.busy:
		s.find.cancel()
	case s.find != nil:
		s.find = nil
	case s.hint != nil || s.plan != nil:
		s.hint, s.plan = nil, nil
		s.lookAtHint()
	case s.distance != nil && s.distance.busy:
		s.distance.cancel()
	case s.distance != nil:
		s.distance = nil
	default:
		return s.end(attempt.GivenUp)
	}
	return nil
}
