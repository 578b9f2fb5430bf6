package cli

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"cubist/internal/plain"
	"cubist/internal/records/store"
	"cubist/internal/records/timing"
)

func statsCommand(env *Env) *cobra.Command {
	cmd := &cobra.Command{
		Use: "stats", Short: "Print the statistics of each session",
		Args: cobra.NoArgs, ValidArgsFunction: cobra.NoFileCompletions,
	}
	format := choiceFlag(cmd, "format", "how to print them", "text", "json")
	onSessions(env, cmd, func(_ *store.Store, sessions []store.Standing) error {
		if *format == "json" {
			objects := make([]sessionJSON, len(sessions))
			for i, session := range sessions {
				objects[i] = statsJSON(session)
			}
			return json.NewEncoder(env.Out).Encode(objects)
		}
		if len(sessions) == 0 {
			env.notef("No solves yet. Time some in cubist, or bring yours with 'cubist times import FILE'.")
			return nil
		}
		texts := make([]string, len(sessions))
		for i, session := range sessions {
			texts[i] = statsText(session)
		}
		return env.println(strings.Join(texts, "\n\n"))
	})
	return cmd
}

func statsText(session store.Standing) string {
	s := session.Summary
	lines := []string{
		plain.Line(fmt.Sprintf("%s (%s)", session.Name, session.Event.Name())),
		fmt.Sprintf("  %s, %d DNF, %d with +2", timing.Count(s.Solves(), "solve"), s.DNFs(), s.PlusTwos()),
		fmt.Sprintf("  best %s, mean %s", s.Best(), s.Mean()),
	}
	const columns = "  %-6s %10s %10s"
	if s.Solves() >= int(timing.Mo3) {
		lines = append(lines, fmt.Sprintf(columns, "", "current", "best"))
	}
	for _, average := range timing.Averages {
		if s.Solves() >= int(average) {
			lines = append(lines, fmt.Sprintf(columns, average, s.Current(average), s.BestOf(average)))
		}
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

func statsJSON(session store.Standing) sessionJSON {
	shown := func(result timing.Result) *string {
		if result == timing.None {
			return nil
		}
		return new(result.String())
	}
	s := session.Summary
	object := sessionJSON{
		Name: plain.Line(session.Name), Puzzle: plain.Line(string(session.Event)),
		Solves: s.Solves(), DNFs: s.DNFs(), PlusTwos: s.PlusTwos(),
		Best: shown(s.Best()), Mean: shown(s.Mean()), Averages: map[string]averageJSON{},
	}
	if s.Best().IsTime() {
		object.BestMS = new(s.Best())
	}
	for _, average := range timing.Averages {
		object.Averages[average.String()] = averageJSON{shown(s.Current(average)), shown(s.BestOf(average))}
	}
	return object
}
