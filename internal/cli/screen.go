package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/atotto/clipboard"
	"github.com/charmbracelet/colorprofile"
	"github.com/spf13/cobra"

	"cubist/cube/notation"
	"cubist/internal/config"
	"cubist/internal/records/store"
	"cubist/internal/tables"
	"cubist/model"
	"cubist/model/screen"
)

func screenCommand(env *Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "cubist",
		Short: "A Rubik's cube that lives in the terminal",
		Long: `A Rubik's cube that lives in the terminal.
Without a command it opens the full-screen cube; press ? there for the keys.`,
		Example: `  cubist
  cubist learn
  cubist --size 4 --keys cstimer
  cubist --setup "R U R' U'"`,
	}
	env.opensScreen(cmd, keysFlag, cubeFlags, screenFlag)
	addGroup(cmd, "Screens:",
		env.tabCommand(screen.PlayTab, "Turn a cube, and solve it against the clock", cubeFlags),
		env.tabCommand(screen.TimerTab, "Time solves of a physical puzzle", timerFlags),
		env.tabCommand(screen.StatsTab, "Look through your solves, averages and charts"),
		env.tabCommand(screen.LearnTab, "Take the course, from the first turn to a solved cube"),
		env.tabCommand(screen.TrainTab, "Drill algorithms and steps"),
		env.tabCommand(screen.PaintTab, "Copy a physical cube, and be led through its solution"),
		env.tabCommand(screen.ExercisesTab, "Play the five programming exercises"))
	return cmd
}

// screenFlags adds flags to a command, and returns what reads them into the options.
type screenFlags func(cmd *cobra.Command) func(options *model.Options) error

func (env *Env) tabCommand(tab, short string, flags ...screenFlags) *cobra.Command {
	cmd := &cobra.Command{Use: tab, Short: short, Args: cobra.NoArgs, ValidArgsFunction: cobra.NoFileCompletions}
	env.opensScreen(cmd, append(flags, keysFlag)...)
	return cmd
}

// opensScreen has a command open the tab that it is named after, if there is one.
func (env *Env) opensScreen(cmd *cobra.Command, flags ...screenFlags) {
	readers := make([]func(*model.Options) error, len(flags))
	for i, add := range flags {
		readers[i] = add(cmd)
	}
	cmd.RunE = func(*cobra.Command, []string) error {
		var options model.Options
		if cmd.HasParent() {
			options.Tab = cmd.Name()
		}
		for _, read := range readers {
			if err := read(&options); err != nil {
				return err
			}
		}
		return env.runScreen(cmd, options)
	}
}

func screenFlag(cmd *cobra.Command) func(*model.Options) error {
	tab := choiceFlag(cmd, "screen", "the screen to open", model.TabNames()...)
	return func(options *model.Options) error {
		if cmd.Flags().Changed("screen") {
			options.Tab = *tab
		}
		return nil
	}
}

func keysFlag(cmd *cobra.Command) func(*model.Options) error {
	keys := choiceFlag(cmd, "keys", "which keys turn the cube", config.Keymaps...)
	return func(options *model.Options) error {
		if cmd.Flags().Changed("keys") {
			options.Keymap = *keys
		}
		return nil
	}
}

func timerFlags(cmd *cobra.Command) func(*model.Options) error {
	e, size := eventFlag(cmd, "time this event"), sizeFlag(cmd)
	return func(options *model.Options) error {
		if *e != "" {
			options.With = screen.TimeEvent{Event: *e}
		} else if cmd.Flags().Changed("size") {
			options.Start.Size = *size
		}
		_, err := sizeFor(cmd, *e, *size)
		return err
	}
}

func cubeFlags(cmd *cobra.Command) func(*model.Options) error {
	size := sizeFlag(cmd)
	setup := cmd.Flags().String("setup", "", "start with these `MOVES` as the scramble")
	return func(options *model.Options) error {
		given := cmd.Flags().Changed
		if given("size") || given("setup") {
			options.Start.Size = *size
		}
		if given("setup") {
			script, err := notation.Read(*size, *setup)
			if err != nil {
				return fmt.Errorf("--setup: %w", withPlace(err))
			}
			options.Start.Setup = &script
		}
		return nil
	}
}

func (env *Env) runScreen(cmd *cobra.Command, options model.Options) (err error) {
	settings, err := config.Load(env.ConfigDir)
	if err != nil {
		return err
	}
	ctx, stop := interruptible(cmd.Context())
	defer stop()
	records := store.Open(env.DataDir)
	defer func() { err = errors.Join(err, records.Close()) }()
	root, err := model.New(screen.World{
		Context: ctx, Now: env.Now, After: model.After, Seed: env.Seed, Store: records, Tables: tables.In(env.CacheDir),
		ReadClipboard: clipboard.ReadAll, WriteClipboard: clipboard.WriteAll,
	}, settings, options)
	if err != nil {
		return err
	}
	if !isTerminal(env.In) || !isTerminal(env.Out) || os.Getenv("TERM") == "dumb" {
		return errors.New("the full-screen cube needs a terminal. In a script, use a command such as 'cubist apply' or 'cubist solve'; 'cubist --help' lists them")
	}
	return root.Run(env.In, env.Out, env.colourProfile())
}

// colourProfile returns what standard output can show. The library takes NO_COLOR
// for a boolean, whereas the convention is that any value counts.
func (env *Env) colourProfile() colorprofile.Profile {
	profile := colorprofile.Detect(env.Out, os.Environ())
	if os.Getenv("NO_COLOR") != "" {
		return min(profile, colorprofile.ASCII)
	}
	return profile
}
