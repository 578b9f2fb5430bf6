package exercise

import (
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"cubist/cube/notation"
)

// The limits of the two judges, far past those of the original problems.
const (
	MaxCells    = 25_000_000
	MaxNumber   = 999_999_999 // on a cell
	MaxCommands = 50_000_000  // rolls of the die, or moves in one cubing case
	MaxCases    = 10_000_000
)

// longestWord is in bytes. It keeps a file without blanks from filling memory.
const longestWord = 64

// words reads a judge's input, in which all blanks and line ends are alike.
type words struct {
	text *text
	word []byte // the last one read; empty at the end of the input
	line int    // of the last word that there was
	err  error  // of reading

	ahead []byte // what text has buffered
	taken int    // how much of that has been read past text
}

func newWords(r io.Reader) *words { return &words{text: newText(r), line: 1} }

// next reads a word, and reports whether there was one. Nearly every word is
// ASCII between plain blanks, and is taken from the buffer as it lies.
func (w *words) next() bool {
	ahead, start, line := w.ahead, w.taken, w.text.line
	for ; start < len(ahead) && isPlainBlank(ahead[start]); start++ {
		if ahead[start] == '\n' {
			line++
		}
	}
	end := start
	for end < len(ahead) && isASCIISign(ahead[end]) {
		end++
	}
	if end == len(ahead) || !isPlainBlank(ahead[end]) || end-start > longestWord {
		return w.decodeNext()
	}
	w.word, w.taken, w.line, w.text.line = ahead[start:end], end, line, line
	return true
}

// decodeNext is next for any word, character by character.
func (w *words) decodeNext() bool {
	_, _ = w.text.in.Discard(w.taken) // cannot fail, as that much is buffered
	w.word, w.ahead, w.taken = nil, nil, 0
	for w.err == nil {
		var r rune
		r, w.err = w.text.next()
		if w.err != nil || isBlank(r) && len(w.word) > 0 {
			break
		}
		if isBlank(r) {
			continue
		}
		if r >= utf8.RuneSelf {
			r = notation.ASCII(r)
		}
		w.word, w.line = utf8.AppendRune(w.word, r), w.text.line
		if len(w.word) > longestWord {
			w.err = atLine(w.line, fmt.Errorf("%s is too long for a number or a move", quote(string(w.word))))
		}
	}
	if w.err == nil && !w.text.afterCR {
		w.ahead, _ = w.text.in.Peek(w.text.in.Buffered())
	}
	return len(w.word) > 0 && !w.failed()
}

func isPlainBlank(b byte) bool { return b == ' ' || b == '\n' }
func isASCIISign(b byte) bool  { return ' ' < b && b < utf8.RuneSelf }

func (w *words) failed() bool { return w.err != nil && !errors.Is(w.err, io.EOF) }

// number reads a whole number, and reports whether there was one in the range.
func (w *words) number(lowest, highest int) (int, bool) {
	if !w.next() {
		return 0, false
	}
	n := 0
	for _, digit := range w.word {
		if digit < '0' || digit > '9' || n > highest {
			return 0, false
		}
		n = 10*n + int(digit-'0')
	}
	return n, lowest <= n && n <= highest
}

// count reads a number that has a name, or refuses the input.
func (w *words) count(name string, lowest, highest int) (int, error) {
	n, ok := w.number(lowest, highest)
	if !ok {
		return 0, w.refuse(name, wholeNumber(lowest, highest))
	}
	return n, nil
}

func wholeNumber(lowest, highest int) string {
	return fmt.Sprintf("a whole number from %d to %d", lowest, highest)
}

// refuse explains why the last word, or the lack of one, is not what was wanted.
func (w *words) refuse(name, wanted string) error {
	switch {
	case w.failed():
		return w.err
	case len(w.word) == 0:
		return atLine(w.line, fmt.Errorf("the input ends before %s", name))
	}
	return atLine(w.line, fmt.Errorf("%s must be %s, not %s", name, wanted, quote(string(w.word))))
}

// end refuses anything after the last of the things that the input announced.
func (w *words) end(count int, things string) error {
	if w.next() {
		return atLine(w.line, fmt.Errorf("%s is surplus: the number of %s was given as %d", quote(string(w.word)), things, count))
	}
	if w.failed() {
		return w.err
	}
	return nil
}
