package plain

import (
	"bufio"
	"io"
	"unicode/utf8"
)

// Stream is [Reader] for input that is answered line by line. Reader waits for
// three bytes to look for a mark, and so would sit on a first line such as "U".
func Stream(r io.Reader) io.Reader { return &stream{raw: bufio.NewReader(r)} }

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
		if s.text = s.raw; first[0] >= utf8.RuneSelf {
			s.text = Reader(s.raw)
		}
	}
	return s.text.Read(p)
}
