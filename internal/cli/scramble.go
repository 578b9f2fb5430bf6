package cli

import (
	"bufio"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"cubist/cube/scramble"
	"cubist/internal/event"
	"cubist/internal/tables"
)

func scrambleCommand(env *Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "scramble",
		Short: "Print fair scrambles, one a line",
		Long: `Print fair scrambles, one a line. Cubes start with white on top and green in front.
Wherever the competition rules ask for it, each reaches a uniformly random state.
A seed gives the same scrambles on every machine.`,
		Example: `  cubist scramble -n 5
  cubist scramble --size 4 --seed 7
  cubist scramble --event pyram
  cubist scramble --type pll`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	count := cmd.Flags().IntP("count", "n", 1, "print `COUNT` scrambles")
	seed := cmd.Flags().Uint64("seed", 0, "make the same scrambles as before with this `NUMBER`")
	size := sizeFlag(cmd)
	var types []string
	for _, kind := range scramble.Types() {
		types = append(types, string(kind))
	}
	kind := choiceFlag(cmd, "type", "which pieces of a cube to mix", types...)
	chosen := eventFlag(cmd, "scramble for this event")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *count < 0 {
			return usageError{errors.New("--count cannot be negative")}
		}
		rng := rand.New(rand.NewPCG(*seed, *seed))
		if !cmd.Flags().Changed("seed") {
			rng = rand.New(rand.NewPCG(env.Seed(), env.Seed())) // 64 bits are fewer than the 3x3 has states
		}
		e, err := eventToScramble(cmd, *chosen, *size, scramble.Type(*kind))
		if err != nil {
			return err
		}
		out, onTerminal := bufio.NewWriter(env.Out), isTerminal(env.Out)
		solver := tables.In(env.CacheDir).Solver()
		for i := range *count {
			text := e.ScrambleWith(solver, rng)
			if lines := e.Lines(text); onTerminal && len(lines) > 1 {
				text = strings.Repeat("\n", min(i, 1)) + strings.Join(lines, "\n")
			}
			_, err := fmt.Fprintln(out, text)
			if err == nil && onTerminal {
				err = out.Flush()
			}
			if err != nil {
				return err
			}
		}
		return out.Flush()
	}
	return cmd
}

// eventToScramble returns the event that --event, --size and --type come to.
func eventToScramble(cmd *cobra.Command, e event.Event, size int, kind scramble.Type) (event.Event, error) {
	switch {
	case e != "" && cmd.Flags().Changed("type"):
		return "", usageError{errors.New("give --event or --type, not both")}
	case e != "":
		_, err := sizeFor(cmd, e, size)
		return e, err
	case kind == scramble.Full:
		return event.Cube(size), nil
	case cmd.Flags().Changed("size") && size != kind.Size():
		return "", usageError{fmt.Errorf("%s scrambles are for the %dx%[2]d, not the %dx%[3]d", kind, kind.Size(), size)}
	}
	e, _ = event.ByID(string(kind))
	return e, nil
}
