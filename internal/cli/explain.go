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
	"cubist/cube/notation"
	"cubist/internal/config"
	"cubist/internal/plain"
	"cubist/internal/scheme"
)

func tutorCommands(env *Env) []*cobra.Command {
	return []*cobra.Command{explainCommand(env), reviewCommand(env), sheetCommand(env)}
}

func explainCommand(env *Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "explain [CUBE]",
		Short: "Solve a 2x2 or 3x3 as a person would, and say why",
		Long: `Solve a 2x2 or 3x3 as a person would, one "moves // what and why" line a step.
CUBE is a facelet string or the moves that scrambled it. What is solved already is kept.
Without CUBE, each line of standard input is a cube, and a blank line ends each solution.`,
		Example: `  cubist explain "R U F' D2 L B'"
  cubist scramble | cubist explain --method cfop --cross any`,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	var methods []string
	for _, m := range method.Taught() {
		methods = append(methods, m.ID)
	}
	methodName := choiceFlag(cmd, "method", "how to solve it", methods...)
	crossName := choiceFlag(cmd, "cross", "the colour to begin with", slices.Concat([]string{"auto", "any"}, scheme.Names(scheme.Named))...)
	size := sizeFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		settings, err := config.Load(env.ConfigDir)
		if err != nil {
			return err
		}
		e := explainer{method.Taught()[slices.Index(methods, *methodName)], *size, *crossName, settings.Scheme, settings.Unheld}
		if e.size == 2 && e.method.ID != method.Beginner.ID {
			return usageError{errors.New("the 2x2 is explained by the beginner method only")}
		}
		e.cross, err = e.known(e.cross)
		if err != nil {
			return usageError{err}
		}
		if len(args) == 0 {
			return env.explainLines(e)
		}
		text, err := env.explain(e, strings.Join(args, " "))
		if err != nil {
			return withPlace(err)
		}
		return env.println(text)
	}
	return cmd
}

// explainLines skips empty lines, since its answers are not counted by the line.
func (env *Env) explainLines(e explainer) (failed error) {
	env.askFor("one cube a line")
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
		text, err := env.explain(e, line)
		if err != nil {
			text, failed = "error: "+plain.Line(err.Error()), errReported
		}
		if err := env.println(text + "\n"); err != nil {
			return err
		}
	}
}

// explainer writes solutions in the player's colours.
type explainer struct {
	method       method.Method
	size         int
	cross        string
	held, unheld scheme.Scheme
}

// known returns a word for --cross with a repainted colour under its new name.
func (e explainer) known(cross string) (string, error) {
	names := scheme.Names(e.unheld[:])
	if cross == "auto" || cross == "any" || slices.Contains(names, cross) {
		return cross, nil
	}
	if face := slices.Index(config.FaceNames, cross); face >= 0 {
		return names[face], nil
	}
	return "", fmt.Errorf("your cube has no %s: it has %s", cross, strings.Join(names, ", "))
}

// tutorFor returns the tutor for a cube. Colour letters name the colours
// themselves, whichever the player holds on top.
func (e explainer) tutorFor(input notation.Input) method.Tutor {
	colours := e.held
	if input.ColourLetters {
		colours = e.unheld
	}
	tutor := method.Naming([6]string(scheme.Names(colours[:])))
	tutor.Method, tutor.Neutral = e.method, e.cross == "any"
	if face := slices.Index(tutor.Names[:], e.cross); face >= 0 {
		tutor.Base, tutor.KeepBase = cube.Face(face), true
	}
	return tutor
}

// explain returns the lines that solve a cube given as text. Only a beginner is
// told again how to hold a cube that is held so already.
func (env *Env) explain(e explainer, text string) (string, error) {
	input, err := env.readInput(e.size, text)
	if err != nil {
		return "", err
	}
	steps, err := e.tutorFor(input).Solve(input.Cube)
	if err != nil || len(steps) == 0 {
		return "// The cube is solved.", err
	}
	lines := make([]string, len(steps))
	for i, step := range steps {
		hold := step.Hold + " "
		if e.method.ID != method.Beginner.ID && i > 0 && len(step.Rotation) == 0 {
			hold = ""
		}
		lines[i] = fmt.Sprintf("%s // %s: %s %s%s %s", step.Notation(), step.Stage.Name, step.Goal, hold, step.Piece, step.How())
	}
	return strings.Join(lines, "\n"), nil
}
