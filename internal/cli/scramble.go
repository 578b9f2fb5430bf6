package cli

import (
	"bufio"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"cubist/cube/scramble"
)

func scrambleCommand(env *Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "scramble",
		Short: "Print fair scrambles, one a line",
		Long: `Print fair scrambles, one a line, for white on top and green in front.
On the 2x2 and 3x3 each reaches a uniformly random state, as in competition.
A seed gives the same scrambles on every machine.`,
		Example: `  cubist scramble -n 5
  cubist scramble --size 4 --seed 7
  cubist scramble --type pll`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	var types []string
	for _, kind := range scramble.Types() {
		types = append(types, string(kind))
	}
	count := cmd.Flags().IntP("count", "n", 1, "print `COUNT` scrambles")
	seed := cmd.Flags().Uint64("seed", 0, "make the same scrambles as before with this `NUMBER`")
	size := sizeFlag(cmd)
	kind := choiceFlag(cmd, "type", "which pieces of a 3x3 to mix", types...)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *count < 0 {
			return usageError{errors.New("--count cannot be negative")}
		}
		rng := rand.New(rand.NewPCG(*seed, *seed))
		if !cmd.Flags().Changed("seed") {
			rng = rand.New(rand.NewPCG(env.Seed(), env.Seed())) // 64 bits are fewer than the 3x3 has states
		}
		out := bufio.NewWriter(env.Out)
		for range *count {
			moves, err := scramble.New(*size, scramble.Type(*kind), rng)
			if err != nil {
				return usageError{err}
			}
			if _, err := fmt.Fprintln(out, moves); err != nil {
				return err
			}
		}
		return out.Flush()
	}
	return cmd
}
