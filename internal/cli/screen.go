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
  cubist --size 4 --keys cstimer
  cubist --setup "R U R' U'"
  cubist --screen learn`,
	}
	size := sizeFlag(cmd)
	setup := cmd.Flags().String("setup", "", "start with these `MOVES` as the scramble")
	keys := choiceFlag(cmd, "keys", "which keys turn the cube", config.Keymaps...)
	screen := choiceFlag(cmd, "screen", "the screen to open", model.TabNames()...)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		options, given := model.Options{Tab: *screen}, cmd.Flags().Changed
		if given("keys") {
			options.Keymap = *keys
		}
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
		return env.runScreen(cmd, options)
	}
	return cmd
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
	if !isTerminal(env.In) || !isTerminal(env.Out) {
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
