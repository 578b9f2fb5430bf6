package play

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"github.com/clipperhouse/uax29/v2/graphemes"

	"cubist/internal/plain"
	"cubist/model/widget"
	"cubist/view"
)

// editor is a text of many lines. Only the row with the cursor is in a text
// input, whose cost grows with its length, so a megabyte edits as quickly as a word.
type editor struct {
	rows  []row
	at    int
	field *widget.Field
	width int // of a row, in cells
}

// row is a line, or as much of one as fits the width.
type row struct {
	text string
	ends bool // whether a line break follows
}

func (e *editor) text() string {
	var text strings.Builder
	for _, r := range e.rows {
		text.WriteString(r.text)
		if r.ends {
			text.WriteByte('\n')
		}
	}
	return text.String()
}

// start returns where a row starts in the text, in bytes.
func (e *editor) start(index int) (offset int) {
	for _, r := range e.rows[:index] {
		offset += r.bytes()
	}
	return offset
}

func (r row) bytes() int {
	if r.ends {
		return len(r.text) + 1
	}
	return len(r.text)
}

// cursor returns the cursor's place in the text, in bytes.
func (e *editor) cursor() int {
	return e.start(e.at) + len(string([]rune(e.rows[e.at].text)[:e.field.Cursor()]))
}

// set replaces the text, which must be safe to show, and puts the cursor at a byte of it.
func (e *editor) set(text string, cursor int) {
	e.rows, e.at = e.rows[:0], 0
	column := 0
	for start := 0; ; {
		r := firstRow(text[start:], e.width)
		if start <= cursor && cursor <= start+len(r.text) {
			e.at, column = len(e.rows), utf8.RuneCountInString(text[start:cursor])
		}
		e.rows = append(e.rows, r)
		if start+len(r.text) == len(text) {
			break
		}
		start += r.bytes()
	}
	e.goTo(e.at, column)
}

// firstRow breaks after a blank if it can, and leaves a cell for the cursor.
func firstRow(text string, width int) row {
	cells := 0
	for i, r := range text {
		cells++
		if r > unicode.MaxLatin1 { // it may be wide
			cells++
		}
		switch {
		case r == '\n':
			return row{text[:i], true}
		case cells >= width:
			return row{text: text[:cmp.Or(strings.LastIndexByte(text[:i], ' ')+1, i)]}
		}
	}
	return row{text: text}
}

// resize breaks the text into rows of another width.
func (e *editor) resize(width int) {
	e.width = width
	e.insert("")
}

func (e *editor) goTo(row, column int) {
	e.at = row
	e.field.Set(e.rows[row].text, column)
}

// replace puts a text at the cursor, in place of the character before or after it if asked.
func (e *editor) replace(before, after bool, with string) {
	text, from := e.text(), e.cursor()
	to := from
	if _, size := utf8.DecodeLastRuneInString(text[:from]); before {
		from -= size
	}
	if _, size := utf8.DecodeRuneInString(text[to:]); after {
		to += size
	}
	with = widget.Visible(plain.Lines(with))
	e.set(text[:from]+with+text[to:], from+len(with))
}

func (e *editor) insert(text string) { e.replace(false, false, text) }

// press edits by a key. The text input does all that stays within a row.
func (e *editor) press(key tea.KeyPressMsg) {
	atStart, atEnd := e.field.Cursor() == 0, e.field.Cursor() == utf8.RuneCountInString(e.rows[e.at].text)
	switch {
	case key.Code == tea.KeyBackspace && atStart:
		e.replace(true, false, "")
	case key.Code == tea.KeyDelete && atEnd:
		e.replace(false, true, "")
	case key.Code == tea.KeyLeft && atStart && e.at > 0:
		e.goTo(e.at-1, e.width)
	case key.Code == tea.KeyRight && atEnd && e.at+1 < len(e.rows):
		e.goTo(e.at+1, 0)
	default:
		e.field.Type(key)
		e.rows[e.at].text = e.field.Text()
		if len(firstRow(e.field.Text(), e.width).text) < len(e.field.Text()) {
			e.insert("") // break the row up
		}
	}
}

// move goes up or down a row, and reports false at the edge of the text.
func (e *editor) move(by int) bool {
	to := e.at + by
	if 0 <= to && to < len(e.rows) {
		e.goTo(to, e.field.Cursor())
	}
	return e.at == to
}

// span is a part of the text, in bytes.
type span struct{ from, to int }

// lines draws at most so many rows round the cursor, with a mistake marked.
func (e *editor) lines(t *view.Theme, height int, mistake span) (lines []string) {
	top := max(0, min(e.at-height/2, len(e.rows)-height))
	start, cursor := e.start(top), e.cursor()
	for i, r := range e.rows[top:min(len(e.rows), top+height)] {
		var line strings.Builder
		for letters := graphemes.FromString(r.text + " "); letters.Next(); { // a style within one would change its width
			text, from, to := letters.Value(), start+letters.Start(), start+letters.End()
			switch {
			case top+i == e.at && from <= cursor && cursor < to:
				text = t.Selected(text)
			case mistake.from < to && from < mistake.to && letters.Start() < len(r.text):
				text = t.Mistake(text)
			}
			line.WriteString(text)
		}
		lines, start = append(lines, line.String()), start+r.bytes()
	}
	return lines
}
