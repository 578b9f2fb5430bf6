package exchange

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"cubist/internal/records/timing"
)

// layout is one timer's kind of table.
type layout struct {
	required []string                 // the column names that tell it, as [columnName] gives them
	last     string                   // a column that the timer always fills, and that a row cut short lacks
	repair   func(body string) string // makes CSV of the way in which the timer quotes
	read     func(*row) (timing.Session, timing.Solve)
}

var headedLayouts = []layout{ownCSV, twistyBackup, csTimerCSV}

const (
	separators    = ";\t,"
	maxLinesAbove = 50 // of titles and the like, above the table
	maxRow        = 8 * timing.MaxText
)

// table is rows of solves, however a timer, a spreadsheet or an editor has saved them.
type table struct {
	layout
	columns   []string
	body      string
	above     int // lines before the body
	separator rune
}

func readTable(text, name string, zone *time.Location) ([]timing.Log, error) {
	t, err := findTable(lineEnds(text), zone)
	if err != nil {
		return nil, err
	}
	dates := &dateReader{zone: zone}
	found, err := t.collect(dates)
	if errors.Is(err, errDateOrder) {
		// Any row's date may settle whether 01/02/2024 is in January or February.
		if t.each(dates, func(r *row) error { dates.learn(r.cell("date")); return nil }) == nil {
			found, err = t.collect(dates)
		}
	}
	if err != nil {
		return nil, err
	}
	logs := found.sessions()
	for i := range logs {
		logs[i].Name, logs[i].DateSlack = cmp.Or(logs[i].Name, name), dates.slack
		if logs[i].Event == "" {
			logs[i].Event = guessPuzzle(logs[i].Solves)
		}
	}
	return logs, nil
}

func (t table) collect(dates *dateReader) (found collector, err error) {
	err = t.each(dates, func(r *row) error {
		session, solve := t.read(r)
		if r.err != nil {
			return r.err
		}
		session.Name = norm.NFC.String(strings.TrimSpace(session.Name))
		return found.add(session, solve)
	})
	return found, err
}

// findTable looks for a row of column names that it knows or, failing that, for
// the first row of Twisty Timer's export, which has none.
func findTable(text string, zone *time.Location) (table, error) {
	var headless *table
	for above, rest := 0, text; above < maxLinesAbove && rest != ""; above++ {
		line, after, _ := strings.Cut(rest, "\n")
		columns := columnNames(line)
		for _, layout := range headedLayouts {
			if !slices.ContainsFunc(layout.required, func(name string) bool { return !slices.Contains(columns, name) }) {
				body := layout.repair(after)
				likeliest := string(line[strings.LastIndexAny(line, separators)])
				return table{layout, columns, body, above + 1, separatorOf(body, len(layout.required), likeliest+separators)}, nil
			}
		}
		if separator := separatorOf(rest, 3, separators); headless == nil && startsTwistyExport(firstRow(rest, separator), zone) {
			headless = &table{twistyExport, twistyExportColumns, rest, above, separator}
		}
		rest = after
	}
	if headless == nil {
		return table{}, errNoFormat
	}
	return *headless, nil
}

// Twisty Timer's header has another separator than its rows, so any will do there.
var anySeparator = regexp.MustCompile("[" + separators + "]")

func columnNames(line string) []string {
	names := anySeparator.Split(line[:min(len(line), 1<<16)], -1)
	for i, name := range names {
		names[i] = columnName(name)
	}
	return names
}

// columnName spells "Time ms" as time_ms, and "Time (millis)" as time(millis).
func columnName(cell string) string {
	words := strings.Fields(strings.ToLower(strings.ReplaceAll(cell, `"`, "")))
	return strings.ReplaceAll(strings.Join(words, "_"), "_(", "(")
}

// separatorOf returns the first of the candidates by which the first row has enough cells.
func separatorOf(body string, cells int, candidates string) rune {
	for _, separator := range candidates {
		if len(firstRow(body, separator)) >= cells {
			return separator
		}
	}
	return ';'
}

func firstRow(body string, separator rune) []string {
	cells, _ := newCSVReader(io.LimitReader(strings.NewReader(strings.TrimLeft(body, " \n")), timing.MaxText), separator).Read()
	return cells // none, if they cannot be read
}

func newCSVReader(r io.Reader, separator rune) *csv.Reader {
	reader := csv.NewReader(r)
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.ReuseRecord = separator, -1, true, true
	reader.TrimLeadingSpace = separator != '\t'
	return reader
}

// each visits the rows that are not blank, and adds the line to an error.
func (t table) each(dates *dateReader, visit func(*row) error) error {
	source := &io.LimitedReader{R: strings.NewReader(t.body)}
	reader := newCSVReader(source, t.separator)
	r := row{columns: map[string]int{}, dates: dates}
	for i, name := range slices.Backward(t.columns) {
		r.columns[name] = i
	}
	for {
		source.N = maxRow
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		line, _ := reader.FieldPos(0)
		r.cells, r.err = t.unfold(cells), nil
		switch {
		case source.N == 0:
			err = fmt.Errorf("the row is longer than the limit of %d MiB", maxRow>>20)
		case reader.InputOffset() == int64(len(t.body)) && t.breaksOff(cells):
			err = errors.New("the file ends in the middle of this row; it may have been cut off")
		case blank(r.cells):
		default:
			if err = t.checkShape(&r); err == nil {
				err = visit(&r)
			}
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", t.above+line, err)
		}
	}
}

// breaksOff reports whether the last row stops inside quotation marks, or just before its date.
func (t table) breaksOff(cells []string) bool {
	last, separator := len(cells)-1, string(t.separator)
	opened := strings.TrimSuffix(quote(cells[last]), `"`)
	return strings.HasSuffix(t.body, separator+opened) ||
		slices.Index(t.columns, "date") == last && !blank(cells) && strings.HasSuffix(t.body, `"`+separator)
}

// unfold splits a row that a spreadsheet, expecting commas, has saved as one cell.
func (t table) unfold(cells []string) []string {
	if blank(cells[1:]) && strings.Count(cells[0], ";") >= 2 {
		return firstRow(cells[0], ';')
	}
	return cells
}

func blank(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return strings.TrimSpace(cell) != "" })
}

var totalLabel = regexp.MustCompile(`(?i)^\s*(totals?|sum|mean|average):?\s*$`)

// checkShape refuses a row that sums others up, is cut short, or has swallowed the next one.
func (t table) checkShape(r *row) error {
	if r.text("scramble") == "" && r.text("date") == "" && r.text("date(millis)") == "" && totalLabel.MatchString(r.cells[0]) {
		return errors.New("this row is a total, not a solve; delete it")
	}
	for _, name := range append(slices.Clip(t.required), t.last) {
		if name != "" && r.columns[name] >= len(r.cells) {
			return fmt.Errorf("the row %s ends before the column %q", excerpt(strings.Join(r.cells, string(t.separator))), name)
		}
	}
	if len(r.cells) > len(t.columns) && !blank(r.cells[len(t.columns):]) {
		return errors.New("the row has more cells than the table has columns; perhaps a quotation mark is not closed")
	}
	return nil
}

var wellQuoted = regexp.MustCompile(`^"(?:[^"]|"")*"$`)

// quote returns a text as one CSV cell.
func quote(text string) string { return `"` + strings.ReplaceAll(text, `"`, `""`) + `"` }

// lineEnds returns the text with every line break as LF.
func lineEnds(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}
