package notation

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// Error says where a text cannot be read, and why.
type Error struct {
	Line, Column int    // from 1; a column is one character
	Offset       int    // bytes from the start of the text, or of Field
	Length       int    // bytes at fault, from Offset
	Field        string // the part of a link that holds the place, if in a link
	Source       string // the line as written, control characters included
	Reason       string // safe to print
}

func (e *Error) Error() string {
	place := fmt.Sprintf("line %d, column %d", e.Line, e.Column)
	if e.Field != "" {
		place += " of the link's " + e.Field
	}
	return place + ": " + e.Reason
}

// errorAt returns an error for one character of the folded text.
func (s *source) errorAt(at int, reason string) *Error { return s.errorIn(at, at+1, reason) }

// errorIn returns an error for a part of the folded text.
func (s *source) errorIn(at, to int, reason string) *Error {
	before := s.folded[:at]
	start := strings.LastIndexAny(before, "\r\n") + 1
	line := s.slice(start, lineEnd(s.folded, at))
	return &Error{
		// A terminal pastes a line break as CR, and Windows writes CR LF.
		Line:   1 + strings.Count(before, "\n") + strings.Count(before, "\r") - strings.Count(before, "\r\n"),
		Column: 1 + utf8.RuneCountInString(s.slice(start, at)),
		Offset: s.offset(at),
		Length: s.offset(to) - s.offset(at),
		Source: line,
		Reason: reason,
	}
}

func lineEnd(text string, from int) int {
	for from < len(text) && text[from] != '\n' && text[from] != '\r' {
		from++
	}
	return from
}
