package timer

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/records/timing"
	"cubist/model/solves"
	"cubist/model/widget"
)

// extraScrambles is how many a round has to spare, as in competition.
const extraScrambles = 2

// round is a round in the event's format. Its results are read from the session's
// list, so that a penalty or a deletion counts in it.
type round struct {
	seed     string         // empty for a pasted list
	attempts []timing.Solve // as they were saved; a date tells each in the list
}

type roundDealt struct {
	of        *round
	scrambles [][]string // the cubes of each attempt
}

func (s *Screen) askRound() tea.Cmd {
	cmd := s.begin()
	if s.round != nil && s.standing().Left() > 0 {
		s.app.Say("The round is given up. Its solves stay in the session.")
		return s.leaveRound()
	}
	if s.queueFillsRound() && (s.round == nil || s.round.seed == "") {
		s.round = &round{}
		return cmd
	}
	if !s.event.HasScrambles() {
		s.app.Say("Paste a scramble for each attempt first: cubist makes none for this event.")
		return cmd
	}
	s.list.Prompt.Ask(s.app, widget.Question{
		Title: "Seed for the round: any word, or nothing for a new one", Hint: "Everyone who gives the same seed gets the same scrambles.",
		Accept: func(seed string) (tea.Cmd, error) { return s.beginRound(seed), nil },
	})
	return cmd
}

func (s *Screen) beginRound(seed string) tea.Cmd {
	if seed == "" {
		seed = fmt.Sprint(100_000 + s.app.Rand().IntN(900_000))
	}
	r, e, cubes := &round{seed: seed}, s.event, s.cubes()
	s.round, s.deal = r, deal{awaited: true}
	return func() tea.Msg {
		dealt := roundDealt{r, make([][]string, e.Rules().Round.Attempts+extraScrambles)}
		for place := range len(dealt.scrambles) * cubes {
			dealt.scrambles[place/cubes] = append(dealt.scrambles[place/cubes], timing.SeededScramble(e, seed, place))
		}
		return dealt
	}
}

func (s *Screen) takeRound(dealt roundDealt) tea.Cmd {
	if dealt.of != s.round {
		return nil
	}
	s.deal = deal{}
	for _, cubes := range dealt.scrambles {
		s.deal.queue = append(s.deal.queue, s.join(cubes))
	}
	return s.fill()
}

// leaveRound drops the scrambles that a seed gave. Those of a pasted list go on.
func (s *Screen) leaveRound() tea.Cmd {
	if s.round.seed != "" {
		s.deal = deal{}
	}
	s.round = nil
	return s.fill()
}

// noteAttempt is for a solve that is about to be saved. One after the last attempt ends the round.
func (s *Screen) noteAttempt(solve timing.Solve) tea.Cmd {
	if s.round == nil {
		return nil
	}
	if s.standing().Left() == 0 {
		return s.leaveRound()
	}
	s.round.attempts = append(s.round.attempts, solve)
	return nil
}

// roundSolves returns the round's attempts as the session now has them.
func (s *Screen) roundSolves() (made []timing.Solve) {
	latest := s.list.Solves[max(0, len(s.list.Solves)-len(s.round.attempts)):]
	for _, solve := range latest {
		if slices.ContainsFunc(s.round.attempts, func(attempt timing.Solve) bool { return attempt.Date.UnixMilli() == solve.Date.UnixMilli() }) {
			made = append(made, solve)
		}
	}
	return made[:min(len(made), s.event.Rules().Round.Attempts)]
}

func (s *Screen) standing() timing.Round {
	return timing.Round{Event: s.event, Results: s.scoring().Results(s.roundSolves())}
}

func (s *Screen) askTarget() {
	scoring, changed := s.scoring(), s.eventOptions()
	s.list.Prompt.Ask(s.app, widget.Question{
		Title: "Target for a round", Hint: "Leave it empty to aim at a new personal best.",
		Accept: func(text string) (cmd tea.Cmd, err error) {
			changed.Target = 0
			if text != "" {
				changed.Target, err = scoring.ParseLimit(text)
			}
			if err != nil {
				return nil, err
			}
			return s.changeEventOptions(changed), nil
		},
	})
}

// roundLines says how the round stands: its attempts, and what it can still come to.
func (s *Screen) roundLines() []string {
	t, scoring, standing := s.app.Theme, s.scoring(), s.standing()
	heading := "Round"
	if s.round.seed != "" {
		heading += " " + solves.Excerpt(s.round.seed, 5)
	}
	var results []string
	dropped := make([]bool, len(standing.Results))
	if standing.Left() == 0 && standing.Kind() != timing.Single {
		dropped = timing.Dropped(standing.Results)
	}
	for i, result := range standing.Results {
		results = append(results, scoring.Single(result))
		if dropped[i] {
			results[i] = t.Dim("(" + results[i] + ")")
		}
	}
	results = append(results, slices.Repeat([]string{t.Dim("·····")}, standing.Left())...)
	lines := []string{t.Accent(heading) + t.Dim(" · "+standing.Name()), strings.Join(results, "  ")}
	if standing.Left() == 0 {
		lines[0] += " " + t.Bold(scoring.Write(standing.Kind(), standing.Result()))
		return append(lines, t.Dim(s.app.Key(roundKey)+" begins another round."))
	}
	if best, worst, known := standing.Possible(); known {
		lines[0] += t.Dim(" · possible ") + scoring.Average(best) + t.Dim(" to ") + scoring.Average(worst)
	}
	return append(lines, s.targetLine(standing))
}

func (s *Screen) targetLine(standing timing.Round) string {
	t, scoring, kind := s.app.Theme, s.scoring(), standing.Kind()
	target := s.eventOptions().Target
	name := scoring.Write(kind, target)
	if target == 0 {
		best := s.list.Personal.Of(kind)
		if !best.IsTime() {
			return t.Dim(s.app.Key(targetKey) + " sets a target.")
		}
		target, name = scoring.Beating(best), "a personal best"
	}
	switch needed := standing.Needed(target); {
	case needed == timing.None:
		return t.Dim("Out of reach: " + name)
	case needed == timing.DNF:
		return t.Good("Certain: " + name)
	case standing.Left() > 1 && kind != timing.Single:
		return t.Dim("For "+name+": ") + scoring.Single(needed) + t.Dim(" in each solve left")
	default:
		return t.Dim("For "+name+": ") + scoring.Single(needed) + t.Dim(" or better")
	}
}
