package cli

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"cubist/cube"
	"cubist/cube/method/coach"
	"cubist/cube/method/layers"
	"cubist/cube/notation"
	"cubist/internal/config"
)

func reviewCommand(env *Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "review [TEXT]",
		Short: "Split a solve into its stages, and show where moves were lost",
		Long: `Tell a 3x3 solve's method from its moves, and write it out a stage a line.
TEXT is "Scramble: ..." and then the solve's moves on the next lines, or a link that holds both.
Without TEXT, it is read from standard input. Moves with times, as in R@120, give each stage its time.`,
		Example: `  cubist review < solve.txt
  cubist review "Scramble: F R U R' U' F' R U' R' D" "D' R U R' F U R U' R' F'"`,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	format := choiceFlag(cmd, "format", "what to print", "text", "json", "link")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		settings, err := config.Load(env.ConfigDir)
		if err != nil {
			return err
		}
		if len(args) == 2 { // a scramble and a solve
			args = []string{args[0] + "\n" + args[1]}
		}
		text, err := env.moveText(args)
		if err != nil {
			return err
		}
		scramble, report, err := env.readSolve(text)
		if err != nil {
			return withPlace(err)
		}
		const patience = 5 * time.Second // no shorter way is worth a longer wait
		ctx, cancel := context.WithTimeout(cmd.Context(), patience)
		defer cancel()
		report = report.Compared(ctx)
		name := func(colour cube.Face) string { return settings.Scheme[colour].Name }
		script := report.Script(scramble, name)
		switch *format {
		case "link":
			return env.println(script.Link(layers.Size))
		case "json":
			encoder := json.NewEncoder(env.Out)
			encoder.SetEscapeHTML(false)
			return encoder.Encode(reviewedJSON(report, script, name))
		}
		_, solve := script.Split()
		return env.println("Scramble: " + scramble.String() + "\n" + solve.String())
	}
	return cmd
}

// labelled returns the text with the scramble's label at its start. A title above
// the label goes, but its lines stay, so that an error names the right one.
func labelled(text string) string {
	if !strings.Contains(strings.TrimSpace(text), "\n") {
		return strings.NewReplacer(" Solution:", "\nSolution:", " solution:", "\nsolution:").Replace(text)
	}
	lines := strings.Split(text, "\n")
	at := slices.IndexFunc(lines, func(line string) bool {
		return strings.HasPrefix(strings.ToLower(strings.TrimSpace(line)), "scramble:")
	})
	for i := range max(at, 0) {
		if _, err := notation.Parse(layers.Size, lines[i]); err != nil {
			lines[i] = ""
		}
	}
	return strings.Join(lines, "\n")
}

// readSolve takes the scramble from its label or, without one, from the first line of moves.
func (env *Env) readSolve(text string) (scramble cube.Moves, report coach.Report, err error) {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	script, err := env.readMoves(layers.Size, labelled(text))
	if err != nil {
		return nil, report, err
	}
	if script.Setup == 0 {
		script.Setup = notation.UnmarkedScramble(layers.Size, text, script.Moves)
	}
	if script.Setup == 0 {
		return nil, report, errors.New(`the text has no scramble: begin it with "Scramble: ", and put the solve's moves on the next line`)
	}
	setup, solve := script.Split()
	if len(solve.Moves) == 0 {
		return nil, report, errors.New(`no moves follow the scramble: put them on the next line, or after "Solution: "`)
	}
	report, err = coach.Read(cube.New(layers.Size).Apply(setup.Moves...), solve.Moves, solve.Times)
	return setup.Moves, report, err
}

type reviewJSON struct {
	Method     string      `json:"method"`
	Solved     bool        `json:"solved"`
	Scramble   string      `json:"scramble"`
	Inspection string      `json:"inspection"`
	Count      int         `json:"count"`
	Stages     []stageJSON `json:"stages"`
	Link       string      `json:"link"`
}

type stageJSON struct {
	Name       string   `json:"name"`
	Moves      string   `json:"moves"`
	Count      int      `json:"count"`
	Case       string   `json:"case,omitempty"`
	Colours    []string `json:"colours,omitempty"`
	Shorter    string   `json:"shorter,omitempty"`
	Lost       int      `json:"lost"`
	ThinkingMS *int64   `json:"thinking_ms,omitempty"`
	TurningMS  *int64   `json:"turning_ms,omitempty"`
}

func reviewedJSON(report coach.Report, script notation.Script, name func(cube.Face) string) reviewJSON {
	count, _ := report.Total()
	all := reviewJSON{
		Method: report.MethodID(), Solved: report.Solved, Scramble: script.Moves[:script.Setup].String(),
		Inspection: report.Moves[:report.Inspection].String(), Count: count, Link: script.Link(layers.Size),
	}
	for _, split := range report.Splits {
		stage := stageJSON{
			Name: split.Name, Moves: report.Moves[split.From:split.To].MergeDoubles().String(), Count: split.Moves,
			Case: split.Case.Name(), Shorter: split.Shorter.String(), Lost: split.Lost(),
		}
		for _, colour := range split.Colours {
			stage.Colours = append(stage.Colours, name(colour))
		}
		if report.Timed {
			stage.ThinkingMS, stage.TurningMS = new(split.Thinking.Milliseconds()), new(split.Turning.Milliseconds())
		}
		all.Stages = append(all.Stages, stage)
	}
	return all
}
