package timer

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/cube/scramble"
	"cubist/internal/event"
	"cubist/internal/records/timing"
	"cubist/model/screen"
)

// mix is a scramble. One that cubist cannot draw has no cube.
type mix struct {
	text string
	cube cube.Cube
}

// deal is the scramble on show and the next, which is made ahead.
type deal struct {
	puzzle    event.Event
	now, next mix
	given     bool // whether the scramble on show is for whatever session comes
	making    bool
}

type dealt struct {
	puzzle event.Event
	mix    mix
}

// dealFor follows the session that has been read.
func (s *Screen) dealFor(puzzle event.Event) tea.Cmd {
	if puzzle != s.deal.puzzle {
		if s.deal.puzzle, s.deal.next = puzzle, (mix{}); !s.deal.given {
			s.deal.now = mix{}
		}
	}
	s.deal.given = false
	return s.makeAhead()
}

func (s *Screen) nextScramble() tea.Cmd {
	s.deal.now, s.deal.next, s.deal.given = s.deal.next, mix{}, false
	return s.makeAhead()
}

func (s *Screen) makeAhead() tea.Cmd {
	puzzle, size := s.deal.puzzle, s.deal.puzzle.Size()
	if s.deal.making || s.deal.next.text != "" || size == 0 {
		return nil
	}
	kind, rng := scramble.Type(puzzle), s.app.Rand()
	if !slices.Contains(scramble.Types(), kind) {
		kind = scramble.Full
	}
	s.deal.making = true
	return func() tea.Msg {
		moves, err := scramble.New(size, kind, rng)
		if err != nil {
			return screen.Failed{Err: err}
		}
		return dealt{puzzle, mix{moves.String(), cube.New(size).Apply(moves...)}}
	}
}

func (s *Screen) takeDealt(msg dealt) tea.Cmd {
	s.deal.making = false
	if msg.puzzle == s.deal.puzzle {
		if s.deal.next = msg.mix; s.deal.now.text == "" {
			return s.nextScramble()
		}
	}
	return s.makeAhead()
}

// scrambleNow returns the scramble on show or, for a solve that has outrun it, one made at once.
func (s *Screen) scrambleNow() string {
	if s.size != 0 && s.deal.now.cube.Size() != s.size {
		return ""
	}
	return s.deal.now.text
}

// give puts the player's own scramble on show.
func (s *Screen) give(text string) error {
	if s.size == 0 {
		s.deal.now = mix{text: strings.TrimSpace(text)}
		return nil
	}
	moves, err := notation.Parse(s.size, text)
	if err == nil && len(moves) > maxScramble {
		err = fmt.Errorf("it has more than %d moves", maxScramble)
	}
	if err != nil {
		return fmt.Errorf("that is no %dx%[1]d scramble: %w", s.size, err)
	}
	if len(moves) > 0 {
		s.deal.now = mix{moves.String(), cube.New(s.size).Apply(moves...)}
	}
	return nil
}

const maxScramble = 1000

func (s *Screen) paste(text string) tea.Cmd {
	if len(text) > timing.MaxText {
		s.app.Fail(notation.ErrTooLong)
	} else if looksLikeTime(text) {
		s.askTime(strings.TrimSpace(text))
	} else if err := s.give(text); err != nil {
		s.app.Fail(err)
	}
	return nil
}

// looksLikeTime holds for a mistyped time too, so that it can be mended in the box.
func looksLikeTime(text string) bool {
	text = strings.ToUpper(strings.TrimSpace(text))
	return text != "" && len(text) < 30 && (strings.HasPrefix(text, "DNF") || strings.Trim(text, "0123456789.,:+ ") == "")
}

func (s *Screen) retry(r Retry) (cmd tea.Cmd) {
	switch size := r.Session.Event.Size(); {
	case size == 0:
		cmd = s.switchTo(0, r.Session)
	case size != s.size || !s.settled:
		cmd = s.switchTo(size, timing.Session{})
	}
	if err := s.give(r.Scramble); err != nil {
		s.app.Fail(err)
	} else {
		s.deal.given = !s.book.Loaded
	}
	return cmd
}

func (s *Screen) retryChosen() tea.Cmd {
	if solve, _ := s.book.Chosen(); solve.Scramble != "" {
		return s.retry(Retry{s.book.Session, solve.Scramble})
	}
	s.app.Say("There is no scramble to try again.")
	return nil
}
