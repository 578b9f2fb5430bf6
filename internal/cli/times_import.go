package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"cubist/internal/event"
	"cubist/internal/plain"
	"cubist/internal/records/exchange"
	"cubist/internal/records/store"
)

// importOptions is what the flags of times import ask for.
type importOptions struct {
	preview, undo bool
	session       string
	event         *event.Event
}

func importCommand(env *Env) *cobra.Command {
	var options importOptions
	cmd := &cobra.Command{
		Use:   "import FILE…",
		Short: "Add solves from another timer, a sheet or a list of times",
		Long: "Add solves from csTimer, Twisty Timer, CubeTime, CubeDesk, Cubeast, acubemy, Nano Timer,\n" +
			"Block Keeper, cubist, a sheet of your own or a list of times.\n" +
			"The format is told from the content, and - is standard input. A file goes in whole\n" +
			"or not at all, and a solve that is there is not added again.",
		Example: `  cubist times import cstimer_20260131_183000.txt
  cubist times import --preview my-sheet.csv
  echo "4.51, 5.02+, DNF" | cubist times import --event 222 --session Evening -
  cubist times import --undo`,
		Args: func(cmd *cobra.Command, paths []string) error {
			if options.undo && len(paths) > 0 {
				return errors.New("--undo takes back the last import, and takes no file")
			} else if options.undo {
				return nil
			}
			return cobra.MinimumNArgs(1)(cmd, paths)
		},
		RunE: func(_ *cobra.Command, paths []string) error {
			return env.withRecords(func(records *store.Store) (failure error) {
				if options.undo {
					return env.undoImport(records, options.preview)
				}
				for _, path := range paths {
					if err := env.importFile(records, path, options); err != nil {
						env.notef("cubist: %s: %s", plain.Line(path), plain.Line(err.Error()))
						failure = errReported
					}
				}
				return failure
			})
		},
	}
	cmd.Flags().BoolVar(&options.preview, "preview", false, "say what would be done, and change nothing")
	cmd.Flags().BoolVar(&options.undo, "undo", false, "take back the last import")
	cmd.Flags().StringVar(&options.session, "session", "", "the session's `NAME`, for a file that holds only one")
	options.event = eventFlag(cmd, "the event, where the file names none")
	return cmd
}

func (env *Env) importFile(records *store.Store, path string, options importOptions) (err error) {
	if isTerminal(env.Err) {
		env.notef("Reading %s…", plain.Line(path))
	}
	var file exchange.File
	if zone := env.Now().Location(); path == "-" {
		file, err = exchange.Parse(env.In, "Imported", zone)
		file.Name = "standard input"
	} else {
		file, err = exchange.ParseFile(path, zone)
	}
	if err == nil {
		err = options.apply(&file)
	}
	var report store.Imported
	if err == nil && options.preview {
		report, err = records.Preview(file.Logs)
	} else if err == nil {
		report, err = records.ImportFrom(file.Name, file.Logs)
	}
	if err != nil {
		return fmt.Errorf("%w; nothing was added", err)
	}
	lines := append([]string{fmt.Sprintf("%s: %s", plain.Line(path), report), "read as " + file.Format}, report.Lines()...)
	if err := env.println(strings.Join(lines, "\n  ")); err != nil {
		return err
	}
	for _, note := range file.Notes {
		env.notef("%s: %s", plain.Line(path), plain.Line(note))
	}
	return nil
}

func (options importOptions) apply(file *exchange.File) error {
	for i := range file.Logs {
		log, wanted := &file.Logs[i], *options.event
		if wanted != "" && log.EventGuessed {
			log.Event, log.EventGuessed = wanted, false
		} else if wanted != "" && log.Event.Canonical() != wanted {
			return fmt.Errorf("the file says that %s is %s; leave out --event", log.Name, log.Event.Name())
		}
		if name := strings.TrimSpace(options.session); name != "" {
			if log.Name != file.Logs[len(file.Logs)-1].Name {
				return errors.New("the file names several sessions; leave out --session")
			}
			log.Name = name
		}
	}
	return nil
}

func (env *Env) undoImport(records *store.Store, preview bool) error {
	verb, undo := "took back ", records.UndoImport
	if preview {
		verb, undo = "would take back ", records.LastImport
	}
	last, err := undo()
	if err != nil {
		return err
	}
	return env.println(verb + last.String())
}
