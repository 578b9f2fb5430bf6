package plain_test

import (
	"io"
	"strings"
	"testing"

	"cubist/internal/plain"
)

func TestNoControlCharacterSurvives(t *testing.T) {
	const text = "a\x1b[2J\u009b\u202eb\r\nc\td\r큐브\xff"
	if got := plain.Line(text); got != "a�[2J�b  c d 큐브�" {
		t.Errorf("Line gave %q", got)
	}
	if got := plain.Lines(text); got != "a�[2J�b\nc d\n큐브�" {
		t.Errorf("Lines gave %q", got)
	}
}

func TestReaderDecodesWhatWindowsSaves(t *testing.T) {
	for _, saved := range []string{"R'", "\xef\xbb\xbfR'", "\xff\xfeR\x00'\x00", "\xfe\xff\x00R\x00'"} {
		if got, err := io.ReadAll(plain.Reader(strings.NewReader(saved))); string(got) != "R'" {
			t.Errorf("%q gave %q, %v", saved, got, err)
		}
	}
}

func TestExcerptKeepsThePlaceInSight(t *testing.T) {
	if got, cell := plain.Excerpt("큐 Q", 3, 20); got != "큐 Q" || cell != 3 {
		t.Errorf("got %q at %d", got, cell)
	}
	long := strings.Repeat("R ", 500) + "Q" + strings.Repeat(" U", 500)
	if got, cell := plain.Excerpt(long, 1001, 12); got != "… R R R Q U…" || cell != 8 {
		t.Errorf("got %q at %d", got, cell)
	}
}
