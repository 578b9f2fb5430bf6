package cli

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/internal/event"
)

func algCommand(env *Env) *cobra.Command {
	tool := func(name, short, example string, result func(size int, script notation.Script) string) *cobra.Command {
		cmd := algTool(name, short, example)
		size := sizeFlag(cmd)
		cmd.RunE = func(_ *cobra.Command, args []string) error {
			text, err := env.moveText(args)
			if err != nil {
				return err
			}
			script, err := env.readMoves(*size, text)
			if err != nil {
				return withPlace(err)
			}
			return env.println(result(*size, script))
		}
		return cmd
	}
	return parentOf("alg", "Expand, invert, mirror, simplify, count or link a sequence",
		tool("expand", "Write out groups, commutators and links as plain moves", "[F: [R, U]]",
			func(_ int, s notation.Script) string { return s.Moves.String() }),
		tool("invert", "Print the moves that undo a sequence", "R U R' U R U2 R'",
			func(_ int, s notation.Script) string { return s.Moves.Inverse().String() }),
		tool("mirror", "Mirror a sequence from left to right", "U R U' R'",
			func(_ int, s notation.Script) string { return s.Moves.Mirror(cube.X).String() }),
		tool("simplify", "Merge and cancel turns of the same layers", "R L R' U U",
			func(_ int, s notation.Script) string { return s.Moves.Simplify().String() }),
		tool("count", "Count the moves in the metrics HTM, QTM, STM and ETM", "M2 U M U2 M' U M2",
			func(_ int, s notation.Script) string {
				c := s.Moves.Count()
				return fmt.Sprintf("HTM %d\nQTM %d\nSTM %d\nETM %d", c.HTM, c.QTM, c.STM, c.ETM)
			}),
		orderCommand(env),
		tool("link", "Print a link that plays a sequence in Twizzle", "R U R' U'",
			func(size int, s notation.Script) string { return s.Link(size) }),
	)
}

func algTool(name, short, example string) *cobra.Command {
	return &cobra.Command{
		Use:               name + " [MOVES]",
		Short:             short,
		Long:              short + ".\nWithout MOVES, all of standard input is one move text.",
		Example:           fmt.Sprintf("  cubist alg %s %q", name, example),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
}

func orderCommand(env *Env) *cobra.Command {
	cmd := algTool("order", "Print how often a sequence repeats before every sticker is home", "R U")
	size, e := sizeFlag(cmd), eventFlag(cmd, "turn the puzzle of this event")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		size, err := sizeFor(cmd, *e, *size)
		if err != nil {
			return err
		}
		text, err := env.moveText(args)
		if err != nil {
			return err
		}
		order, err := env.order(*e, size, text)
		if err != nil {
			return withPlace(err)
		}
		return env.println(strconv.FormatInt(order, 10))
	}
	return cmd
}

func (env *Env) order(e event.Event, size int, text string) (int64, error) {
	if size > 0 {
		script, err := env.readMovesOf(e, size, text)
		return script.Moves.Order(), err
	}
	outcome, err := env.turnPuzzle(e, text)
	if err != nil {
		return 0, err
	}
	return outcome.Order()
}
