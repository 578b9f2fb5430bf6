package stats

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/exchange"
	"cubist/internal/plain"
	"cubist/internal/store"
	"cubist/internal/timing"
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
		path, err := pathOf(typed)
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
	session := s.book.ID
	leftOut := func(s store.Standing) bool { return s.Summary.Solves() == 0 || onlyThis && s.ID != session }
	name := "cubist-" + s.app.Now().Format(time.DateOnly) + ".txt"
	s.book.Prompt.Ask("Export to a new file: .txt for csTimer, .csv for a spreadsheet", name, func(typed string) (tea.Cmd, error) {
		path, err := pathOf(typed)
		if err != nil {
			return nil, err
		}
		if _, err := os.Lstat(path); err == nil {
			return nil, errors.New("that file is there already; choose another name")
		}
		records := s.app.Store
		s.files.working = "Exporting…"
		return s.app.Write(func() tea.Msg {
			count, err := export(records, leftOut, path)
			if err != nil {
				return transferred{err: fmt.Errorf("nothing was exported: %w", err)}
			}
			return transferred{report: fmt.Sprintf("Exported %s to %s", timing.Count(count, "solve"), path)}
		}), nil
	})
}

func export(records *store.Store, leftOut func(store.Standing) bool, path string) (count int, err error) {
	sessions, err := records.Sessions()
	if err != nil {
		return 0, err
	}
	logs, err := records.Logs(slices.DeleteFunc(sessions, leftOut))
	if err != nil {
		return 0, err
	}
	for _, log := range logs {
		count += len(log.Solves)
	}
	return count, exchange.WriteFile(path, logs)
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

// pathOf reads a path as people type it, or as a terminal pastes a dropped file.
func pathOf(typed string) (string, error) {
	path := strings.Trim(typed, `"'`)
	if path == "" {
		return "", errors.New("type the name of a file")
	}
	if path == typed && filepath.Separator == '/' {
		path = escaped.ReplaceAllString(path, "$1")
	}
	if rest, fromHome := strings.CutPrefix(filepath.ToSlash(path), "~/"); fromHome {
		home, err := os.UserHomeDir()
		return filepath.Join(home, rest), err
	}
	return filepath.Abs(path)
}

var escaped = regexp.MustCompile(`\\(.)`)
