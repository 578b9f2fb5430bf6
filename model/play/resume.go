package play

import (
	"cmp"
	"encoding/json"
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/notation"
	game "cubist/internal/attempt"
	"cubist/internal/event"
	"cubist/model/screen"
)

// storeKey names the cube in play among the store's documents.
const storeKey = "play"

// Start is the screen's first message: the cube that the command line asks for.
// Without a size or a setup, it is the one that was last in play.
type Start struct {
	Size  int
	Setup *notation.Script
}

// resume is how the cube in play is kept for the next start.
type resume struct {
	changed  bool // since it was last stored
	reported bool // a failure to store it has been shown
}

type (
	keepDue    struct{}
	keepFailed struct{ err error }
)

func (s *Screen) start(start Start) tea.Cmd {
	stored, setAside := s.stored()
	s.previous = stored
	switch {
	case start.Setup != nil:
		start.Setup.Setup = len(start.Setup.Moves)
		return tea.Batch(setAside, s.load(screen.Load{Origin: cube.New(start.Size), Script: *start.Setup}))
	case stored != nil && (start.Size == 0 || start.Size == stored.Cube().Size()):
		if s.history, s.previous = stored, nil; len(stored.Script().Moves) == stored.Script().Setup {
			s.arm(0) // scrambled, and not yet begun
		}
	default:
		s.history = game.NewHistory(cube.New(cmp.Or(start.Size, 3)), notation.Script{})
	}
	return tea.Batch(setAside, s.readStanding(), s.app.PrepareScramble(event.Cube(s.size())))
}

// stored returns the cube that was last in play. One that cannot be read is set
// aside, so that it is neither lost nor in the way.
func (s *Screen) stored() (history *game.History, setAside tea.Cmd) {
	records := s.app.Store
	data, err := records.Get(storeKey)
	if err != nil {
		s.app.Fail(err)
	} else if err = json.Unmarshal(data, &history); err != nil && data != nil {
		s.app.Fail(fmt.Errorf("the last cube in play cannot be read: %w", err))
		return nil, s.app.Write(func() tea.Msg { return screen.Report(records.Put(storeKey+".unread", data)) })
	}
	return history, nil
}

// keepSoon stores the cube after a short while, so that a run of turns is one write.
func (s *Screen) keepSoon() tea.Cmd {
	if s.resume.changed {
		return nil
	}
	s.resume.changed = true
	return s.app.After(time.Second, keepDue{})
}

func (s *Screen) keep() tea.Cmd {
	if !s.resume.changed {
		return nil
	}
	s.resume.changed = false
	history, records := s.history.Clone(), s.app.Store
	return s.app.Write(func() tea.Msg {
		data, err := json.Marshal(history)
		if err == nil {
			err = records.Put(storeKey, data)
		}
		if err != nil {
			return keepFailed{err}
		}
		return nil
	})
}

// reportKeep says once that the cube cannot be stored, and then lets play go on.
func (s *Screen) reportKeep(failed keepFailed) {
	if !s.resume.reported {
		s.resume.reported = true
		s.app.Fail(fmt.Errorf("this cube will not be kept: %w", failed.err))
	}
}
