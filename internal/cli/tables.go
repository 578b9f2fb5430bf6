package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"cubist/cube"
	"cubist/cube/solve/big"
	"cubist/internal/plain"
	"cubist/internal/tables"
)

func tablesCommand(env *Env) *cobra.Command {
	child := func(use, short string, run func(context.Context, *tables.Cache) error) *cobra.Command {
		return &cobra.Command{
			Use: use, Short: short, Args: cobra.NoArgs, ValidArgsFunction: cobra.NoFileCompletions,
			RunE: func(cmd *cobra.Command, _ []string) error { return run(cmd.Context(), tables.In(env.CacheDir)) },
		}
	}
	var optimal, huge bool
	var size int
	build := child("build", "Build the large two-phase table, the optimal solver's or a big cube's", func(ctx context.Context, cache *tables.Cache) error {
		switch {
		case size != 0 && (size < big.MinSize || size > cube.MaxSize || optimal || huge):
			return usageError{fmt.Errorf("--size must be from %d to %d, and goes without --optimal and --huge", big.MinSize, cube.MaxSize)}
		case size != 0:
			return env.buildTables(ctx, cache, tables.ForSize(size))
		case optimal || huge:
			return env.buildTables(ctx, cache, tables.ForProofs(huge))
		}
		return env.buildTable(ctx, cache, tables.TwoPhase())
	})
	build.Flags().BoolVar(&optimal, "optimal", false, "also build the table for 'solve --optimal' ("+tables.Optimal().SizeText()+")")
	build.Flags().BoolVar(&huge, "huge", false, "also build a larger and faster table for 'solve --optimal' ("+tables.HugeOptimal().SizeText()+")")
	build.Flags().IntVar(&size, "size", 0, "build the tables for cubes of `N` layers now, not at first need")
	return parentOf("tables", "Build, list or clear the solver's cached tables", build,
		child("list", "Check the tables, and show their sizes and files", env.listTables),
		child("clear", "Delete every cached table", env.clearTables))
}

// buildCommand returns the command line that builds a table.
func buildCommand(t tables.Table) string {
	return "cubist tables build" + map[string]string{tables.Optimal().Name: " --optimal", tables.HugeOptimal().Name: " --optimal --huge"}[t.Name]
}

func (env *Env) buildTables(ctx context.Context, cache *tables.Cache, all []tables.Table) error {
	for _, needed := range all {
		if err := env.buildTable(ctx, cache, needed); err != nil {
			return err
		}
	}
	return nil
}

func (env *Env) buildTable(ctx context.Context, cache *tables.Cache, t tables.Table) error {
	if cache.Check(t) == nil {
		env.notef("The %s table is built already.", t.Name)
		return nil
	}
	ctx, stop := interruptible(ctx)
	defer stop()
	env.notef("Building the %s table, which takes %s.", t.Name, tables.Cost(t))
	start := env.Now()
	err := cache.Build(ctx, t, env.progressLine("Building"))
	env.status("")
	if errors.Is(err, context.Canceled) {
		return errors.New("interrupted; nothing was saved")
	}
	if err == nil {
		env.notef("Saved %s after %.1f s.", plain.Line(cache.Path(t)), env.Now().Sub(start).Seconds())
	}
	return err
}

func (env *Env) listTables(_ context.Context, cache *tables.Cache) error {
	out := tabwriter.NewWriter(env.Out, 0, 0, 2, ' ', 0)
	for _, t := range tables.All() {
		state, about := "ready", cache.Path(t)
		switch err := cache.Check(t); {
		case errors.Is(err, fs.ErrNotExist):
			state, about = "not built", "for "+t.Purpose
		case errors.Is(err, tables.ErrDamaged):
			state = "damaged"
		case err != nil:
			state, about = "unreadable", err.Error()
		}
		if _, err := fmt.Fprintf(out, "%s\t%s\t%s\t%s\n", t.Name, t.SizeText(), state, plain.Line(about)); err != nil {
			return err
		}
	}
	return out.Flush()
}

func (env *Env) clearTables(ctx context.Context, cache *tables.Cache) (err error) {
	for _, t := range tables.All() {
		err = errors.Join(err, cache.Remove(ctx, t))
	}
	return err
}
