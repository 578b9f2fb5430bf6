package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"cubist/cube/notation"
	"cubist/internal/config"
	"cubist/internal/event"
	"cubist/view"
	"cubist/view/picture"
)

// eventValue is a flag that takes an event's ID.
type eventValue struct{ event *event.Event }

func (v eventValue) Type() string { return "ID" }

func (v eventValue) String() string {
	if *v.event == "" {
		return "" // the list of events is not made at start-up
	}
	return v.event.ID()
}

func (v eventValue) Set(id string) error {
	e, ok := event.ByID(id)
	if !ok {
		var ids []string
		for _, known := range event.All() {
			ids = append(ids, known.ID())
		}
		return fmt.Errorf("choose one of %s", strings.Join(ids, ", "))
	}
	*v.event = e
	return nil
}

// eventFlag adds --event, which is empty by default.
func eventFlag(cmd *cobra.Command, usage string) *event.Event {
	var e event.Event
	cmd.Flags().Var(eventValue{&e}, "event", usage+": the WCA's `ID`, such as 444, 333bf, pyram, skewb, sq1, minx, clock or fto")
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("event", func(*cobra.Command, []string, string) (ids []cobra.Completion, _ cobra.ShellCompDirective) {
		for _, known := range event.All() {
			ids = append(ids, cobra.CompletionWithDesc(known.ID(), known.Name()))
		}
		return ids, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveKeepOrder
	}))
	return &e
}

// sizeFor returns the size of cube that --size and --event agree on, or 0 for another puzzle.
func sizeFor(cmd *cobra.Command, e event.Event, size int) (int, error) {
	switch {
	case e == "":
		return size, nil
	case cmd.Flags().Changed("size") && size != e.CubeSize():
		return 0, usageError{fmt.Errorf("--size %d does not go with --event %s", size, e.ID())}
	}
	return e.CubeSize(), nil
}

// readMovesOf is [Env.readMoves] in the notation of a cube's event.
func (env *Env) readMovesOf(e event.Event, size int, text string) (notation.Script, error) {
	if e == "" || e.Rules().Scoring != event.ByMoves {
		return env.readMoves(size, text)
	}
	script, err := notation.ReadFewestMoves(text)
	env.noteRemarks(script)
	return script, err
}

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
	outcome, err := e.Puzzle().Apply(text)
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
	lines := view.NewTheme(env.colourProfile(), settings.Scheme, settings.Letters).Draw(d, width, height).Lines
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return env.println(strings.Join(lines, "\n"))
}
