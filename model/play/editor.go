package play

import (
	"strings"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/plain"
	"cubist/model/widget"
)

// editor is a text of many lines. Only the row with the cursor is in a text
// input, whose cost grows with its length, so a megabyte edits as quickly as a word.
type editor struct {
	rows  []row
	at    int
	field *widget.Field
}

// row is a line, or a part of a very long one.
type row struct {
	text string
	ends bool // whether a line break follows
}

const longestRow = 400 // characters

func (e *editor) text() string {
	var text strings.Builder
	for _, r := range e.rows {
		if text.WriteString(r.text); r.ends {
			text.WriteByte('\n')
		}
	}
	return text.String()
}

// cursor returns the cursor's place in the text, in bytes.
func (e *editor) cursor() int {
	offset := len(string([]rune(e.rows[e.at].text)[:e.field.Cursor()]))
	for _, r := range e.rows[:e.at] {
		if offset += len(r.text); r.ends {
			offset++
		}
	}
	return offset
}

// set replaces the text, which must be safe to show, and puts the cursor at a byte of it.
func (e *editor) set(text string, cursor int) {
	e.rows, e.at = e.rows[:0], 0
	column := 0
	for start := 0; ; {
		end, runes := start, 0
		for ; end < len(text) && text[end] != '\n' && runes < longestRow; runes++ {
			_, size := utf8.DecodeRuneInString(text[end:])
			end += size
		}
		if start <= cursor && cursor <= end {
			e.at, column = len(e.rows), utf8.RuneCountInString(text[start:cursor])
		}
		ends := end < len(text) && text[end] == '\n'
		if e.rows = append(e.rows, row{text[start:end], ends}); end == len(text) {
			break
		}
		if start = end; ends {
			start++
		}
	}
	e.goTo(e.at, column)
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
		e.goTo(e.at-1, 2*longestRow)
	case key.Code == tea.KeyRight && atEnd && e.at+1 < len(e.rows):
		e.goTo(e.at+1, 0)
	default:
		e.field.Type(key)
		if e.rows[e.at].text = e.field.Text(); len(e.rows[e.at].text) > utf8.UTFMax*longestRow || e.field.Cursor() > longestRow+longestRow/2 {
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

// lines returns at most so many rows round the cursor, which is drawn in its own.
func (e *editor) lines(width, height int) []string {
	top := max(0, min(e.at-height/2, len(e.rows)-height))
	var lines []string
	for _, r := range e.rows[top:min(len(e.rows), top+height)] {
		lines = append(lines, r.text)
	}
	lines[e.at-top] = e.field.View(width)
	return lines
}
