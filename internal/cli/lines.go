package cli

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/cube/solve"
	"cubist/internal/plain"
)

// mostSkipped bounds the rest of a line that is too long, which may never end.
const mostSkipped = 15 * notation.MaxText

var errEndlessLine = fmt.Errorf("stopped at a line of more than %d MiB", (notation.MaxText+mostSkipped)>>20)

// lineReader reads one cube a line, however lines end, and skips the rest of one
// that is too long instead of holding it.
type lineReader struct {
	in      *bufio.Reader
	afterCR bool
	cut     bool     // the last line has not ended yet
	ahead   []string // lines that looked like the start of a net, and were not
	err     error    // that ended those lines
}

func newLineReader(in io.Reader) *lineReader {
	return &lineReader{in: bufio.NewReader(plain.Reader(in))}
}

// next returns a line, cut a little past [notation.MaxText], or [io.EOF]. The
// lines of a cube that is described on several come as one.
func (r *lineReader) next() (string, error) {
	if len(r.ahead) == 0 {
		r.readAhead()
	}
	if len(r.ahead) == 0 {
		return "", r.err
	}
	line := r.ahead[0]
	r.ahead = r.ahead[1:]
	return line, nil
}

func (r *lineReader) readAhead() {
	for wanted := 1; r.err == nil && (len(r.ahead) < wanted || notation.ContinuesBelow(strings.Join(r.ahead, "\n"))); {
		var line string
		line, r.err = r.line()
		if r.err == nil {
			r.ahead = append(r.ahead, line)
		}
		if len(r.ahead) == 1 {
			wanted += r.rowsAtHand(line)
		}
	}
	if whole := strings.Join(r.ahead, "\n"); len(r.ahead) > 1 && notation.DescribesCube(whole) {
		r.ahead = []string{whole}
	}
}

// rowsAtHand returns how many of the lines that have come already make a possible cube
// with a short one, such as RUF. That may as well be moves, so it waits for no more.
func (r *lineReader) rowsAtHand(first string) int {
	const longest = 3 * cube.MaxSize
	if len(first) > longest || strings.TrimSpace(first) == "" || strings.ContainsAny(first, "'2") {
		return 0
	}
	held, _ := r.in.Peek(r.in.Buffered())
	text, count, letters := first, 0, countLetters(first)
	if r.afterCR {
		held = bytes.TrimPrefix(held, []byte("\n"))
	}
	for line := range bytes.Lines(held) {
		row := strings.TrimRight(string(line), "\r\n")
		if row != "" && len(row) != len(first) || count > 7*cube.MaxSize {
			return 0
		}
		text, count, letters = text+"\n"+row, count+1, letters+countLetters(row)
		if _, ok := cube.SizeOf(letters); !ok {
			continue
		}
		if input, err := notation.ReadCube(text); err == nil && solve.Check(input.Cube) == nil {
			return count
		}
	}
	return 0
}

func (r *lineReader) line() (string, error) {
	for skipped := 0; r.cut; {
		part, ended, err := r.part()
		skipped += len(part)
		if err == nil && skipped > mostSkipped {
			err = errEndlessLine
		}
		if err != nil {
			return "", err
		}
		r.cut = !ended
	}
	var line []byte
	for {
		part, ended, err := r.part()
		if err != nil {
			if errors.Is(err, io.EOF) && len(line) > 0 {
				err = nil
			}
			return string(line), err
		}
		line = append(line, part...)
		r.cut = !ended && len(line) > notation.MaxText
		if ended || r.cut {
			return string(line), nil
		}
	}
}

// part returns as much of the line as is at hand. It is good until the next read.
func (r *lineReader) part() (text []byte, ended bool, err error) {
	if _, err := r.in.Peek(1); err != nil {
		return nil, false, err
	}
	held, _ := r.in.Peek(r.in.Buffered())
	end := bytes.IndexAny(held, "\r\n")
	if end < 0 {
		end = len(held)
	}
	ended = end < len(held) && (!r.afterCR || held[0] != '\n')
	r.afterCR = end < len(held) && held[end] == '\r'
	_, _ = r.in.Discard(min(end+1, len(held))) // what is held can always be discarded
	return held[:end], ended, nil
}

func countLetters(text string) (count int) {
	for _, r := range text {
		if unicode.IsLetter(r) {
			count++
		}
	}
	return count
}
