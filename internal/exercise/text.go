package exercise

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"cubist/cube/notation"
	"cubist/internal/plain"
)

const bufferSize = 64 << 10

// text reads characters, and counts lines however they end.
type text struct {
	in      *bufio.Reader
	line    int // of the next character, from 1
	afterCR bool
}

func newText(r io.Reader) *text {
	return &text{in: bufio.NewReaderSize(r, bufferSize), line: 1}
}

// next returns a character, with every kind of line end as LF. It never reads
// ahead, so a line is answered as soon as it has been sent.
func (t *text) next() (rune, error) {
	r, _, err := t.in.ReadRune()
	if t.afterCR && r == '\n' {
		r, _, err = t.in.ReadRune()
	}
	t.afterCR = r == '\r'
	switch r {
	case '\n', '\r', '\u0085', '\u2028', '\u2029':
		t.line++
		return '\n', nil
	}
	return r, err
}

// atLine gives a refusal its place.
func atLine(line int, err error) error { return fmt.Errorf("line %d: %w", line, err) }

// quote returns a piece of the input, short and safe enough for a message.
func quote(input string) string { return `"` + ansi.Truncate(plain.Line(input), 24, "…") + `"` }

// isBlank includes the invisible characters that come along from a web page.
func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }

// signs returns a line of moves without its blanks, and with its primes plain.
func signs(line string) string {
	return strings.Map(notation.ASCII, strings.Join(strings.FieldsFunc(line, isBlank), ""))
}
