package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"cubist/internal/event"
	"cubist/internal/plain"
	"cubist/internal/records/store"
	"cubist/internal/records/timing"
)

const noSolvesYet = "No solves yet. Time some in cubist, or bring yours with 'cubist times import FILE'."

func statsCommand(env *Env) *cobra.Command {
	cmd := &cobra.Command{
		Use: "stats", Short: "Print the statistics of each session",
		Args: cobra.NoArgs, ValidArgsFunction: cobra.NoFileCompletions,
	}
	format := choiceFlag(cmd, "format", "how to print them", "text", "json")
	onSessions(env, cmd, func(records *store.Store, sessions []store.SessionStats) (err error) {
		if *format == "json" {
			objects := make([]sessionJSON, len(sessions))
			for i, session := range sessions {
				objects[i] = statsJSON(session)
				objects[i].BestMS, err = bestMillis(records, session)
				if err != nil {
					return err
				}
			}
			return json.NewEncoder(env.Out).Encode(objects)
		}
		var texts []string
		for _, session := range sessions {
			texts = append(texts, statsText(session))
		}
		return env.printParagraphs(texts)
	})
	return cmd
}

func (env *Env) printParagraphs(texts []string) error {
	if len(texts) == 0 {
		env.notef(noSolvesYet)
		return nil
	}
	return env.println(strings.Join(texts, "\n\n"))
}

func statsText(session store.SessionStats) string {
	s, scoring := session.Summary, session.Summary.Scoring()
	figures := "  best " + scoring.Single(s.Best())
	if scoring != timing.ByPoints {
		figures += ", mean " + scoring.Average(s.Mean())
	}
	lines := []string{
		plain.Line(fmt.Sprintf("%s (%s)", session.Name, session.Event.Name())),
		fmt.Sprintf("  %s, %d DNF, %d with +2", timing.Count(s.Solves(), "solve"), s.DNFs(), s.PlusTwos()),
		figures,
	}
	const columns = "  %-6s %10s %10s"
	for i, average := range scoring.Averages()[1:] {
		if s.Solves() < int(average) {
			break
		}
		if i == 0 {
			lines = append(lines, fmt.Sprintf(columns, "", "current", "best"))
		}
		lines = append(lines, fmt.Sprintf(columns, average, scoring.Average(s.Current(average)), scoring.Average(s.BestOf(average))))
	}
	return strings.Join(lines, "\n")
}

type sessionJSON struct {
	Name     string                 `json:"name"`
	Puzzle   string                 `json:"puzzle"`
	Solves   int                    `json:"solves"`
	DNFs     int                    `json:"dnfs"`
	PlusTwos int                    `json:"plus_twos"`
	BestMS   *timing.Result         `json:"best_ms"`
	Best     *string                `json:"best"`
	Mean     *string                `json:"mean"`
	Averages map[string]averageJSON `json:"averages"`
}

type averageJSON struct {
	Current *string `json:"current"`
	Best    *string `json:"best"`
}

func statsJSON(session store.SessionStats) sessionJSON {
	s := session.Summary
	shown := func(kind timing.Average, result timing.Result) *string {
		if result == timing.None {
			return nil
		}
		return new(s.Scoring().Write(kind, result))
	}
	object := sessionJSON{
		Name: plain.Line(session.Name), Puzzle: plain.Line(string(session.Event)),
		Solves: s.Solves(), DNFs: s.DNFs(), PlusTwos: s.PlusTwos(),
		Best: shown(timing.Single, s.Best()), Mean: shown(timing.Mo3, s.Mean()), Averages: map[string]averageJSON{},
	}
	for _, average := range timing.Averages {
		object.Averages[average.String()] = averageJSON{shown(average, s.Current(average)), shown(average, s.BestOf(average))}
	}
	return object
}

// bestMillis returns the time of the best solve, which is not the result where points count.
func bestMillis(records *store.Store, session store.SessionStats) (*timing.Result, error) {
	best, scoring := session.Summary.Best(), session.Summary.Scoring()
	if !best.IsTime() {
		return nil, nil
	}
	if scoring != timing.ByPoints {
		return &best, nil
	}
	solves, err := records.Solves(session.ID)
	if i := slices.Index(scoring.Results(solves), best); i >= 0 {
		return new(solves[i].Result()), err
	}
	return nil, err
}

func bestsCommand(env *Env) *cobra.Command {
	cmd := &cobra.Command{
		Use: "bests", Short: "Print the personal bests of each event, over all its sessions",
		Args: cobra.NoArgs, ValidArgsFunction: cobra.NoFileCompletions,
	}
	onSessions(env, cmd, func(_ *store.Store, sessions []store.SessionStats) error {
		var events []event.Event
		byEvent := map[event.Event][]store.SessionStats{}
		for _, session := range sessions {
			e := session.Event.Canonical()
			if byEvent[e] == nil {
				events = append(events, e)
			}
			byEvent[e] = append(byEvent[e], session)
		}
		var texts []string
		for _, e := range events {
			for _, input := range timing.Inputs {
				madeOn := func(session store.SessionStats) bool {
					return session.Summary.Input() == input || session.Summary.BestsOn(input).Of(timing.Single) != timing.None
				}
				if slices.ContainsFunc(byEvent[e], madeOn) {
					texts = append(texts, bestsText(e, input, byEvent[e]))
				}
			}
		}
		return env.printParagraphs(texts)
	})
	return cmd
}

func bestsText(e event.Event, input timing.Input, sessions []store.SessionStats) string {
	lines, scoring := []string{plain.Line(input.Label(e.Name()))}, timing.ScoringOf(e)
	for _, kind := range scoring.Averages() {
		bestIn := func(session store.SessionStats) timing.Result { return session.Summary.BestsOn(input).Of(kind) }
		holder := slices.MinFunc(sessions, func(a, b store.SessionStats) int { return cmp.Compare(bestIn(a), bestIn(b)) })
		if best := bestIn(holder); best.IsTime() {
			lines = append(lines, fmt.Sprintf("  %-6s %10s  in %s", kind, scoring.Write(kind, best), plain.Line(holder.Name)))
		}
	}
	if len(lines) == 1 {
		lines = append(lines, "  no result yet")
	}
	return strings.Join(lines, "\n")
}
