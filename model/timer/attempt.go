package timer

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/event"
	"cubist/internal/records/timing"
	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/model/stopwatch"
	"cubist/model/widget"
)

// begin notes the scramble that an attempt is for: the one on show, or none.
func (s *Screen) begin() (cmd tea.Cmd) {
	s.chosen, s.attempted = true, s.deal.shown
	if s.event == "" { // the store has not answered yet
		cmd = s.open(timing.Session{Event: event.Cube(3)})
	}
	return cmd
}

func (s *Screen) inspects() bool { return s.app.Settings.Inspection && s.event.Rules().Inspection }

func (s *Screen) pressStart() tea.Cmd {
	if s.list.Busy() { // its answer could take the keys from the running clock
		return nil
	}
	cmd := s.begin()
	if s.scoring() == timing.ByMoves {
		return s.beginHour()
	}
	s.watch.Phases, s.watch.HideTime, s.watch.Limit = s.eventOptions().Phases, s.options[allEvents].HideTime, 0
	if s.scoring() == timing.ByPoints {
		s.watch.Limit = timing.MultiBlindLimit(s.cubes())
	}
	s.watch.Press(s.inspects())
	return cmd
}

// stopped takes a solve from the stopwatch.
func (s *Screen) stopped(solve timing.Solve) tea.Cmd {
	if solve.Comment == stopwatch.Interrupted {
		solve.Comment += " after " + timing.Format(timing.Elapsed(solve.Date, s.app.Now()))
	}
	if s.scoring() != timing.ByPoints || solve.Result() == timing.DNF {
		return s.save(solve)
	}
	s.uncounted = &solve
	attempted := s.cubes()
	s.list.Prompt.Ask(s.app, widget.Question{
		Title: fmt.Sprintf("%s. How many of the %d cubes are solved?", timing.WholeSeconds(solve.Time), attempted),
		Hint:  "Type a number, or solved and attempted as in 8/10.",
		Accept: func(text string) (tea.Cmd, error) {
			cubes, err := readCount(text, attempted)
			if err != nil {
				return nil, err
			}
			s.uncounted.Comment = cubes.String()
			return s.saveUncounted(), nil
		},
	})
	return nil
}

func readCount(text string, attempted int) (timing.Cubes, error) {
	first, second, both := strings.Cut(text, "/")
	solved, err := strconv.Atoi(strings.TrimSpace(first))
	if err == nil && both {
		attempted, err = strconv.Atoi(strings.TrimSpace(second))
	}
	cubes := timing.Cubes{Solved: solved, Attempted: attempted}
	if err != nil || !cubes.Possible() {
		return cubes, errors.New("type how many are solved, such as 8, or 8/10")
	}
	return cubes, nil
}

// saveUncounted saves the multi-blind attempt as it stands. Its count can be edited in later.
func (s *Screen) saveUncounted() tea.Cmd {
	if s.uncounted == nil {
		return nil
	}
	solve := *s.uncounted
	s.uncounted = nil
	s.list.Prompt.Close()
	return s.save(solve)
}

func (s *Screen) promptControls() screen.Controls {
	controls := s.list.Prompt.Controls()
	if s.uncounted != nil {
		controls.Bindings = []screen.Binding{controls.Bindings[0], {Action: keymap.Back, Do: s.saveUncounted, Label: "count later"}}
	}
	return controls
}

// askResult opens the box in which a result is typed.
func (s *Screen) askResult(offered string) tea.Cmd {
	cmd, scoring := s.begin(), s.scoring()
	title := "Type a time, such as " + scoring.Examples()
	switch scoring {
	case timing.ByMoves:
		title = "Type the solution, or a result such as " + scoring.Examples()
	case timing.ByPoints:
		title = "Type a result, such as " + scoring.Examples()
	}
	s.list.Prompt.Ask(s.app, widget.Question{Title: title, Text: offered, Accept: func(text string) (tea.Cmd, error) {
		solve, err := scoring.Parse(text)
		if scoring == timing.ByMoves && !looksLikeResult(text) {
			solve, err = timing.CheckSolution(s.attempted, text)
		}
		if err != nil {
			return nil, err
		}
		solve.Date = s.app.Now() // its start is not known, and a guess could fall before the last solve's
		return s.save(solve), nil
	}})
	return cmd
}

func (s *Screen) save(solve timing.Solve) tea.Cmd {
	solve = s.unlessHelped(solve)
	solve.Scramble = s.attempted
	next := s.noteAttempt(solve)
	var write tea.Cmd
	s.last, write = s.list.Add(solve)
	if s.attempted == s.deal.shown { // else that one came later, and is still to be solved
		next = s.nextScramble()
	}
	return tea.Batch(write, next, s.remember())
}
