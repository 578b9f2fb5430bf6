package play

import (
	"cmp"
	"fmt"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/internal/attempt"
	"cubist/internal/event"
	"cubist/internal/scheme"
	"cubist/model/cubes"
	"cubist/model/screen"
)

// Start is the screen's first message: the cube that the command line asks for.
// Without a size or a setup, it is the one that was last in play.
type Start struct {
	Size  int
	Setup *notation.Script
}

type keptCube = cubes.Kept[*attempt.Attempt]

// kindOf gives each kind its own limit, since a run of solves must not push out a cube that took an hour.
func kindOf(a *attempt.Attempt) cubes.Kind {
	inRecords := a.Recorded() && a.Ending() == attempt.Finished && a.Length() <= len(a.Moves)+attempt.FewTurns
	hardlyTouched := a.Length() <= attempt.FewTurns && (a.Source() == attempt.Dealt || a.Start().Solved())
	switch {
	case a.Empty():
		return cubes.Blank
	case inRecords || hardlyTouched:
		return cubes.Kind{Tag: "other", Most: 20}
	}
	return cubes.Kind{Tag: "work", Most: 200}
}

func (s *Screen) start(start Start) tea.Cmd {
	const atHand = 2 // the last cube, and the one before it
	var last keptCube
	s.keeper, last = cubes.Load(s.app, screen.PlayTab, atHand, kindOf)
	s.newcomer = last.Work == nil
	if start.Setup == nil && last.Work != nil && (start.Size == 0 || start.Size == last.Work.Cube().Size()) {
		last.Work.Resume(s.conditions())
		return tea.Batch(s.open(last), s.recallSolve())
	}
	s.keeper.Open(last)
	if start.Setup == nil {
		return s.open(keptCube{Work: attempt.New(cube.New(cmp.Or(start.Size, 3)), notation.Script{})})
	}
	start.Setup.Setup = len(start.Setup.Moves)
	return s.load(screen.Load{Origin: cube.New(start.Size), Script: *start.Setup})
}

// open shows another cube.
func (s *Screen) open(c keptCube) tea.Cmd {
	s.forgetCube(nil)
	s.prompt.Close()
	if s.distance != nil && !s.distance.building {
		s.dropDistance()
	}
	s.app.Keys.RestHands()
	s.inPlay = s.keeper.Open(c)
	if s.inPlay.Live() {
		s.recallHelp()
	}
	s.lookAtHint()
	_, s.stepping = s.history().Next()
	if s.inPlay.Source() == attempt.Stickers {
		s.own = &s.app.Settings.Unheld
	}
	return tea.Batch(s.readStats(), s.app.PrepareScramble(event.Cube(s.size())))
}

// forgetCube ends all that was under way for the position before.
func (s *Screen) forgetCube(colours *scheme.Scheme) {
	s.stopSolving()
	s.closeFind()
	s.player.Pause()
	s.perCube = perCube{own: colours}
}

// leave ends a solve that is running, for another cube.
func (s *Screen) leave() tea.Cmd {
	if s.inPlay == nil || !s.running() {
		return nil
	}
	left := s.end(attempt.Left)
	if s.outcome != nil {
		s.app.Say(s.app.Theme.Warn("The solve that you left counts as a DNF."))
	}
	return left
}

// replace leaves the cube in play for another, and keeps it for bringing back.
func (s *Screen) replace(c keptCube) tea.Cmd {
	return tea.Batch(s.leave(), s.open(c), s.keeper.Change())
}

func (s *Screen) load(l screen.Load) tea.Cmd {
	a := attempt.New(l.Origin, l.Script)
	a.Arm(s.conditions())
	if l.Event != "" && l.Event.Canonical() != event.Cube(l.Origin.Size()) {
		a.MarkOtherEvent()
	}
	cmds := []tea.Cmd{s.replace(keptCube{Work: a})}
	s.box.open, s.times, s.own = false, l.Times, cmp.Or(l.Colours, s.own)
	if a.Help() != "" {
		cmds = append(cmds, s.app.RememberHelp(a.Start()))
	}
	s.report = s.solve().stages()
	switch {
	case l.Hint:
		cmds = append(cmds, s.askHint())
	case l.Watch:
		cmds = append(cmds, s.watch())
	}
	return tea.Batch(cmds...)
}

func (s *Screen) retry() tea.Cmd {
	own, left := s.own, s.leave()
	cmd := s.replace(keptCube{Work: s.inPlay.Retry(s.conditions())})
	s.own = own
	return tea.Batch(left, cmd)
}

// resizer returns the action that starts a solved cube with so many more layers.
func (s *Screen) resizer(by int) func() tea.Cmd {
	return func() tea.Cmd {
		if err := cube.CheckSize(s.size() + by); err != nil {
			s.app.Say(fmt.Sprintf("Cubes go from %dx%[1]d to %dx%[2]d.", cube.MinSize, cube.MaxSize))
			return nil
		}
		if !s.inPlay.Empty() {
			s.app.Say(s.app.Theme.Dim(s.app.Key(previousKey) + " brings back the cube before this one."))
		}
		return s.load(screen.Load{Origin: cube.New(s.size() + by)})
	}
}

func (s *Screen) bringBack(c keptCube) tea.Cmd {
	c.Work.Resume(s.conditions())
	return tea.Batch(s.replace(c), s.recallSolve())
}

// recallSolve gives a cube that was kept its pace and its stages again.
func (s *Screen) recallSolve() tea.Cmd {
	s.times = s.ownTimes()
	return s.readStages()
}

func (s *Screen) cubeBefore() tea.Cmd {
	if len(s.keeper.Earlier) == 0 {
		s.app.Say("There was no cube before this one.")
		return nil
	}
	return s.bringBack(s.keeper.Earlier[0])
}
