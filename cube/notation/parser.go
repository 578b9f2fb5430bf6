package notation

import (
	"fmt"
	"slices"
	"strings"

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

	annotate bool
	written  []string
	comments []Comment
	setup    int
	inSetup  bool // a label such as "Scramble:" has opened this line
	labelled bool // a further label has ended the setup
}

func readMoves(size int, text source, annotate bool) (Script, error) {
	p := parser{source: text, size: size, annotate: annotate}
	p.moves = make(cube.Moves, 0, min(len(text.folded)/3+1, 4096))
	p.lineHeading(0)
	length, err := p.sequence(0)
	if err != nil {
		return Script{}, err
	}
	if p.at < len(p.folded) {
		return Script{}, p.refuseStray()
	}
	script := Script{Moves: p.moves, Written: p.written, Comments: p.comments, Setup: p.setup}
	if len(p.groups) > 0 {
		script.Moves, script.Written = p.expand(int(length))
	}
	return script, nil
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
// how many moves it comes to. opener is the bracket round it, or 0.
func (p *parser) sequence(opener byte) (length int64, err *Error) {
	for p.at < len(p.folded) {
		start, added := p.at, int64(0)
		switch c := p.folded[p.at]; {
		case c == ' ':
			p.at++
			continue
		case letters[c].kind != noMove || isDigit(c):
			added, err = p.move()
		case c == '/':
			err = p.comment(length)
		case c == '\n' || c == '\r':
			p.at++
			p.endLine(length)
		case c == '(' || c == '[':
			comments := len(p.comments)
			added, err = p.bracket()
			p.placeComments(comments, length, added)
		case c == '@':
			err = p.stamp()
		case c == '\t' || c == '.' || c == '\f' || c == '\v' || c == ',' && opener != '[':
			p.at++
		default:
			return length, nil
		}
		if err != nil {
			return 0, err
		}
		// An inner sequence may be too long and yet be repeated zero times.
		if length = min(length+added, MaxMoves+1); length > MaxMoves && opener == 0 {
			return 0, p.errorAt(start, "this comes to more than the limit of 1,000,000 moves")
		}
	}
	if p.inSetup && opener == 0 {
		p.setup = int(length)
	}
	return length, nil
}

// bracket reads a group, a commutator or a conjugate, with its repeat.
func (p *parser) bracket() (length int64, err *Error) {
	if p.isBracketRotation() {
		return p.bracketRotation(), nil
	}
	open, opener := p.at, p.folded[p.at]
	if p.depth++; p.depth > MaxDepth {
		return 0, p.errorAt(open, fmt.Sprintf("brackets are nested deeper than the limit of %d", MaxDepth))
	}
	p.at++
	slot := len(p.groups)
	p.groups = append(p.groups, group{})
	g := group{start: p.mark()}
	first, err := p.sequence(opener)
	g.middle = p.mark()
	var second int64
	if c := p.peek(0); err == nil && opener == '[' && (c == ',' || c == ':') {
		g.joint = c
		p.at++
		comments := len(p.comments)
		second, err = p.sequence(opener)
		p.placeComments(comments, first, second)
	}
	if err == nil {
		err = p.closeBracket(open)
	}
	if err == nil {
		g.times, g.inverse, err = p.repeat()
	}
	if err != nil {
		return 0, err
	}
	p.depth--
	g.end = p.mark()
	p.groups[slot] = g
	if length = g.length(first, second); length == 0 {
		p.moves, p.groups = p.moves[:g.start.move], p.groups[:slot]
		p.written = p.written[:min(len(p.written), int(g.start.move))]
	}
	return length, nil
}

func (p *parser) closeBracket(open int) *Error {
	opener, closer := p.folded[open], byte(')')
	if opener == '[' {
		closer = ']'
	}
	switch c := p.peek(0); {
	case p.take(closer):
		return nil
	case p.at == len(p.folded):
		return p.errorAt(open, fmt.Sprintf("this %c is never closed", opener))
	case c == ')' || c == ']':
		return p.errorAt(p.at, fmt.Sprintf("this %c does not match the %c before it", c, opener))
	case opener == '[' && (c == ',' || c == ':'):
		return p.errorAt(p.at, "a commutator or conjugate has two parts; nest a third, as in [A: [B, C]]")
	}
	return p.refuseStray()
}

// repeat reads what follows a closing bracket: 3, ', x3, *3 or ^3.
func (p *parser) repeat() (times int32, inverse bool, err *Error) {
	inverse = p.take('\'')
	closed := p.at
	p.skipBlanks()
	if sign := p.at; p.take('*') || p.take('^') {
		p.skipBlanks()
		if p.take('-') {
			inverse = !inverse
		}
		if !isDigit(p.peek(0)) {
			return 0, false, p.errorAt(sign, "a repeat needs a number, as in (R U)*3")
		}
	} else if p.at = closed; p.peek(0)|caseBit == 'x' && isDigit(p.peek(1)) && p.peek(2) != '\'' {
		p.at++ // with a blank before it or a prime after it, x2 is a rotation
	}
	count, _, ok := p.number()
	if !ok {
		count = 1
	}
	if !inverse {
		inverse = p.take('\'')
	}
	return int32(count), inverse, nil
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

// comment reads a // or /* */ comment that follows the given number of moves.
func (p *parser) comment(after int64) *Error {
	from, to := p.at+len("//"), 0
	switch p.peek(1) {
	case '/':
		to = lineEnd(p.folded, from)
		p.at = to
	case '*':
		length := strings.Index(p.folded[from:], "*/")
		if length < 0 {
			return p.errorAt(p.at, "this comment is never closed with */")
		}
		to = from + length
		p.at = to + len("*/")
	default:
		return p.errorAt(p.at, "one / is no move; a comment starts with //")
	}
	if !p.annotate {
		return nil
	}
	text := strings.TrimSpace(p.slice(from, to))
	switch isStamp := !slices.ContainsFunc([]byte(text), func(c byte) bool { return !isDigit(c) }); {
	case isStamp: // csTimer writes each move's time as /*212*/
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

const caseBit = 'a' - 'A'

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLower(c byte) bool  { return 'a' <= c && c <= 'z' }
func isLetter(c byte) bool { return isLower(c | caseBit) }
