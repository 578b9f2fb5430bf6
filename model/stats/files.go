package stats

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/plain"
	"cubist/internal/records/exchange"
	"cubist/internal/records/store"
	"cubist/internal/records/timing"
	"cubist/model/widget"
)

// files is the state of imports and exports.
type files struct {
	working string // what is being done, if anything
	retype  string // the path of an import that failed
}

// transferred ends an import or an export.
type transferred struct {
	report  string
	err     error
	session int64 // to show, if any
	retype  string
}

func (s *Screen) askImport() {
	s.book.Prompt.Ask("Import from csTimer, Twisty Timer or cubist: type or drop the file", s.files.retype, func(typed string) (tea.Cmd, error) {
		path, err := widget.PathOf(typed)
		if err == nil {
			_, err = os.Stat(path)
		}
		if err != nil {
			return nil, err
		}
		records, zone := s.app.Store, s.app.Now().Location()
		s.files.working = "Importing…"
		return s.app.Write(func() tea.Msg {
			logs, err := exchange.ReadFile(path, zone)
			var report store.Imported
			if err == nil {
				report, err = records.Import(logs)
			}
			if err != nil {
				return transferred{err: fmt.Errorf("nothing was added: %w", err), retype: typed}
			}
			done := transferred{report: "Import " + report.String() + "."}
			if len(report.Sessions) > 0 {
				done.session = report.Sessions[0]
			}
			return done
		}), nil
	})
}

func (s *Screen) askExport(onlyThis bool) {
	name := "cubist-" + s.app.Now().Format(time.DateOnly) + ".txt"
	s.book.Prompt.Ask("Export to a new file: .txt for csTimer, .csv for a spreadsheet", name, func(typed string) (tea.Cmd, error) {
		path, err := widget.PathOf(typed)
		if err != nil {
			return nil, err
		}
		if _, err := os.Lstat(path); err == nil {
			return nil, errors.New("that file is there already; choose another name")
		}
		records, asked := s.app.Store, s.session
		s.files.working = "Exporting…"
		return s.app.Write(func() tea.Msg { return export(records, onlyThis, asked, path) }), nil
	})
}

// export writes all sessions, or the one on show. Solves that wait for the disk are
// written even if the records cannot be read, since they are nowhere else.
func export(records *store.Store, onlyThis bool, asked int64, path string) transferred {
	sessions, unlisted := records.Sessions()
	if onlyThis {
		sessions = []store.Standing{shown(records, sessions, asked)}
	}
	logs, unread := records.Logs(slices.DeleteFunc(sessions, func(s store.Standing) bool { return s.Summary.Solves() == 0 }))
	count := 0
	for _, log := range logs {
		count += len(log.Solves)
	}
	err := cmp.Or(unlisted, unread)
	if count == 0 {
		return transferred{err: fmt.Errorf("nothing was exported: %w", cmp.Or(err, errNoSolve))}
	}
	if err := exchange.WriteFile(path, logs); err != nil {
		return transferred{err: fmt.Errorf("nothing was exported: %w", err)}
	}
	if err != nil {
		return transferred{err: fmt.Errorf("exported %s, but could not read the rest: %w", timing.Count(count, "solve"), err)}
	}
	return transferred{report: fmt.Sprintf("Exported %s to %s", timing.Count(count, "solve"), path)}
}

func (s *Screen) takeTransferred(msg transferred) tea.Cmd {
	if s.files = (files{retype: msg.retype}); msg.err != nil {
		s.app.Fail(msg.err)
		return nil
	}
	s.app.Say(s.app.Theme.Good(plain.Line(msg.report)))
	if msg.session == 0 {
		return nil
	}
	return s.open(timing.Session{ID: msg.session})
}
