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
	Corrected int // of the known: took the file's result, date or scramble
	Differing int // disagree with a stored solve, which stays as it is
	Deleted   int // had been deleted, and stay so
}

// Changes reports whether the import changes the records.
func (t Tally) Changes() bool { return t.Added+t.Completed+t.Corrected > 0 }

func (t Tally) plus(u Tally) Tally {
	return Tally{t.Added + u.Added, t.Known + u.Known, t.Completed + u.Completed, t.Corrected + u.Corrected, t.Differing + u.Differing, t.Deleted + u.Deleted}
}

// ImportedSession is what an import did with one session of a file.
type ImportedSession struct {
	timing.Session // in the store; without an ID if none was needed, or in a preview
	Tally
	Source string // its name in the file
	New    bool

	differences []string // a line for each solve that is corrected or differing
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
		t := p[i].tally
		t.Added = p[i].added()
		t.Known = len(p[i].matches) - t.Added - t.Deleted
		report.BySession = append(report.BySession, ImportedSession{p[i].into, t, p[i].log.Name, p[i].isNew && t.Added > 0, p[i].differences})
		report.Tally = report.plus(t)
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

// Lines returns a line for each session of the file, and under it the solves in which the file and the store differ.
func (i Imported) Lines() (lines []string) {
	const maxNamed = 20
	for _, s := range i.BySession {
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
		lines = append(lines, plain.Line(line.String()+s.remarks()))
		for _, difference := range s.differences[:min(len(s.differences), maxNamed)] {
			lines = append(lines, "  "+plain.Line(difference))
		}
		if more := len(s.differences) - maxNamed; more > 0 {
			lines = append(lines, fmt.Sprintf("  and %d more", more))
		}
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
	if t.Corrected > 0 {
		text += fmt.Sprintf("; the file corrects %d", t.Corrected)
	}
	if t.Differing > 0 {
		text += fmt.Sprintf("; %d to check", t.Differing)
	}
	if t.Deleted > 0 {
		text += fmt.Sprintf("; skipped %d that you deleted", t.Deleted)
	}
	return text
}
