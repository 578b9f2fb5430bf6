package plain

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func TestReaderHandsOverAShortFirstLine(t *testing.T) {
	stream := Reader(io.MultiReader(strings.NewReader("U\n"), iotest.ErrReader(errors.New("read too far"))))
	line := make([]byte, 16)
	if n, err := stream.Read(line); err != nil || string(line[:n]) != "U\n" {
		t.Errorf("read %q, %v", line[:n], err)
	}
}

func TestReaderDropsByteOrderMarks(t *testing.T) {
	for saved, want := range map[string]string{"": "", "é": "é", "\xef\xbb\xbfU": "U", "\xff\xfeU\x00": "U", "\xfe\xff\x00U": "U"} {
		if got, err := io.ReadAll(Reader(strings.NewReader(saved))); err != nil || string(got) != want {
			t.Errorf("%q reads as %q, %v", saved, got, err)
		}
	}
}
