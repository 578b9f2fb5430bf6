package exchange

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"cubist/internal/event"
	"cubist/internal/records/timing"
)

const maxRow = 8 * timing.MaxText

var errCutOff = errors.New("the file ends in the middle of this row; it may have been cut off")

// table is rows of solves, however a timer, a spreadsheet or an editor has saved them.
type table struct {
	*layout
	titles    []string
	columns   map[string]int // by folded title, and by the names that the layout reads
	unknown   []int          // the columns that the layout does not have
	remarks   []int          // the columns of a sheet in which PB may be said of a solve
	body      string
	above     int         // lines before the body
	heading   event.Event // that the lines above the header mention
	separator rune
}

func (t *table) read(found *collector) error {
	t.body, found.heading = trimAfterQuotes(t.body, t.separator), t.heading
	if t.layout == &anySheet {
		return t.readSheet(found)
	}
	if len(t.unknown) > 0 {
		profiles, err := t.survey(found)
		if err == nil {
			err = t.leaveOut(t.unknown, profiles, found)
		}
		if err != nil {
			return err
		}
	}
	return t.collect(found, t.layout.read)
}

func (t *table) collect(found *collector, read func(*row)) error {
	found.format = t.name
	ordered := false
	return t.each(found, func(r *row) error {
		if r.sumsUp() {
			found.leaveOut(summing, r.line)
			return nil
		}
		if strings.HasPrefix(r.cells[0], "# ") && blank(r.cells[1:]) && t.layout != &anySheet {
			found.leaveOut(withoutTime, r.line)
			return nil
		}
		if e := r.headsEvent(); e != "" {
			found.section = eventHeaded(r.cells[0])
			if found.section == "" {
				return fmt.Errorf("%s may or may not head solves of %s; write only the event's name, or delete the row", excerpt(r.cells[0]), e.Name())
			}
			return nil
		}
		if err := r.checkShape(); err != nil {
			return err
		}
		// Any row's date may settle whether 01/02/2024 is in January or February.
		if !ordered && slices.ContainsFunc(r.cells, found.dates.needsOrder) {
			ordered = true
			t.learnDateOrder(found)
		}
		read(r)
		return r.err
	})
}

func (t *table) learnDateOrder(found *collector) {
	_ = t.each(found, func(r *row) error { // a bad row is reported when its turn comes
		found.dates.learn(r.cell("date"))
		found.dates.learn(r.cell("datemillis"))
		return nil
	})
}

func firstRow(body string, separator rune) []string {
	source := io.LimitReader(strings.NewReader(strings.TrimLeft(body, " \n")), timing.MaxText)
	cells, _ := newCSVReader(source, separator).Read()
	return cells // none, if they cannot be read
}

func newCSVReader(r io.Reader, separator rune) *csv.Reader {
	reader := csv.NewReader(r)
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.ReuseRecord = separator, -1, true, true
	reader.TrimLeadingSpace = separator != '\t'
	return reader
}

// each visits the rows that are neither blank nor the header again, and adds the line to an error.
func (t *table) each(found *collector, visit func(*row) error) error {
	source := &io.LimitedReader{R: strings.NewReader(t.body)}
	reader := newCSVReader(source, t.separator)
	if t.unquoted != "" && !strings.Contains(t.body, string(t.separator)+` "`) {
		reader.TrimLeadingSpace = false
	}
	r := row{table: t, found: found}
	for {
		source.N = maxRow
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		line, _ := reader.FieldPos(0)
		r.line, r.cells, r.err = lineNumber(t.above+line), t.refold(cells), nil
		switch {
		case source.N == 0:
			err = fmt.Errorf("the row is longer than the limit of %d MiB", maxRow>>20)
		case reader.InputOffset() == int64(len(t.body)) && t.breaksOff(cells):
			err = errCutOff
		case blank(r.cells), r.isHeader(), isFence(r.cells[0]):
		default:
			err = visit(&r)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", r.line, err)
		}
	}
}

// trimAfterQuotes takes away the blanks after a quoted cell, which would keep it open.
// In sound CSV there are none, and what looks like them is inside a cell.
func trimAfterQuotes(body string, separator rune) string {
	if !strings.Contains(body, `" `) || isSound(body, separator) {
		return body
	}
	edge := regexp.QuoteMeta(string(separator))
	blanks := regexp.MustCompile(`(?m)((?:^|` + edge + `) *"(?:[^"\n]|"")*") +(` + edge + `|$)`)
	// Twice, since a match uses up the separator before the next cell.
	return blanks.ReplaceAllString(blanks.ReplaceAllString(body, "$1$2"), "$1$2")
}

func isSound(body string, separator rune) bool {
	reader := newCSVReader(strings.NewReader(body), separator)
	reader.LazyQuotes = false
	for {
		if _, err := reader.Read(); err != nil && !errors.Is(err, csv.ErrBareQuote) {
			return errors.Is(err, io.EOF)
		}
	}
}

// breaksOff reports whether the last row stops inside quotation marks, or just before its date.
func (t *table) breaksOff(cells []string) bool {
	last, separator := len(cells)-1, string(t.separator)
	opened := strings.TrimSuffix(quote(cells[last]), `"`)
	dateAt, dated := t.columns["date"]
	return strings.HasSuffix(t.body, separator+opened) ||
		dated && dateAt == last && len(t.filled) > 0 && !blank(cells) && strings.HasSuffix(t.body, `"`+separator)
}

// refold splits a row that a spreadsheet, expecting commas, has saved as one cell,
// and joins the pieces of a cell that the timer did not quote.
func (t *table) refold(cells []string) []string {
	if parts := strings.Count(cells[0], ";"); parts >= 2 && blank(cells[1:]) || parts >= 5 && t.layout == &twistyBackup {
		return firstRow(strings.TrimRight(strings.Join(cells, ","), ","), ';')
	}
	at, has := t.columns[t.unquoted]
	extra := len(cells) - len(t.titles)
	// Before the last column, only a Square-1's scramble is known to hold commas.
	if t.unquoted == "" || !has || extra <= 0 || at < len(t.titles)-1 && !strings.Contains(cells[at], "(") {
		return cells
	}
	joined := strings.Join(cells[at:at+extra+1], string(t.separator))
	return slices.Replace(cells, at, at+extra+1, strings.TrimRight(joined, string(t.separator)))
}

// blank is true also of the rule under a Markdown table's header.
func blank(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool {
		cell = strings.Trim(strings.TrimSpace(cell), separators)
		return cell != "" && (!strings.Contains(cell, "---") || strings.Trim(cell, "-:") != "")
	})
}

// isHeader is true where two exports were joined.
func (r *row) isHeader() bool {
	first := strings.TrimSpace(r.titles[0])
	return first != "" && strings.HasPrefix(r.cells[0], first) && fold(strings.Join(r.cells, "")) == fold(strings.Join(r.titles, ""))
}

// headsEvent returns the event of a sheet's row that may be a heading, such as "2x2 solves".
func (r *row) headsEvent() event.Event {
	if r.layout != &anySheet || !blank(r.cells[1:]) || r.isAt(0, "comment", "scramble", "puzzle", "session") {
		return ""
	}
	return eventInWords(r.cells[0])
}

// checkShape refuses a row that is cut short, or has swallowed the next one.
func (r *row) checkShape() error {
	for _, name := range r.filled {
		if r.columns[name] >= len(r.cells) {
			return fmt.Errorf("the row %s ends before the column %s",
				excerpt(strings.Join(r.cells, string(r.separator))), excerpt(r.title(r.columns[name])))
		}
	}
	if len(r.cells) > len(r.titles) && !blank(r.cells[len(r.titles):]) {
		return errors.New("the row has more cells than the table has columns; perhaps a quotation mark is not closed")
	}
	return nil
}

var wellQuoted = pattern(`^"(?:[^"]|"")*"$`)

// quote returns a text as one CSV cell.
func quote(text string) string { return `"` + strings.ReplaceAll(text, `"`, `""`) + `"` }
