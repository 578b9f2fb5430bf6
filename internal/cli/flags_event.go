package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"cubist/internal/event"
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
