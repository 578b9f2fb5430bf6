package solves

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/event"
	"cubist/internal/records/exchange"
	"cubist/internal/records/store"
	"cubist/internal/records/timing"
	"cubist/model/screen"
	"cubist/model/widget"
)

// AskImport asks for a file, shows what it would add, and imports it. It then calls
// imported with the session that gained most, if any did.
func (l *SessionList) AskImport(imported func(timing.Session) tea.Cmd) {
	l.Prompt.Ask(l.app, widget.Question{
		Title: "Import another timer's file: type or drop it", Text: l.retype, Suggest: widget.CompletePath,
		Hint: "You will see what it adds before anything changes.",
		Accept: func(typed string) (tea.Cmd, error) {
			path, err := widget.PathOf(typed)
			if err == nil {
				_, err = os.Stat(path)
			}
			if err != nil {
				return nil, err
			}
			l.retype = typed
			return l.preview(func(zone *time.Location) (exchange.File, error) { return exchange.ParseFile(path, zone) }, imported), nil
		},
	})
}

// ImportPasted is [SessionList.AskImport] for a text. Times that name no session go to this one.
// The preview has the further keys.
func (l *SessionList) ImportPasted(text string, imported func(timing.Session) tea.Cmd, further ...screen.Binding) tea.Cmd {
	const pasted = "pasted times"
	here := l.Session
	return l.preview(func(zone *time.Location) (exchange.File, error) {
		file, err := exchange.Parse(strings.NewReader(text), pasted, zone)
		for i, log := range file.Logs {
			scrambled := slices.ContainsFunc(log.Solves, func(solve timing.Solve) bool { return solve.Scramble != "" })
			// The 3x3 is the guess where nothing shows the event.
			couldBe := !scrambled && log.Event == event.Cube(3) || log.Event.Size() > 0 && log.Event.Size() == here.Event.Size()
			fits := log.Event.Canonical() == here.Event.Canonical() || log.EventGuessed && couldBe
			if log.Name == pasted && fits && here.Name != "" {
				file.Logs[i].Session = here
			}
		}
		return file, err
	}, imported, further...)
}

func (l *SessionList) preview(parse func(*time.Location) (exchange.File, error), imported func(timing.Session) tea.Cmd, further ...screen.Binding) tea.Cmd {
	zone := l.app.Now().Location()
	return l.look("Reading the times…", func(records *store.Store) answer {
		file, err := parse(zone)
		var would store.Imported
		if err == nil {
			would, err = records.Preview(file.Logs)
		}
		if err != nil {
			return answer{err: fmt.Errorf("nothing was added: %w", err)}
		}
		return answer{then: func() tea.Cmd {
			l.retype = ""
			lines := slices.Concat([]string{"Read as " + file.Format + ". This " + would.String() + ".", ""}, would.Lines(), []string{""}, file.Notes)
			l.confirm("Import "+file.Name, lines, "import", func() tea.Cmd { return l.importFile(file, imported) }, further...)
			return nil
		}}
	})
}

func (l *SessionList) importFile(file exchange.File, imported func(timing.Session) tea.Cmd) tea.Cmd {
	takeBack := l.app.Key(l.keys.takeBack) + " takes it back."
	return l.work("Importing…", func(records *store.Store) answer {
		done, err := records.ImportFrom(file.Name, file.Logs)
		if err != nil {
			return answer{err: fmt.Errorf("nothing was added: %w", err)}
		}
		msg := answer{report: "Import " + done.String() + "."}
		if done.Changes() {
			msg.advice = takeBack
		}
		for _, session := range done.BySession {
			if session.ID == done.Main && done.Main != 0 {
				msg.then = func() tea.Cmd { return imported(session.Session) }
			}
		}
		return msg
	})
}

func (l *SessionList) askTakeBack() tea.Cmd {
	takeBack := func() tea.Cmd {
		return l.work("Taking the import back…", func(records *store.Store) answer {
			last, err := records.UndoImport()
			return answer{err: err, report: "Took back " + last.String() + "."}
		})
	}
	return l.look("Reading…", func(records *store.Store) answer {
		last, err := records.LastImport()
		return answer{err: err, then: func() tea.Cmd {
			l.confirm("Take back an import", []string{"This takes back " + last.String() + ". Solves that you have made since stay."}, "take it back", takeBack)
			return nil
		}}
	})
}

var (
	commentPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)//.*$`) })
	timesPattern   = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^\s*\{|(^|[\s(;,"])(\d+:)?\d+([.,]\d\d|\.\d)\d*([\s)+;,"=\[]|$)|DNF|^[\d\s,;:]+$`)
	})
)

// HoldsTimes reports whether a pasted text is of solves, and not of moves alone.
func HoldsTimes(text string) bool {
	const looked = 1 << 14 // a table's heading can be long
	return timesPattern().MatchString(commentPattern().ReplaceAllString(text[:min(len(text), looked)], ""))
}
