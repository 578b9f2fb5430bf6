package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"cubist/cube"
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

type endless struct{}

func (endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = 'R'
	}
	return len(p), nil
}

func TestAnEndlessLineIsRefused(t *testing.T) {
	reader := newLineReader(endless{})
	line, _ := reader.next()
	if _, err := reader.next(); len(line) <= notation.MaxText || !errors.Is(err, errEndlessLine) {
		t.Errorf("read %d bytes, and then %v", len(line), err)
	}
}

func TestShortRowsAreACubeOnlyIfTheyMakeOne(t *testing.T) {
	rows := func(size, width int) string {
		stickers := cube.New(size).Apply(notation.MustParse(size, "R U F' D2 L B")...).Facelets()
		return strings.TrimSpace(regexp.MustCompile(fmt.Sprintf(".{%d}", width)).ReplaceAllString(stickers, "$0\n"))
	}
	want := append([]string{rows(2, 4), "R", rows(2, 2), "R", rows(3, 3)}, strings.Fields("RUFD LBRU FDLB RUFD LBRU FDLB")...)
	for _, end := range []string{"\n", "\r\n"} {
		if got := allLines(t, strings.NewReader(strings.ReplaceAll(strings.Join(want, "\n"), "\n", end))); !slices.Equal(got, want) {
			t.Errorf("read %q", got)
		}
	}
}

func TestADescriptionOnSeveralLinesIsOneCube(t *testing.T) {
	const net = "      W W\n      G G\n\nG Y   R R   W B   O O\nO O   G Y   R R   W B\n\n      Y B\n      Y B"
	const faces = "UUFUUFUUF\nRRRRRRRRR\nFFDFFDFFD\nDDBDDBDDB\nLLLLLLLLL\nUBBUBBUBB"
	want := []string{"R", net, faces, "RUFRUFRUF", "R U'", "     R U", "     F D"}
	if got := allLines(t, strings.NewReader(strings.Join(want, "\n"))); !slices.Equal(got, want) {
		t.Errorf("read %q", got)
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
			if got := allLines(t, in); !slices.Equal(strings.Split(strings.Join(got, "\n"), "\n"), want) && len(got)+len(want) > 0 {
				t.Errorf("read %q, want %q", got, want)
			}
		}
	})
}

func TestALongBatchMentionsTheLargeTableOnce(t *testing.T) {
	dir := t.TempDir()
	file := func(name, text string) *os.File {
		path := filepath.Join(dir, name)
		err := os.WriteFile(path, []byte(text), 0o644)
		f, openErr := os.OpenFile(path, os.O_RDWR, 0)
		if err = errors.Join(err, openErr); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = f.Close() })
		return f
	}
	env := &Env{In: file("in", strings.Repeat("R\nU2\nF'\n", 400)), Out: file("out", ""), Err: file("err", ""), CacheDir: dir}
	status := Run([]string{"solve", "--threads", "4"}, env)
	out, _ := os.ReadFile(env.Out.Name())
	notes, _ := os.ReadFile(env.Err.Name())
	if status != statusDone || string(out) != strings.Repeat("R'\nU2\nF\n", 400) || strings.Count(string(notes), "tables build") != 1 {
		t.Errorf("status %d, %d bytes of answers, and the notes %q", status, len(out), notes)
	}
}

// The second line is answered only once the first answer has been read.
func TestAnAnswerDoesNotWaitForASlowOneAfterIt(t *testing.T) {
	in, lines, err := os.Pipe()
	answers, out, outErr := os.Pipe()
	if err = errors.Join(err, outErr); err != nil {
		t.Fatal(err)
	}
	_, err = lines.WriteString("first\nsecond\nthird\n")
	if err = errors.Join(err, lines.Close()); err != nil {
		t.Fatal(err)
	}
	var got string
	err = (&Env{In: in, Out: out}).answerLines(1, func(line string) (string, bool) {
		if line == "second" {
			got, _ = bufio.NewReader(answers).ReadString('\n')
		}
		return line, false
	})
	if err = errors.Join(err, in.Close(), out.Close(), answers.Close()); err != nil || got != "first\n" {
		t.Errorf("read %q, %v", got, err)
	}
}
