package play

import (
	"fmt"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/cube/scramble"
	game "cubist/internal/attempt"
	"cubist/internal/event"
	"cubist/model/screen"
)

// begin puts another cube in play, and keeps the one before for bringing back.
func (s *Screen) begin(history *game.History) tea.Cmd {
	var abandon tea.Cmd
	if s.dealt {
		if abandon = s.giveUp(); abandon != nil {
			s.app.Say(s.app.Theme.Warn("The solve that you left counts as a DNF."))
		}
	}
	if s.history != nil && (len(s.history.Script().Moves) > 0 || !s.cube().Solved()) {
		s.previous = s.history
	}
	if s.distance != nil && !s.distance.building {
		s.dropDistance()
	}
	s.deal = deal{history: history}
	s.app.Keys.RestHands()
	return tea.Batch(abandon, s.keepSoon(), s.readStanding(), s.app.PrepareScramble(event.Cube(s.size())))
}

func (s *Screen) load(l screen.Load) tea.Cmd {
	setup, rest := l.Script.Split()
	cmd := s.begin(game.NewHistory(l.Origin, setup))
	s.box.open = false
	s.history.Queue(rest)
	s.own = l.Colours
	if s.stepping = len(rest.Moves) > 0; !s.stepping {
		s.arm(0)
	}
	if l.Hint {
		return tea.Batch(cmd, s.askHint())
	}
	if l.Watch {
		return tea.Batch(cmd, s.watch(l.Times, len(l.Script.Moves)))
	}
	return cmd
}

func (s *Screen) loadScramble(size int, moves cube.Moves) tea.Cmd {
	return s.load(screen.Load{Origin: cube.New(size), Script: notation.Script{Moves: moves, Setup: len(moves)}})
}

func (s *Screen) scramble() tea.Cmd {
	cmd := s.loadScramble(s.size(), scramble.Random(s.size(), s.app.Rand()))
	s.dealt = true
	return cmd
}

// retry starts again from the scramble. Help that was seen is not forgotten by that.
func (s *Screen) retry() tea.Cmd {
	origin, helped := s.history.Origin(), s.helped || s.told
	setup, _ := s.history.Script().Split()
	if len(s.mixing) > 0 && s.armedAt != len(setup.Moves) { // it was pasted on a solved cube
		origin, setup = cube.New(s.size()), notation.Script{Moves: s.mixing}
	}
	setup.Setup = len(setup.Moves)
	cmd := s.load(screen.Load{Origin: origin, Script: setup, Colours: s.own})
	if helped {
		s.tell("this scramble had help before")
	}
	return cmd
}

// resizer returns the action that starts a solved cube with so many more layers.
func (s *Screen) resizer(by int) func() tea.Cmd {
	return func() tea.Cmd {
		if err := cube.CheckSize(s.size() + by); err != nil {
			s.app.Say(fmt.Sprintf("Cubes go from %dx%[1]d to %dx%[2]d.", cube.MinSize, cube.MaxSize))
			return nil
		}
		before := s.history
		cmd := s.loadScramble(s.size()+by, nil)
		if s.previous == before && s.app.Notice == "" {
			s.app.Say(s.app.Theme.Dim(s.app.Keys.Show(previousKey) + " brings back the cube before this one."))
		}
		return cmd
	}
}

func (s *Screen) bringBack() tea.Cmd {
	if s.previous == nil {
		s.app.Say("There was no cube before this one.")
		return nil
	}
	return s.begin(s.previous)
}
