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
	"cubist/internal/config"
	"cubist/internal/plain"
	"cubist/internal/scheme"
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
	methodName := choiceFlag(cmd, "method", "how to solve it", methods...)
	crossName := choiceFlag(cmd, "cross", "the colour to begin with", slices.Concat([]string{"auto", "any"}, scheme.Names(scheme.Named))...)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		settings, err := config.Load(env.ConfigDir)
		if err != nil {
			return err
		}
		e := explainer{method.Method(slices.Index(methods, *methodName)), *crossName, settings.Scheme, settings.Unheld}
		if e.cross, err = e.known(e.cross); err != nil {
			return usageError{err}
		}
		if len(args) == 0 {
			return env.explainLines(e)
		}
		text, err := e.explain(strings.Join(args, " "))
		if err != nil {
			return withPlace(err)
		}
		return env.println(text)
	}
	return cmd
}

// explainLines skips empty lines, since its answers are not counted by the line.
func (env *Env) explainLines(e explainer) (failed error) {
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
		text, err := e.explain(line)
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

// tutorFor returns the tutor for a cube given as text. Colour letters name the
// colours themselves, whichever the player holds on top.
func (e explainer) tutorFor(text string) method.Tutor {
	colours := e.held
	if cube.LooksLikeFacelets(text) && strings.ContainsAny(text, "Ww") {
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
func (e explainer) explain(text string) (string, error) {
	c, err := readCube(layers.Size, text)
	if err != nil {
		return "", err
	}
	steps, err := e.tutorFor(text).Solve(c)
	if err != nil || len(steps) == 0 {
		return "// The cube is solved.", err
	}
	lines := make([]string, len(steps))
	for i, step := range steps {
		hold := step.Hold + " "
		if e.method != method.Beginner && i > 0 && len(step.Rotation) == 0 && step.Hold == steps[i-1].Hold {
			hold = ""
		}
		lines[i] = fmt.Sprintf("%s // %s: %s %s %s%s", step.Moves(), step.Stage, step.Goal, step.Piece, hold, step.How)
	}
	return strings.Join(lines, "\n"), nil
}
