package store

import (
	"fmt"
	"strings"

	"cubist/internal/plain"
	"cubist/internal/records/timing"
)

// Tally counts a file's solves by what became of them.
type Tally struct {
	Added     int
	Known     int // were there already
	Completed int // of the known: gained a penalty, a comment or the like
	Deleted   int // had been deleted, and stay so
}

// ImportedSession is what an import did with one session of a file.
type ImportedSession struct {
	timing.Session // in the store; without an ID if none was needed, or in a preview
	Tally
	Source string // its name in the file
	New    bool
}

// Imported is what an import did, or would do.
type Imported struct {
	Tally
	BySession []ImportedSession
	Sessions  []int64 // those that gained a solve
	Main      int64   // the one that gained most, or 0
	Preview   bool
}

func (p plan) report() (report Imported) {
	most := 0
	for i := range p {
		t := Tally{Added: p[i].added(), Completed: len(p[i].completed), Deleted: p[i].deleted}
		t.Known = len(p[i].matches) - t.Added - t.Deleted
		report.BySession = append(report.BySession, ImportedSession{p[i].into, t, p[i].log.Name, p[i].isNew && t.Added > 0})
		report.Tally = Tally{report.Added + t.Added, report.Known + t.Known, report.Completed + t.Completed, report.Deleted + t.Deleted}
		if t.Added > 0 {
			report.Sessions = append(report.Sessions, p[i].into.ID)
		}
		if t.Added > most {
			most, report.Main = t.Added, p[i].into.ID
		}
	}
	return report
}

// String says it in a sentence.
func (i Imported) String() string {
	text := i.verb() + " " + timing.Count(i.Added, "solve")
	if i.Added > 0 {
		text += " to " + timing.Count(len(i.Sessions), "session")
	}
	return fmt.Sprintf("%s; already had %d%s", text, i.Known, i.remarks())
}

// Lines returns a line for each session of the file.
func (i Imported) Lines() []string {
	lines := make([]string, len(i.BySession))
	for j, s := range i.BySession {
		var line strings.Builder
		fmt.Fprintf(&line, "%s (%s): %s %d", s.Source, s.Event.Name(), i.verb(), s.Added)
		if s.New {
			line.WriteString(" to a new session")
		} else if s.Added > 0 && s.Name != s.Source {
			line.WriteString(" to " + s.Name)
		}
		if s.Known > 0 {
			fmt.Fprintf(&line, "; skipped %d already there", s.Known)
		}
		lines[j] = plain.Line(line.String() + s.remarks())
	}
	return lines
}

func (i Imported) verb() string {
	if i.Preview {
		return "would add"
	}
	return "added"
}

func (t Tally) remarks() (text string) {
	if t.Completed > 0 {
		text += fmt.Sprintf(", of which the file knows more about %d", t.Completed)
	}
	if t.Deleted > 0 {
		text += fmt.Sprintf("; skipped %d that you deleted", t.Deleted)
	}
	return text
}
