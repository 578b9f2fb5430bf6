package solves

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/records/exchange"
	"cubist/internal/records/store"
	"cubist/internal/records/timing"
	"cubist/model/widget"
)

// AskExport asks for a new file, and writes all sessions to it, or only this one.
func (l *SessionList) AskExport(onlyThis bool) {
	l.Prompt.Ask(l.app, widget.Question{
		Title: "Export to a new file: .txt for csTimer, .csv for a spreadsheet", Suggest: widget.CompletePath,
		Text: "cubist-" + l.app.Now().Format(time.DateOnly) + ".txt",
		Accept: func(typed string) (tea.Cmd, error) {
			path, err := widget.PathOf(typed)
			if err != nil {
				return nil, err
			}
			if _, err := os.Lstat(path); err == nil {
				return nil, errors.New("that file is there already; choose another name")
			}
			records, shown := l.app.Store, l.ID
			run := l.announce("Exporting…", func(records *store.Store) answer {
				report, err := export(records, path, func(log timing.Log) bool { return onlyThis && log.ID != shown })
				return answer{report: report, err: err}
			})
			return l.app.Write(func() tea.Msg { return run(records) }), nil // so that quitting waits for it
		},
	})
}

// export writes whatever can be read: solves that wait for the disk are nowhere else.
func export(records *store.Store, path string, leftOut func(timing.Log) bool) (report string, err error) {
	logs, unread := records.AllLogs()
	logs = slices.DeleteFunc(logs, leftOut)
	count := 0
	for _, log := range logs {
		count += len(log.Solves)
	}
	if count == 0 {
		return "", fmt.Errorf("nothing was exported: %w", cmp.Or(unread, errors.New("there is no solve here yet")))
	}
	if err := exchange.WriteFile(path, logs); err != nil {
		return "", fmt.Errorf("nothing was exported: %w", err)
	}
	if unread != nil {
		return "", fmt.Errorf("exported %s, but could not read the rest: %w", timing.Count(count, "solve"), unread)
	}
	return fmt.Sprintf("Exported %s to %s", timing.Count(count, "solve"), path), nil
}
