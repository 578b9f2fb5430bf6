package notation

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// refuseStray explains the character at which a sequence had to stop.
func (p *parser) refuseStray() *Error {
	at, c := p.at, p.peek(0)
	afterMove := at > 0 && (letters[p.folded[at-1]].kind != noMove || isDigit(p.folded[at-1]))
	reason := ""
	switch {
	case startsWithLink(p.folded[at:]):
		reason = linkNotAlone
	case c == ')' || c == ']':
		reason = fmt.Sprintf("this %c closes no bracket", c)
	case c == '\'':
		reason = "this prime follows no move; write it once, right after the letter"
	case c == '*' || c == '^':
		reason = "a repeat must follow a bracket, as in (R U)*3"
	case c == ':':
		reason = "a colon belongs in a conjugate, as in [R: U], or after a name that is no move, as in Cross:"
	case c == '/':
		reason = "one / is no move; a comment starts with //"
	case (c == '+' || c == '-') && afterMove:
		reason = "+ and - belong to other puzzles, such as Megaminx and Clock; a prime is '"
	case c == 'w' && !isLetter(p.peek(1)) && (at < 2 || !isLetter(p.folded[at-2])):
		reason = "w makes a face wide, so it must follow one of U D L R F B"
	case isLetter(c):
		return p.refuseWord(at)
	default:
		r, _ := utf8.DecodeRuneInString(p.slice(at, at+1))
		reason = describe(r) + " is no move"
	}
	return p.errorAt(at, reason)
}

// refuseWord explains the run of letters round a place.
func (p *parser) refuseWord(at int) *Error {
	const longestQuote = 24
	from, to := at, at
	for from > 0 && at-from < longestQuote/2 && isLetter(p.folded[from-1]) {
		from--
	}
	for to < len(p.folded) && to-from < longestQuote && isLetter(p.folded[to]) {
		to++
	}
	word := p.folded[from:to]
	if len(word) == 1 || word == strings.ToUpper(word) {
		return p.errorAt(at, fmt.Sprintf("%q is no move", p.folded[at:at+1]))
	}
	return p.errorIn(from, to, fmt.Sprintf("%q is no move; words go in a // comment", word))
}

// refuseNumber explains digits that no move's letter follows.
func (p *parser) refuseNumber(start int) *Error {
	if c := p.peek(0); (c == '.' || c == ':') && isDigit(p.peek(1)) {
		return p.errorIn(start, p.at, "this is a time, not a move")
	}
	return p.errorIn(start, p.at, "this number belongs to no move; write it right after the letter, as in U2")
}

// describe names a character so that a look-alike can be told from the letter
// that it resembles, and so that a control character is safe to print.
func describe(r rune) string {
	switch {
	case r == utf8.RuneError:
		return "a byte that is not UTF-8"
	case r == '␦':
		return "a control character, shown as ␦,"
	case !unicode.IsPrint(r):
		return fmt.Sprintf("the unprintable character %U", r)
	case r < utf8.RuneSelf:
		return fmt.Sprintf("%q", string(r))
	}
	for _, script := range []string{"Cyrillic", "Greek", "Hangul"} {
		if unicode.Is(unicode.Scripts[script], r) {
			return fmt.Sprintf("the %s letter %c (%[2]U)", script, r)
		}
	}
	return fmt.Sprintf("%c (%[1]U)", r)
}
