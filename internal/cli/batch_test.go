package cli

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"cubist/cube/notation"
)

func allLines(t *testing.T, in io.Reader) (lines []string) {
	t.Helper()
	for reader := newLineReader(in); ; {
		line, err := reader.next()
		if errors.Is(err, io.EOF) {
			return lines
		} else if err != nil {
			t.Fatal(err)
		}
		lines = append(lines, line)
	}
}

func TestALongLineIsCutAndTheNextIsRead(t *testing.T) {
	lines := allLines(t, strings.NewReader(strings.Repeat("R", 3*notation.MaxText)+"\nU"))
	if len(lines) != 2 || len(lines[0]) <= notation.MaxText || len(lines[0]) > 2*notation.MaxText || lines[1] != "U" {
		t.Errorf("read %d lines, the first of %d bytes", len(lines), len(lines[0]))
	}
}

func FuzzLineReader(f *testing.F) {
	f.Add("R U\r\n\r\nF\rB\n\nL")
	f.Add("\n\r\r\n")
	lineEnd := regexp.MustCompile("\r\n|\r|\n")
	f.Fuzz(func(t *testing.T, text string) {
		if text != "" && text[0] >= utf8.RuneSelf {
			t.Skip("this may be a byte order mark")
		}
		want := lineEnd.Split(text, -1)
		if want[len(want)-1] == "" {
			want = want[:len(want)-1]
		}
		for _, in := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
			if got := allLines(t, in); !slices.Equal(got, want) {
				t.Errorf("read %q, want %q", got, want)
			}
		}
	})
}
