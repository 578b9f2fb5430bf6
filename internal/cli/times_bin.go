package cli

import (
	"github.com/spf13/cobra"

	"cubist/internal/records/store"
	"cubist/internal/records/timing"
)

func binCommand(env *Env) *cobra.Command {
	cmd := &cobra.Command{
		Use: "bin", Short: "Count the deleted solves, or remove them",
		Long: "Count the solves in the bin. On the Stats screen, b lists them and brings them back.",
		Args: cobra.NoArgs, ValidArgsFunction: cobra.NoFileCompletions,
	}
	empty := cmd.Flags().Bool("empty", false, "remove them, after making a backup")
	cmd.RunE = func(*cobra.Command, []string) error {
		return env.withRecords(func(records *store.Store) error {
			report, count := "the bin holds ", records.BinSize
			if *empty {
				report, count = "emptied the bin of ", records.EmptyBin
			}
			solves, err := count()
			if err != nil {
				return err
			}
			return env.println(report + timing.Count(solves, "solve"))
		})
	}
	return cmd
}
