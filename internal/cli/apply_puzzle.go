package cli

import (
	"encoding/json"
	"errors"

	"github.com/spf13/cobra"

	"cubist/internal/config"
	"cubist/internal/event"
	"cubist/view"
	"cubist/view/picture"
)

// applyToPuzzle is the apply command for an event whose puzzle is no cube.
func (env *Env) applyToPuzzle(cmd *cobra.Command, e event.Event, args []string, format string) error {
	const width, height = 80, 23
	if cmd.Flags().Changed("from") || format == "facelets" {
		return usageError{errors.New("--from and --format facelets are for cubes only")}
	}
	text, err := env.moveText(args)
	if err != nil {
		return err
	}
	outcome, err := env.turnPuzzle(e, text)
	if err != nil {
		return withPlace(err)
	}
	if format == "json" {
		return json.NewEncoder(env.Out).Encode(struct {
			Event  string `json:"event"`
			Solved bool   `json:"solved"`
			Moves  string `json:"moves"`
		}{e.ID(), outcome.Solved(), outcome.Moves()})
	}
	settings, err := config.Load(env.ConfigDir)
	if err != nil {
		return err
	}
	d, err := e.Draw(text, settings.Scheme)
	if err != nil {
		return err
	}
	if format == "svg" {
		return env.println(picture.SVG(d))
	}
	return env.printLines(view.NewTheme(env.colourProfile(), settings.Scheme, settings.Letters).Draw(d, width, height).Lines)
}
