package cli

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"cubist/internal/plain"
	"cubist/internal/records/store"
	"cubist/internal/records/timing"
)

func backupsCommand(env *Env) *cobra.Command {
	return &cobra.Command{
		Use: "backups", Short: "List the backups that cubist has made of the records",
		Args: cobra.NoArgs, ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error {
			records := store.Open(env.DataDir)
			backups, err := records.Backups()
			if err == nil && len(backups) == 0 {
				env.notef("There is no backup yet. One is made on each day on which the records change.")
			}
			for i := 0; i < len(backups) && err == nil; i++ {
				solves, unsound := records.SolvesIn(backups[i])
				holds := timing.Count(solves, "solve")
				if unsound != nil {
					holds = unsound.Error()
				}
				err = env.println(plain.Line(backups[i].Name) + "\t" + backups[i].Made.Format("Mon 2 Jan 15:04") + "\t" + holds)
			}
			return err
		},
	}
}

func restoreCommand(env *Env) *cobra.Command {
	return &cobra.Command{
		Use: "restore BACKUP", Short: "Make the records what they were in a backup",
		Long: "Make the records what they were in a backup. Give its name from 'cubist times backups',\n" +
			"or its day, or latest. What the records are now is kept, so this can be taken back.",
		Example: "  cubist times restore 2026-01-31",
		Args:    cobra.ExactArgs(1),
		ValidArgsFunction: func(*cobra.Command, []string, string) (names []string, _ cobra.ShellCompDirective) {
			backups, _ := store.Open(env.DataDir).Backups() // without them, nothing is offered
			for _, backup := range backups {
				names = append(names, backup.Name)
			}
			return names, cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(_ *cobra.Command, args []string) error {
			return env.withRecords(func(records *store.Store) error { return env.restore(records, args[0]) })
		},
	}
}

func (env *Env) restore(records *store.Store, asked string) error {
	backups, err := records.Backups()
	if err != nil {
		return err
	}
	name := strings.TrimSuffix(filepath.Base(asked), ".db")
	i := slices.IndexFunc(backups, func(b store.Backup) bool { return b.Name == name })
	if i < 0 {
		i = slices.IndexFunc(backups, func(b store.Backup) bool { return name == "latest" || b.Made.Format(time.DateOnly) == name })
	}
	if i < 0 {
		return fmt.Errorf("there is no backup %q; 'cubist times backups' lists them", asked)
	}
	solves, err := records.SolvesIn(backups[i])
	if err != nil {
		return err
	}
	kept, err := records.Restore(backups[i])
	if err != nil {
		return err
	}
	report := fmt.Sprintf("restored %s, with %s", backups[i].Name, timing.Count(solves, "solve"))
	if kept != "" {
		report += "; the records as they were are kept in " + kept
	}
	return env.println(plain.Line(report))
}

func repairCommand(env *Env) *cobra.Command {
	return &cobra.Command{
		Use: "repair", Short: "Rebuild damaged records from what can be read and the latest backup",
		Args: cobra.NoArgs, ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error {
			return env.withRecords(func(records *store.Store) error {
				done, err := records.Repair()
				if err != nil {
					return err
				}
				return env.println(repairText(done))
			})
		},
	}
}

func repairText(done store.Repaired) string {
	if done.Damaged == "" {
		return "the records are sound; nothing was changed"
	}
	lines := []string{"rebuilt the records with " + timing.Count(done.Read, "solve") + " that could be read"}
	switch {
	case !done.Incomplete:
		lines = append(lines, "nothing was lost")
	case done.Backup.Name == "":
		lines = append(lines, "there is no backup to take the rest from")
	default:
		lines = append(lines, fmt.Sprintf("took the rest, with %s, from the backup %s; later changes to that part may be lost",
			timing.Count(done.FromBackup, "solve"), plain.Line(done.Backup.Name)))
	}
	if done.TimesOnly > 0 {
		lines = append(lines, "found only the times and dates of "+timing.Count(done.TimesOnly, "more solve"))
	}
	return strings.Join(append(lines, "the damaged file is kept as "+plain.Line(done.Damaged)), "\n")
}
