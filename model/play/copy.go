package play

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/internal/attempt"
	"cubist/internal/plain"
	"cubist/model/screen"
)

// pastedText is a text that made the whole history, which is copied as it came for
// as long as the history says the same.
type pastedText struct{ text, history string }

// copying is a history from stickers, which needs a scramble before it can be copied.
type copying struct {
	*screen.Search
	history *attempt.History
	link    bool
}

// copier returns the action that copies the history, as text or as a link.
func (s *Screen) copier(link bool) func() tea.Cmd {
	return func() tea.Cmd {
		switch history := s.history(); {
		case s.inPlay.Empty():
			s.app.Say("There are no moves to copy yet.")
			return nil
		case s.usesNISS() && !link:
			return s.send("The solution", s.fewestMovesText())
		case history.Origin().Solved():
			return s.copyOut(history, nil, link)
		}
		search, cmd := s.app.StartSearch(s.history().Origin())
		s.copying = &copying{search, s.history().Clone(), link}
		return cmd
	}
}

func (s *Screen) takeSetup(answer screen.Solution) tea.Cmd {
	c := s.copying
	if c == nil || answer.Search != c.Search {
		return nil
	}
	s.copying = nil
	if answer.Err != nil {
		s.app.Fail(answer.Err)
		return nil
	}
	return s.copyOut(c.history, answer.Moves(), c.link)
}

// copyOut sends a history to the clipboard, as made from a new cube. It takes a
// solution of the history's origin.
func (s *Screen) copyOut(history *attempt.History, solution cube.Moves, link bool) tea.Cmd {
	size, solved := s.size(), history.Origin().Apply(solution...)
	held := cube.New(size).HeldSo(func(c cube.Cube) bool { return c == solved })
	history = history.From(cube.New(size), slices.Concat(held, solution.Inverse()))
	if link {
		return s.send("A Twizzle link", history.Script().Link(size))
	}
	text := history.Text()
	if text == s.pasted.history {
		text = s.pasted.text
	}
	return s.send("The history", text)
}

func (s *Screen) send(what, text string) tea.Cmd {
	s.app.Say(what + " was sent to the clipboard.")
	return s.app.Copy(plain.Lines(text))
}
