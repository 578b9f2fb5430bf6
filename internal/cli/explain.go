package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"cubist/cube"
	"cubist/cube/method"
	"cubist/cube/method/layers"
	"cubist/internal/plain"
)

func tutorCommands(env *Env) []*cobra.Command { return []*cobra.Command{explainCommand(env)} }

func explainCommand(env *Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "explain [CUBE]",
		Short: "Solve a 3x3 as a person would, and say why",
		Long: `Solve a 3x3 as a person would, one "moves // what and why" line a step.
CUBE is a facelet string or the moves that scrambled it. What is solved already is kept.
Without CUBE, each line of standard input is a cube, and a blank line ends each solution.`,
		Example: `  cubist explain "R U F' D2 L B'"
  cubist scramble | cubist explain --method cfop --cross any`,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	methods := []string{method.Beginner: "beginner", method.CFOP: "cfop", method.TwoLook: "two-look"}
	var colours []string
	for _, colour := range cube.Faces {
		colours = append(colours, colour.Colour())
	}
	methodName := choiceFlag(cmd, "method", "how to solve it", methods...)
	crossName := choiceFlag(cmd, "cross", "the colour to begin with", slices.Concat([]string{"auto", "any"}, colours)...)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		tutor := method.Tutor{Method: method.Method(slices.Index(methods, *methodName)), Neutral: *crossName == "any"}
		if colour := slices.Index(colours, *crossName); colour >= 0 {
			tutor.Base, tutor.KeepBase = cube.Face(colour), true
		}
		if len(args) == 0 {
			return env.explainLines(tutor)
		}
		text, err := explanation(tutor, strings.Join(args, " "))
		if err != nil {
			return withPlace(err)
		}
		return env.println(text)
	}
	return cmd
}

// explainLines skips empty lines, since its answers are not counted by the line.
func (env *Env) explainLines(tutor method.Tutor) (failed error) {
	if isTerminal(env.In) {
		env.notef("Type or paste one cube a line, then press Ctrl+D on an empty line.")
	}
	for lines := newLineReader(env.In); ; {
		line, err := lines.next()
		if errors.Is(err, io.EOF) {
			return failed
		} else if err != nil {
			return err
		}
		if strings.TrimSpace(line) == "" {
			continue
		}
		text, err := explanation(tutor, line)
		if err != nil {
			text, failed = "error: "+plain.Line(err.Error()), errReported
		}
		if err := env.println(text + "\n"); err != nil {
			return err
		}
	}
}

// explanation returns the lines that solve a cube given as text.
func explanation(tutor method.Tutor, text string) (string, error) {
	c, err := readCube(layers.Size, text)
	if err != nil {
		return "", err
	}
	steps, err := tutor.Solve(c)
	if err != nil || len(steps) == 0 {
		return "// The cube is solved.", err
	}
	lines := make([]string, len(steps))
	for i, step := range steps {
		lines[i] = fmt.Sprintf("%s // %s: %s %s %s %s", step.Moves(), step.Stage, step.Goal, step.Piece, step.Hold, step.How)
	}
	return strings.Join(lines, "\n"), nil
}
