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

func (s *Screen) start(start Start) tea.Cmd {
	stored, err := s.kept.Latest(2)
	if err != nil {
		s.app.Fail(err)
	}
	s.newcomer = len(stored) == 0
	stored = append(stored, cubes.Cube{}, cubes.Cube{})
	if last := stored[0]; start.Setup == nil && last.Attempt != nil && (start.Size == 0 || start.Size == last.Cube().Size()) {
		s.previous = stored[1]
		last.Resume(s.conditions())
		return s.open(last)
	}
	s.previous = stored[0]
	if s.previous.Attempt != nil && s.previous.Empty() {
		s.previous = stored[1]
	}
	if start.Setup == nil {
		return s.open(cubes.Cube{Attempt: attempt.New(cube.New(cmp.Or(start.Size, 3)), notation.Script{})})
	}
	start.Setup.Setup = len(start.Setup.Moves)
	return s.load(screen.Load{Origin: cube.New(start.Size), Script: *start.Setup})
}

// open shows another cube.
func (s *Screen) open(c cubes.Cube) tea.Cmd {
	s.forgetCube(nil)
	s.prompt.Close()
	if s.distance != nil && !s.distance.building {
		s.dropDistance()
	}
	s.app.Keys.RestHands()
	stored := s.kept.Open(c)
	if c.Live() {
		s.recallHelp()
	}
	s.lookAtHint()
	_, s.stepping = s.history().Next()
	if c.Source() == attempt.Stickers {
		s.own = &s.app.Settings.Unheld
	}
	return tea.Batch(stored, s.readStats(), s.app.PrepareScramble(event.Cube(s.size())))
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
	if s.kept.Attempt == nil || !s.running() {
		return nil
	}
	left := s.end(attempt.Left)
	if s.outcome != nil {
		s.app.Say(s.app.Theme.Warn("The solve that you left counts as a DNF."))
	}
	return left
}

// replace leaves the cube in play for another, and keeps it for bringing back.
func (s *Screen) replace(c cubes.Cube) tea.Cmd {
	left := s.leave()
	if s.kept.Attempt != nil && !s.kept.Empty() {
		s.previous = s.kept.Cube
	}
	return tea.Batch(left, s.open(c), s.kept.Change())
}

func (s *Screen) load(l screen.Load) tea.Cmd {
	a := attempt.New(l.Origin, l.Script)
	a.Arm(s.conditions())
	if l.Event != "" && l.Event.Canonical() != event.Cube(l.Origin.Size()) {
		a.MarkOtherEvent()
	}
	cmds := []tea.Cmd{s.replace(cubes.Cube{Attempt: a})}
	s.box.open, s.times, s.own = false, l.Times, cmp.Or(l.Colours, s.own)
	if a.Help() != "" {
		cmds = append(cmds, s.app.RememberHelp(a.Start()))
	}
	s.report = s.stages()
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
	cmd := s.replace(cubes.Cube{Attempt: s.kept.Retry(s.conditions())})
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
		if !s.kept.Empty() {
			s.app.Say(s.app.Theme.Dim(s.app.Key(previousKey) + " brings back the cube before this one."))
		}
		return s.load(screen.Load{Origin: cube.New(s.size() + by)})
	}
}

func (s *Screen) bringBack(c cubes.Cube) tea.Cmd {
	if c.Attempt == nil {
		s.app.Say("There was no cube before this one.")
		return nil
	}
	c.Resume(s.conditions())
	return s.replace(c)
}
