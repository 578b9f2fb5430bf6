package plain

import (
	"bufio"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Reader returns the text of r as UTF-8, without the byte order mark by which
// Windows programs announce UTF-8 or UTF-16.
func Reader(r io.Reader) io.Reader { return &stream{raw: bufio.NewReader(r)} }

// stream leaves a text that starts in ASCII alone. The decoder waits for three
// bytes to look for a mark, and so would sit on a typed first line such as "U".
type stream struct {
	raw  *bufio.Reader
	text io.Reader
}

func (s *stream) Read(p []byte) (int, error) {
	if s.text == nil {
		first, err := s.raw.Peek(1)
		if err != nil {
			return 0, err
		}
		s.text = s.raw
		if first[0] >= utf8.RuneSelf {
			s.text = transform.NewReader(s.raw, unicode.BOMOverride(transform.Nop))
		}
	}
	return s.text.Read(p)
}
