package notation

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"cubist/cube"
)

// parser is a recursive descent over the folded text. It writes nothing out:
// it collects the moves as written and the groups round them, and counts what
// they will come to, so that a huge repeat is refused at no cost.
type parser struct {
	source
	size, at, depth int

	moves  cube.Moves
	groups []group

	options
	written   []string
	comments  []Comment
	remarks   []string
	times     []time.Duration
	onInverse cube.Moves // NISS moves, as made on the inverse

	line       line
	label      string // of a step whose moves have not ended yet
	setup      int
	inSetup    bool // a label such as "Scramble:" has opened this line
	setupEnded bool // a further label has ended the setup

	// These are set for a [Dialect].
	moveLength func(text string) int
	hint       string
	spans      []span
}

type options struct {
	annotate    bool // keep comments and stamps
	spellings   bool // keep how each move was written
	fewestMoves bool // plain round brackets hold moves on the inverse
}

// enclosure is what a sequence stands in.
type enclosure byte

const (
	wholeText      enclosure = 0
	roundBrackets  enclosure = '('
	squareBrackets enclosure = '['
	bareConjugate  enclosure = ':' // a line such as "F: [R, U]"
)

const tooManyMoves = "this comes to more than the limit of 1,000,000 moves"

func readMoves(size int, text source, how options) (Script, error) {
	p := parser{source: text, size: size, options: how}
	p.moves = make(cube.Moves, 0, min(len(text.folded)/3+1, 4096))
	if how.spellings && len(text.folded) > 0 {
		p.written = make([]string, 0, cap(p.moves)+1)
	}
	length, err := p.whole()
	if err != nil {
		return Script{}, err
	}
	script := Script{Moves: p.moves, Written: p.written, Comments: p.comments, Remarks: p.remarks, Setup: p.setup}
	if len(p.groups) > 0 {
		script.Moves, script.Written = p.expand(mark{}, int(length))
	}
	script.OnInverse = len(p.onInverse)
	for _, m := range p.onInverse.Inverse() {
		script.Moves = append(script.Moves, m)
		if p.spellings {
			script.Written = append(script.Written, m.String())
		}
	}
	if p.times != nil {
		script.Times = slices.Concat(p.times, make([]time.Duration, len(script.Moves)-len(p.times)))
	}
	return script, nil
}

// whole reads all of the text, and returns how many moves it comes to.
func (p *parser) whole() (int64, *Error) {
	if err := p.startLine(0); err != nil {
		return 0, err
	}
	length, err := p.sequence(wholeText)
	if err != nil {
		return 0, err
	}
	if p.at < len(p.folded) {
		return 0, p.refuseStray()
	}
	p.endLine(length)
	return length, nil
}

// peek returns the byte that lies the given distance ahead, or 0 past the end.
func (p *parser) peek(ahead int) byte {
	if at := p.at + ahead; at < len(p.folded) {
		return p.folded[at]
	}
	return 0
}

func (p *parser) take(c byte) bool {
	found := p.peek(0) == c
	if found {
		p.at++
	}
	return found
}

// sequence reads up to the first character that is not part of it, and returns
// how many moves it comes to.
func (p *parser) sequence(within enclosure) (length int64, err *Error) {
	for p.at < len(p.folded) {
		start, added, comments := p.at, int64(0), len(p.comments)
		switch c := p.folded[p.at]; {
		case c == ' ':
			p.at++
			continue
		case p.line.conjugate:
			p.line.conjugate = false
			added, err = p.bareGroup(bareConjugate)
			p.placeComments(comments, length, added)
		case p.moveLength != nil && p.takeDialectMove():
			added = 1
		case p.moveLength != nil && (isLetter(c) || strings.IndexByte("+-^", c) >= 0 || isDigit(c) && !p.isRepeatBeforeBracket()):
			err = p.refuseInDialect()
		case letters[c].kind != noMove || isDigit(c) && !p.isRepeatBeforeBracket():
			added, err = p.move()
		case within == bareConjugate && (c == '\n' || c == '\r' || p.isComment()):
			return length, nil
		case p.isComment():
			err = p.comment(length)
		case c == '\n' || c == '\r':
			p.endLine(length)
			p.at++
			err = p.startLine(length)
		case c == '(' && within == wholeText && p.skipStatedLength(length):
		case c == '^' && p.peek(1) == '(':
			err = p.niss(length)
		case c == '(' && within == wholeText && p.fewestMoves:
			added, err = p.nissOrGroup(length)
		case c == '(' || c == '[' || isDigit(c):
			added, err = p.bracket()
			p.placeComments(comments, length, added)
		case c == '@':
			err = p.stamp(length)
		case c == ',' && (within == wholeText || within == roundBrackets):
			p.skipComma()
		case c == '\t' || c == '.' || c == '\f' || c == '\v':
			p.at++
		default:
			return length, nil
		}
		if err != nil {
			return 0, err
		}
		// An inner sequence may be too long and yet be repeated zero times.
		length = min(length+added, MaxMoves+1)
		if within == wholeText && length+int64(len(p.onInverse)) > MaxMoves {
			return 0, p.errorIn(start, p.at, tooManyMoves)
		}
	}
	return length, nil
}

// number reads digits. The value stops just past MaxMoves; quarters is the whole
// number's remainder by four.
func (p *parser) number() (value, quarters int, ok bool) {
	for isDigit(p.peek(0)) {
		digit := int(p.folded[p.at] - '0')
		value, quarters, ok = min(value*10+digit, MaxMoves+1), (quarters*10+digit)&3, true
		p.at++
	}
	return value, quarters, ok
}

func (p *parser) skipBlanks() {
	for p.take(' ') || p.take('\t') {
	}
}

func (p *parser) isComment() bool {
	return p.peek(0) == '#' || p.peek(0) == '/' && (p.peek(1) == '/' || p.peek(1) == '*')
}

// comment reads a #, // or /* */ comment that follows the given number of moves.
func (p *parser) comment(after int64) *Error {
	from, to := p.at+len("//"), 0
	if p.peek(0) == '#' {
		from = p.at + len("#")
	}
	if strings.HasPrefix(p.folded[p.at:], "/*") {
		length := strings.Index(p.folded[from:], "*/")
		if length < 0 {
			return p.errorIn(p.at, from, "this comment is never closed with */")
		}
		to = from + length
		p.at = to + len("*/")
	} else {
		to = lineEnd(p.folded, from)
		p.at = to
	}
	if !p.annotate {
		return nil
	}
	text := strings.TrimSpace(p.slice(from, to))
	switch {
	case strings.Trim(text, "0123456789") == "": // csTimer writes each move's time as /*212*/
		p.keepTime(after, text)
	case isSetupLabel(text) && p.depth == 0 && len(p.comments) == 0 && after > 0:
		p.setup = int(after)
	default:
		p.comments = append(p.comments, Comment{After: int(after), Text: text})
	}
	return nil
}

// placeComments counts the comments from the given one on, which were counted
// within a part of the given length, from the start of what holds that part.
func (p *parser) placeComments(from int, before, length int64) {
	for i := from; i < len(p.comments); i++ {
		p.comments[i].After = int(before + min(int64(p.comments[i].After), length))
	}
}

// remark notes a reading that the user must be told of, once.
func (p *parser) remark(text string) {
	if len(p.remarks) < maxRemarks && !slices.Contains(p.remarks, text) {
		p.remarks = append(p.remarks, text)
	}
}

const maxRemarks = 5

const caseBit = 'a' - 'A'

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLower(c byte) bool  { return 'a' <= c && c <= 'z' }
func isLetter(c byte) bool { return isLower(c | caseBit) }

// lazyPattern compiles a pattern on first use, since most texts need none.
func lazyPattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
