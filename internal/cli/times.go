package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/unicode/norm"

	"cubist/internal/plain"
	"cubist/internal/records/exchange"
	"cubist/internal/records/store"
	"cubist/internal/records/timing"
)

func recordCommands(env *Env) []*cobra.Command {
	return []*cobra.Command{parentOf("times", "Import, export and sum up timed solves",
		importCommand(env), exportCommand(env), statsCommand(env))}
}

// withRecords runs a command's work on the user's store.
func (env *Env) withRecords(work func(*store.Store) error) error {
	records := store.Open(env.DataDir)
	return errors.Join(work(records), records.Close())
}

func importCommand(env *Env) *cobra.Command {
	return &cobra.Command{
		Use:   "import FILE…",
		Short: "Add solves from csTimer, Twisty Timer or cubist's own export",
		Long: "Add solves from csTimer, Twisty Timer or cubist's own export.\n" +
			"The format is told from the content, and - is standard input. A file goes in whole\n" +
			"or not at all. Nothing is replaced, and a solve that is there is not added again.",
		Example: "  cubist times import cstimer_20260131_183000.txt",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(_ *cobra.Command, paths []string) error {
			return env.withRecords(func(records *store.Store) (failure error) {
				for _, path := range paths {
					if err := env.importFile(records, path); err != nil {
						env.notef("cubist: %s: %s", plain.Line(path), plain.Line(err.Error()))
						failure = errReported
					}
				}
				return failure
			})
		},
	}
}

func (env *Env) importFile(records *store.Store, path string) (err error) {
	if isTerminal(env.Err) {
		env.notef("Importing %s…", plain.Line(path))
	}
	var logs []timing.Log
	if zone := env.Now().Location(); path == "-" {
		logs, err = exchange.Read(env.In, "Imported", zone)
	} else {
		logs, err = exchange.ReadFile(path, zone)
	}
	var report store.Imported
	if err == nil {
		report, err = records.Import(logs)
	}
	if err != nil {
		return fmt.Errorf("%w; nothing was added", err)
	}
	return env.println(plain.Line(path) + ": " + report.String())
}

func exportCommand(env *Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export",
		Short: "Write solves to standard output, for csTimer or as CSV",
		Example: `  cubist times export > solves.txt
  cubist times export --format csv --session "3x3 keyboard" > solves.csv`,
		Args: cobra.NoArgs, ValidArgsFunction: cobra.NoFileCompletions,
	}
	format := choiceFlag(cmd, "format", "the kind of file", string(exchange.CsTimer), string(exchange.CSV))
	onSessions(env, cmd, func(records *store.Store, sessions []store.Standing) error {
		logs, err := records.Logs(sessions)
		if err != nil {
			return err
		}
		return exchange.Write(env.Out, exchange.Format(*format), logs)
	})
	return cmd
}

// onSessions gives a command --session, and runs its work on the chosen sessions that hold a solve.
func onSessions(env *Env, cmd *cobra.Command, work func(*store.Store, []store.Standing) error) {
	name := cmd.Flags().String("session", "", "only the sessions of this `NAME`")
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("session", func(*cobra.Command, []string, string) (names []string, _ cobra.ShellCompDirective) {
		_ = env.withRecords(func(records *store.Store) error { // without the store, nothing is offered
			sessions, err := records.Sessions()
			names = sessionNames(sessions)
			return err
		})
		return names, cobra.ShellCompDirectiveNoFileComp
	}))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return env.withRecords(func(records *store.Store) error {
			sessions, err := records.Sessions()
			if err == nil && cmd.Flags().Changed("session") {
				sessions, err = sessionsNamed(sessions, *name)
			}
			if err != nil {
				return err
			}
			return work(records, slices.DeleteFunc(sessions, func(s store.Standing) bool { return s.Summary.Solves() == 0 }))
		})
	}
}

// sessionsNamed returns the sessions of a name or, without any, of that name in another letter case.
func sessionsNamed(sessions []store.Standing, name string) ([]store.Standing, error) {
	typed := func(name string) string { return norm.NFC.String(strings.TrimSpace(plain.Line(name))) }
	for _, same := range []func(a, b string) bool{func(a, b string) bool { return a == b }, strings.EqualFold} {
		named := slices.DeleteFunc(slices.Clone(sessions), func(s store.Standing) bool { return !same(typed(s.Name), typed(name)) })
		if len(named) > 0 {
			return named, nil
		}
	}
	if len(sessions) == 0 {
		return nil, fmt.Errorf("no session is named %q; there are none yet", name)
	}
	return nil, fmt.Errorf("no session is named %q; there are: %s", name, strings.Join(sessionNames(sessions), ", "))
}

func sessionNames(sessions []store.Standing) []string {
	names := make([]string, len(sessions))
	for i, session := range sessions {
		names[i] = plain.Line(session.Name)
	}
	slices.Sort(names)
	return slices.Compact(names)
}
