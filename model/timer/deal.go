package timer

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/plain"
	"cubist/internal/records/timing"
	"cubist/model/screen"
	"cubist/model/solves"
)

// deal is the scramble on show, and those that come before any new one.
type deal struct {
	shown   string
	before  string   // the one that it replaced
	queue   []string // pasted, or a round's
	awaited bool     // whether a round's scrambles are being made
	parts   []string // the cubes so far of a multi-blind scramble
	cube    int      // the one of them that is pictured
}

// fill puts a scramble on show, if there is none and one is ready.
func (s *Screen) fill() tea.Cmd {
	d := &s.deal
	if d.shown != "" || d.awaited {
		return nil
	}
	if len(d.queue) > 0 {
		d.shown, d.queue = d.queue[0], d.queue[1:]
		return nil
	}
	if !s.event.HasScrambles() {
		return nil
	}
	var refills []tea.Cmd
	for len(d.parts) < s.cubes() {
		text, ok, refill := s.app.TakeScramble(s.event)
		refills = append(refills, refill)
		if !ok {
			return tea.Batch(refills...)
		}
		d.parts = append(d.parts, text)
	}
	d.shown, d.parts = s.join(d.parts[:s.cubes()]), nil
	return tea.Batch(refills...)
}

// join makes one attempt's scramble.
func (s *Screen) join(cubes []string) string {
	if s.scoring() == timing.ByPoints {
		return timing.JoinCubes(cubes)
	}
	return cubes[0]
}

func (s *Screen) nextScramble() tea.Cmd {
	s.deal.before, s.deal.shown, s.deal.cube = cmp.Or(s.deal.shown, s.deal.before), "", 0
	return s.fill()
}

// previousScramble takes back a skip. The scramble on show comes again after it.
func (s *Screen) previousScramble() {
	d := &s.deal
	if d.before == "" {
		s.app.Say("There is no scramble before this one.")
		return
	}
	if d.shown != "" {
		d.queue = slices.Insert(d.queue, 0, d.shown)
	}
	d.before, d.shown, d.cube = "", d.before, 0
}

func (s *Screen) copyScramble() tea.Cmd {
	if s.deal.shown == "" {
		return nil
	}
	s.app.Say("Copied the scramble.")
	return s.app.Copy(plain.Lines(s.deal.shown))
}

// retry shows a scramble again. One of a list that was on show comes back after it.
func (s *Screen) retry(scramble string) {
	d := &s.deal
	if d.shown != "" && d.shown != scramble && (len(d.queue) > 0 || s.round != nil) {
		d.queue = slices.Insert(d.queue, 0, d.shown)
	}
	d.shown, d.cube = scramble, 0
}

func (s *Screen) retryChosen() {
	if solve, _ := s.list.Chosen(); solve.Scramble != "" {
		s.retry(solve.Scramble)
	} else {
		s.app.Say("There is no scramble to try again.")
	}
}

func (s *Screen) stepCube(by int) {
	s.deal.cube = (s.deal.cube + by + s.cubes()) % s.cubes()
}

func (s *Screen) paste(text string) tea.Cmd {
	trimmed := strings.TrimSpace(text)
	if trimmed == "" {
		return nil
	}
	if looksLikeResult(trimmed) {
		return s.askResult(trimmed)
	}
	if s.scoring() == timing.ByMoves {
		if _, err := timing.CheckSolution(s.deal.shown, trimmed); err == nil {
			return s.askResult(timing.OnOneLine(trimmed))
		}
	}
	cmd := s.begin()
	scrambles, err := s.scramblesIn(text)
	switch isOne := len(scrambles) == 1 && s.event.HasScrambles(); {
	case solves.HoldsTimes(trimmed) && !isOne:
		var instead []screen.Binding
		if err == nil {
			instead = append(instead, screen.Bind(nextKey, "only use the scrambles", func() {
				s.app.CloseOverlay()
				s.enqueue(scrambles)
			}))
		}
		return tea.Batch(cmd, s.list.ImportPasted(text, s.choose, instead...))
	case err != nil:
		s.app.Fail(err)
	default:
		s.enqueue(scrambles)
	}
	return cmd
}

// scramblesIn returns a scramble for each attempt that a text has one for.
func (s *Screen) scramblesIn(text string) ([]string, error) {
	scrambles, err := s.event.Split(text)
	switch {
	case err != nil:
		return nil, err
	case len(scrambles) == 0:
		return nil, errors.New("there is no scramble in that")
	case s.scoring() != timing.ByPoints:
		return scrambles, nil
	case len(scrambles) < timing.MinCubes || len(scrambles) > timing.MaxCubes:
		return nil, fmt.Errorf("paste a scramble for each cube, from %d to %d", timing.MinCubes, timing.MaxCubes)
	}
	return []string{timing.JoinCubes(scrambles)}, nil
}

func (s *Screen) enqueue(scrambles []string) {
	s.round, s.deal = nil, deal{shown: scrambles[0], queue: scrambles[1:]}
	if s.queueFillsRound() {
		s.app.Say(fmt.Sprintf("%d scrambles come in turn. %s makes a round of them.", len(scrambles), s.app.Key(roundKey)))
	}
}

func (s *Screen) queueFillsRound() bool {
	return len(s.deal.queue) >= max(1, s.event.Rules().Round.Attempts-1)
}

var resultPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(DNF[^,\n]{0,20}|(\d+/\d+ +)?[\d.,:]+ *(\+ *\d*)?)$`)
})

// looksLikeResult holds for a mistyped one too, so that it can be mended in the box.
func looksLikeResult(text string) bool {
	const longest = 30
	return len(text) < longest && strings.Count(text, ",") < 2 && resultPattern().MatchString(text)
}
