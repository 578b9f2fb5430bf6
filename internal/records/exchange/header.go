package exchange

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"cubist/internal/event"
)

// layout describes one timer's kind of table. Columns are named as the timer heads them.
type layout struct {
	name     string
	header   []string // the columns that it always has
	optional string   // matches the folded names of the others that it may have
	// ordinary is set if a person might head a sheet so. Then it is one, unless the whole header is the timer's.
	ordinary bool
	filled   []string                 // columns that a row lacks only if it is cut short
	unquoted string                   // a column whose separators the timer does not quote
	repair   func(body string) string // makes CSV of the way in which the timer quotes
	read     func(*row)
}

func timersLayouts() []*layout {
	return []*layout{&cubistCSV, &twistyBackup, &cubeast, &acubemy, &nanoTimer, &csTimerCSV, &cubeTimeCSV}
}

const (
	separators    = ";\t,|"
	maxLinesAbove = 50 // of titles and the like
	maxHeader     = 1 << 16
)

// findTable looks for a timer's header, for a sheet's, and for rows of Twisty Timer's without one.
func findTable(text string, zone *time.Location) (*table, bool) {
	var sheet, bareSheet, headless *table
	var heading event.Event
	for above, rest := 0, text; above < maxLinesAbove && rest != ""; above++ {
		line, after, _ := strings.Cut(rest, "\n")
		if len(line) > maxHeader {
			line = ""
		}
		if t := timersTable(line, after); t != nil {
			t.above = above + 1
			return t, true
		}
		if headless == nil && sheet == nil {
			headless = headlessTable(rest, above, zone)
		}
		if t, understood := sheetTable(line, after, above+1); understood > 1 && sheet == nil {
			sheet, t.heading = t, heading
		} else if understood == 1 && bareSheet == nil && headless == nil {
			bareSheet, t.heading = t, heading
		}
		heading = cmp.Or(eventInWords(line), heading)
		rest = after
	}
	t := cmp.Or(sheet, bareSheet, headless)
	return t, t != nil
}

func timersTable(line, body string) *table {
	// Twisty Timer's header has another separator than its rows, so any will do here.
	titles := strings.Split(strings.Map(func(r rune) rune {
		if strings.ContainsRune(separators, r) {
			return ';'
		}
		return r
	}, strings.ReplaceAll(line, `"`, "")), ";")
	if len(titles) < 3 || len(titles) > MaxColumns {
		return nil
	}
	for _, l := range timersLayouts() {
		t := newTable(l, titles)
		if slices.ContainsFunc(l.header, func(name string) bool { return !t.bind(name, name) }) {
			continue
		}
		t.findUnknown()
		if l.ordinary && slices.ContainsFunc(t.unknown, func(at int) bool { return strings.TrimSpace(titles[at]) != "" }) {
			continue
		}
		t.body = body
		if l.repair != nil {
			t.body = l.repair(body)
		}
		t.separator = separatorOf(t.body, min(len(titles), len(l.filled)), string(line[strings.LastIndexAny(line, separators)])+separators)
		return t
	}
	return nil
}

func newTable(l *layout, titles []string) *table {
	t := &table{layout: l, titles: titles, columns: map[string]int{}}
	for at, title := range slices.Backward(titles) {
		t.columns[fold(title)] = at
	}
	return t
}

// bind lets a column be read under another name, and reports whether the table has it.
func (t *table) bind(name, title string) bool {
	at, ok := t.columns[fold(title)]
	if ok {
		t.columns[name] = at
	}
	return ok
}

// findUnknown lists the columns that the layout does not have, or has only once.
func (t *table) findUnknown() {
	optional := pattern("^(?:" + t.optional + ")$")()
	for at, title := range t.titles {
		name := fold(title)
		known := optional.MatchString(name) || slices.ContainsFunc(t.header, func(h string) bool { return fold(h) == name })
		if name == "" || !known || t.columns[name] != at {
			t.unknown = append(t.unknown, at)
		}
	}
}

// title returns what the file calls a column.
func (t *table) title(at int) string {
	if title := strings.TrimSpace(t.titles[at]); title != "" {
		return title
	}
	return fmt.Sprint("column ", at+1)
}

// separatorOf returns the first of the candidates by which the first row has enough cells.
func separatorOf(body string, cells int, candidates string) rune {
	for strings.HasPrefix(body, "# ") {
		_, body, _ = strings.Cut(body, "\n")
	}
	for _, separator := range candidates {
		if len(firstRow(body, separator)) >= cells {
			return separator
		}
	}
	for _, separator := range candidates { // so that the row is then refused for what it lacks
		if len(firstRow(body, separator)) > 2 {
			return separator
		}
	}
	return ';'
}
