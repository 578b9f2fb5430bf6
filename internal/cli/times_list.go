package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"cubist/internal/plain"
	"cubist/internal/records/timing"
)

func listCommand(env *Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "list",
		Short: "Print solves, by session and date",
		Long: "Print solves, one a line: session, number, date, result, scramble and comment, parted by tabs.\n" +
			"Each session's are in order, the oldest first.",
		Example: `  cubist times list --session Main --date today
  cubist times list --event 222 --date "2026-01 to 2026-03" --format json
  cubist times list --last 12`,
		Args: cobra.NoArgs, ValidArgsFunction: cobra.NoFileCompletions,
	}
	format := choiceFlag(cmd, "format", "how to print them", "text", "json")
	last := cmd.Flags().Uint("last", 0, "only the last `N` of each session")
	var period timing.Period
	cmd.Flags().Func("date", "only those of a `PERIOD`, such as today, 30 days, 2026-01 or \"2026-01-05 to 2026-02\"", func(text string) (err error) {
		period, err = timing.ParsePeriod(text, env.Now())
		return err
	})
	onLogs(env, cmd, func(logs []timing.Log) error {
		var solves []listedSolve
		for i := range logs {
			first := len(solves)
			for j, solve := range logs[i].Solves {
				if period.Holds(solve.Date) {
					solves = append(solves, listedSolve{&logs[i], j})
				}
			}
			if count := uint(len(solves) - first); *last > 0 && count > *last {
				solves = append(solves[:first], solves[first+int(count-*last):]...)
			}
		}
		if *format == "json" {
			return writeSolvesJSON(env.Out, solves, env.Now().Location())
		}
		if len(solves) == 0 {
			env.notef("There are no such solves.")
		}
		return writeSolveLines(env.Out, solves, env.Now().Location())
	})
	return cmd
}

type listedSolve struct {
	log   *timing.Log
	index int
}

func writeSolveLines(w io.Writer, solves []listedSolve, zone *time.Location) error {
	out := bufio.NewWriter(w) // it keeps its first error for Flush
	var log *timing.Log
	var scoring timing.Scoring
	for _, listed := range solves {
		if listed.log != log {
			log, scoring = listed.log, timing.ScoringOf(listed.log.Event)
		}
		solve, date := log.Solves[listed.index], "-"
		if !solve.Date.IsZero() {
			date = solve.Date.In(zone).Format(time.DateTime)
		}
		_, _ = fmt.Fprintf(out, "%s\t%d\t%s\t%s\t%s\t%s\n", plain.Line(log.Name), listed.index+1, date,
			scoring.Text(solve), plain.Line(solve.Scramble), plain.Line(scoring.Remark(solve)))
	}
	return out.Flush()
}

type solveJSON struct {
	Session   string     `json:"session"`
	Puzzle    string     `json:"puzzle"`
	Number    int        `json:"number"`
	Date      *time.Time `json:"date"`
	Result    string     `json:"result"`
	TimeMS    int64      `json:"time_ms"`
	PenaltyMS int64      `json:"penalty_ms"`
	DNF       bool       `json:"dnf"`
	Scramble  string     `json:"scramble"`
	Comment   string     `json:"comment"`
}

func writeSolvesJSON(w io.Writer, solves []listedSolve, zone *time.Location) error {
	objects := make([]solveJSON, len(solves))
	for i, listed := range solves {
		solve, scoring := listed.log.Solves[listed.index], timing.ScoringOf(listed.log.Event)
		objects[i] = solveJSON{
			Session: plain.Line(listed.log.Name), Puzzle: plain.Line(string(listed.log.Event)), Number: listed.index + 1,
			Result: scoring.Text(solve), TimeMS: solve.Time.Milliseconds(), DNF: scoring.Result(solve) == timing.DNF,
			PenaltyMS: time.Duration(max(solve.Penalty, solve.BeforeDNF)).Milliseconds(),
			Scramble:  plain.Lines(solve.Scramble), Comment: plain.Lines(solve.Comment),
		}
		if !solve.Date.IsZero() {
			objects[i].Date = new(solve.Date.In(zone))
		}
	}
	return json.NewEncoder(w).Encode(objects)
}
