package exercise

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"
)

// MaxLine is the longest line of a [Dialogue], in bytes.
const MaxLine = 1 << 20

// endlessLine is the length at which a line's end is no longer waited for.
const endlessLine = 16 * MaxLine

var (
	errLongLine    = fmt.Errorf("the line is longer than the limit of %d MiB", MaxLine>>20)
	errEndlessLine = fmt.Errorf("stopped at a line of more than %d MiB", endlessLine>>20)
)

// Dialogue is an exercise that answers line by line. It need not check its
// writes: the [Loop] does.
type Dialogue interface {
	Prompt() string
	Begin(out *bufio.Writer)
	// Answer runs a line that is not blank. A bad one is refused whole, and
	// changes and prints nothing.
	Answer(line string, out *bufio.Writer) (done bool, err error)
	End(out *bufio.Writer)
}

// Loop is the prompt loop round a [Dialogue].
type Loop struct {
	In        io.Reader
	Out       io.Writer
	Prompting bool
	Refuse    func(line int, why error) // told of each bad line
}

// Run holds the dialogue until it is done, a line says Q, or the input ends. Its
// error is one of reading or writing.
func (l Loop) Run(d Dialogue) error {
	out := bufio.NewWriterSize(l.Out, bufferSize)
	in := newText(flushFirst{l.In, out})
	d.Begin(out)
	for done := false; !done; {
		if l.Prompting {
			put(out, d.Prompt())
		}
		number := in.line
		line, err := in.readLine()
		switch {
		case errors.Is(err, io.EOF):
			done, err = true, nil
			if l.Prompting {
				put(out, "\n")
			}
		case err != nil && !errors.Is(err, errLongLine):
			return err
		case isQuit(line):
			done = true
		case line != "":
			done, err = d.Answer(line, out)
		}
		if err != nil {
			if err := out.Flush(); err != nil { // answers and messages stay in order
				return err
			}
			l.Refuse(number, err)
		}
	}
	d.End(out)
	return out.Flush()
}

func isQuit(line string) bool { return strings.EqualFold(line, "Q") }

// EachLine passes on the lines of a text that a [Loop] would answer, and stops at
// the first refusal.
func EachLine(text string, take func(line string) (done bool, err error)) error {
	in := newText(strings.NewReader(text))
	for {
		number, done := in.line, false
		line, err := in.readLine()
		if errors.Is(err, io.EOF) || isQuit(line) {
			return nil
		}
		if line != "" {
			done, err = take(line)
		}
		if err != nil {
			return atLine(number, err)
		} else if done {
			return nil
		}
	}
}

// readLine returns the next line, without the blanks round it.
func (t *text) readLine() (string, error) {
	var line []byte
	for range endlessLine {
		r, err := t.next()
		switch {
		case err != nil && (len(line) == 0 || !errors.Is(err, io.EOF)):
			return "", err
		case err == nil && r != '\n':
			if len(line) <= MaxLine {
				line = utf8.AppendRune(line, r)
			}
		case len(line) > MaxLine:
			return "", errLongLine
		default:
			return strings.TrimFunc(string(line), isBlank), nil
		}
	}
	return "", errEndlessLine
}

// flushFirst sends what has been answered before it waits for more input.
type flushFirst struct {
	in  io.Reader
	out *bufio.Writer
}

func (f flushFirst) Read(p []byte) (int, error) {
	if err := f.out.Flush(); err != nil {
		return 0, err
	}
	return f.in.Read(p)
}

// put writes texts. A bufio.Writer keeps its first error for Flush to return.
func put(out *bufio.Writer, texts ...string) {
	for _, text := range texts {
		_, _ = out.WriteString(text)
	}
}
