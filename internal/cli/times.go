package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/unicode/norm"

	"cubist/internal/event"
	"cubist/internal/plain"
	"cubist/internal/records/exchange"
	"cubist/internal/records/store"
	"cubist/internal/records/timing"
)

func recordCommands(env *Env) []*cobra.Command {
	return []*cobra.Command{parentOf("times", "Import, export, list and sum up timed solves",
		importCommand(env), exportCommand(env), listCommand(env), statsCommand(env), bestsCommand(env),
		binCommand(env), backupsCommand(env), restoreCommand(env), repairCommand(env))}
}

// withRecords runs a command's work on the user's store.
func (env *Env) withRecords(work func(*store.Store) error) error {
	records := store.Open(env.DataDir)
	return errors.Join(work(records), records.Close())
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
	onLogs(env, cmd, func(logs []timing.Log) error { return exchange.Write(env.Out, exchange.Format(*format), logs) })
	return cmd
}

// onLogs is onSessions for work on the solves. Of a damaged store it hands over
// all that can be read, and then fails.
func onLogs(env *Env, cmd *cobra.Command, work func([]timing.Log) error) {
	choice := sessionFlags(env, cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		return env.withRecords(func(records *store.Store) error {
			logs, unread := records.AllLogs()
			if unread != nil && len(logs) == 0 {
				return unread
			}
			sessions, _ := records.Sessions() // for the empty ones; of a damaged store the logs tell
			known := withoutStats(sessions)
			for _, log := range logs {
				known = append(known, log.Session)
			}
			wanted, err := choice.among(known)
			if err == nil {
				err = work(slices.DeleteFunc(logs, func(log timing.Log) bool { return !wanted(log.Session) }))
			}
			return errors.Join(err, unread)
		})
	}
}

// onSessions gives a command --session and --event, and runs its work on the chosen sessions that hold a solve.
func onSessions(env *Env, cmd *cobra.Command, work func(*store.Store, []store.SessionStats) error) {
	choice := sessionFlags(env, cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		return env.withRecords(func(records *store.Store) error {
			sessions, err := records.Sessions()
			if err != nil {
				return err
			}
			wanted, err := choice.among(withoutStats(sessions))
			if err != nil {
				return err
			}
			return work(records, slices.DeleteFunc(sessions, func(s store.SessionStats) bool { return s.Summary.Solves() == 0 || !wanted(s.Session) }))
		})
	}
}

func withoutStats(all []store.SessionStats) []timing.Session {
	sessions := make([]timing.Session, len(all))
	for i, s := range all {
		sessions[i] = s.Session
	}
	return sessions
}

// sessionChoice is what --session and --event ask for.
type sessionChoice struct {
	cmd   *cobra.Command
	name  *string
	event *event.Event
}

func sessionFlags(env *Env, cmd *cobra.Command) sessionChoice {
	name := cmd.Flags().String("session", "", "only the sessions of this `NAME`")
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("session", func(*cobra.Command, []string, string) (names []string, _ cobra.ShellCompDirective) {
		_ = env.withRecords(func(records *store.Store) error { // without the store, nothing is offered
			sessions, err := records.Sessions()
			names = sessionNames(withoutStats(sessions))
			return err
		})
		return names, cobra.ShellCompDirectiveNoFileComp
	}))
	return sessionChoice{cmd, name, eventFlag(cmd, "only the sessions of this event")}
}

// among returns the test for a wanted session. Where no session has the very name, another letter case will do.
func (c sessionChoice) among(sessions []timing.Session) (func(timing.Session) bool, error) {
	ofEvent := func(s timing.Session) bool { return *c.event == "" || s.Event.Canonical() == *c.event }
	if !c.cmd.Flags().Changed("session") {
		return ofEvent, nil
	}
	typed := func(name string) string { return norm.NFC.String(strings.TrimSpace(plain.Line(name))) }
	for _, same := range []func(a, b string) bool{func(a, b string) bool { return a == b }, strings.EqualFold} {
		named := func(s timing.Session) bool { return same(typed(s.Name), typed(*c.name)) }
		if slices.ContainsFunc(sessions, named) {
			return func(s timing.Session) bool { return named(s) && ofEvent(s) }, nil
		}
	}
	if len(sessions) == 0 {
		return nil, fmt.Errorf("no session is named %q; there are none yet", *c.name)
	}
	return nil, fmt.Errorf("no session is named %q; there are: %s", *c.name, strings.Join(sessionNames(sessions), ", "))
}

func sessionNames(sessions []timing.Session) []string {
	names := make([]string, len(sessions))
	for i, session := range sessions {
		names[i] = plain.Line(session.Name)
	}
	slices.Sort(names)
	return slices.Compact(names)
}
