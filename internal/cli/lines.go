package cli

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"cubist/cube/notation"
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
	for r.err == nil && (len(r.ahead) == 0 || notation.ContinuesBelow(strings.Join(r.ahead, "\n"))) {
		var line string
		line, r.err = r.line()
		if r.err == nil {
			r.ahead = append(r.ahead, line)
		}
	}
	if whole := strings.Join(r.ahead, "\n"); len(r.ahead) > 1 && notation.DescribesCube(whole) {
		r.ahead = []string{whole}
	}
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
