package play

import (
	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/internal/attempt"
	"cubist/internal/event"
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
		s.typing.blank(len(s.inPlay.Moves))
		s.app.Say(s.howToGiveUp() + " To type moves, press " + s.app.Key(typeKey) + " first.")
	}
	return nil
}

func (s *Screen) howToGiveUp() string {
	return "A solve is running: " + s.app.Key(giveUpKey) + " gives it up."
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
	cmds := []tea.Cmd{refill, s.replace(keptCube{Work: dealt})}
	for _, m := range turns {
		cmds = append(cmds, s.turn(m))
	}
	return tea.Batch(cmds...)
}

// typing tells a scramble that is typed without opening the input box from a solve,
// by the blank after every move.
type typing struct {
	blanks, moves int // so far, and the moves made by the last blank
	ruledOut      bool
}

// keysInAMove is the most move keys that one written move presses, as in Rw2.
const keysInAMove = 2

func (t *typing) blank(moves int) {
	t.ruledOut = t.ruledOut || moves-t.moves > keysInAMove
	t.blanks, t.moves = t.blanks+1, moves
}

func (t *typing) explains(moves int) bool {
	return t.blanks > 1 && !t.ruledOut && moves-t.moves <= keysInAMove
}
