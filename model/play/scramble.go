package play

import (
	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/internal/attempt"
	"cubist/internal/event"
	"cubist/model/cubes"
	"cubist/model/keymap"
)

// awaitedScramble is a scramble that was asked for before it was made.
type awaitedScramble struct {
	turns cube.Moves // typed since, which belong after it
}

// scramble deals a scramble, but never in place of a solve that is running.
func (s *Screen) scramble() tea.Cmd {
	if !s.running() {
		s.awaited = &awaitedScramble{}
		return s.takeAwaited()
	}
	s.app.Keys.RestHands()
	if s.app.Keys.Layout != keymap.CSTimer {
		s.spaces++
		s.app.Say("A solve is running: " + s.app.Key(giveUpKey) + " gives it up. To type moves, press " + s.app.Key(typeKey) + " first.")
	}
	return nil
}

func (s *Screen) takeAwaited() tea.Cmd {
	if s.awaited == nil {
		return nil
	}
	size, turns := s.size(), s.awaited.turns
	text, ready, refill := s.app.TakeScramble(event.Cube(size))
	if !ready {
		return refill
	}
	dealt := attempt.Deal(cube.New(size), notation.MustParse(size, text), s.conditions())
	cmds := []tea.Cmd{refill, s.replace(cubes.Cube{Attempt: dealt})}
	for _, m := range turns {
		cmds = append(cmds, s.turn(m))
	}
	return tea.Batch(cmds...)
}
