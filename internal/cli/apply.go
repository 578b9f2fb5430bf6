package cli

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/internal/config"
	"cubist/view"
	"cubist/view/cubeview"
)

func applyCommand(env *Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "apply [MOVES]",
		Short: "Apply moves to a cube or another puzzle, and print it",
		Long:  "Apply moves to a cube or another puzzle, and print it.\nWithout MOVES, all of standard input is one move text.",
		Example: `  cubist apply "R U R' U'"
  cubist apply --size 4 --format facelets "Rw U2"
  cubist apply --event sq1 "(1,0) / (-1,-1) / (0,1)"
  cubist scramble | cubist apply --format svg > scramble.svg`,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	size := sizeFlag(cmd)
	from := cmd.Flags().String("from", "", "start from these `FACELETS` instead of a solved cube")
	format := choiceFlag(cmd, "format", "how to print the cube", "net", "facelets", "json", "svg")
	e := eventFlag(cmd, "turn the puzzle of this event")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		size, err := sizeFor(cmd, *e, *size)
		if err != nil {
			return err
		}
		if size == 0 {
			return env.applyToPuzzle(cmd, *e, args, *format)
		}
		start := cube.New(size)
		if cmd.Flags().Changed("from") {
			described, err := notation.ReadCube(*from)
			if err != nil {
				return fmt.Errorf("--from: %w", withPlace(err))
			}
			env.noteRemarks(described.Script)
			start = described.Cube
			if *e != "" && start.Size() != size {
				return fmt.Errorf("--from is a %dx%[1]d, but --event is %s", start.Size(), e.ID())
			}
			if cmd.Flags().Changed("size") && start.Size() != size {
				return fmt.Errorf("--from is a %dx%[1]d, but --size is %d", start.Size(), size)
			}
		}
		text, err := env.moveText(args)
		if err != nil {
			return err
		}
		script, err := env.readMovesOf(*e, start.Size(), text)
		if errors.Is(err, notation.ErrDescribesCube) {
			if _, damage := notation.ReadCube(text); damage != nil {
				return fmt.Errorf("%w, and no whole cube: %w", err, withPlace(damage))
			}
			return fmt.Errorf("%w: give it to --from", err)
		}
		if err != nil {
			return withPlace(err)
		}
		env.noteEndsOnSetup(script)
		return env.printCube(start.Apply(script.Moves...), script.Moves, *format)
	}
	return cmd
}

func (env *Env) printCube(c cube.Cube, moves cube.Moves, format string) error {
	switch format {
	case "facelets":
		return env.println(c.Facelets())
	case "json":
		return json.NewEncoder(env.Out).Encode(struct {
			Size     int    `json:"size"`
			Facelets string `json:"facelets"`
			Solved   bool   `json:"solved"`
			Moves    string `json:"moves"`
		}{c.Size(), c.Facelets(), c.Solved(), moves.String()})
	}
	settings, err := config.Load(env.ConfigDir)
	if err != nil {
		return err
	}
	if format == "svg" {
		return env.println(cubeview.SVG(c, settings.Scheme))
	}
	return env.printLines(cubeview.Print(view.NewTheme(env.colourProfile(), settings.Scheme, settings.Letters), c))
}
