package notation

import (
	"fmt"

	"cubist/cube"
)

func isRepeatSign(c byte) bool { return c == '*' || c|caseBit == 'x' }

func (p *parser) skipRepeatSign() bool { return isRepeatSign(p.peek(0)) && p.take(p.peek(0)) }

// isRepeatBeforeBracket recognises 3(R U), 3x(R U) and 3x (R U).
func (p *parser) isRepeatBeforeBracket() bool {
	ahead := 0
	for isDigit(p.peek(ahead)) {
		ahead++
	}
	if isRepeatSign(p.peek(ahead)) {
		ahead++
		for p.peek(ahead) == ' ' {
			ahead++
		}
	}
	return p.peek(ahead) == '(' || p.peek(ahead) == '['
}

// repeat reads what follows the bracket that closes the given moves: 3, ', x3,
// 3x, *3 or ^3.
func (p *parser) repeat(moves cube.Moves) (times int32, inverse bool, err *Error) {
	inverse = p.take('\'')
	closed := p.at
	p.skipBlanks()
	sign, count := p.at, 1
	switch c := p.peek(0); {
	case c == '*' || c == '^' && p.peek(1) != '(':
		p.at++
		p.skipBlanks()
		inverse = inverse != p.take('-')
		if !isDigit(p.peek(0)) {
			return 0, false, p.errorAt(sign, "a repeat needs a number, as in (R U)*3")
		}
		count, _, _ = p.number()
	case c|caseBit == 'x':
		count = p.repeatAfterX(closed, moves)
	case c == '(' && !onlyRotations(moves):
		count = p.repeatInBrackets(closed)
	case isDigit(c):
		count = p.repeatAsNumber(closed)
	default:
		p.at = closed
	}
	return int32(count), inverse || p.take('\''), nil
}

// repeatAfterX reads the x3 of "(R U) x3", or leaves it if it is a rotation.
func (p *parser) repeatAfterX(closed int, moves cube.Moves) int {
	x := p.at
	p.at++
	p.skipBlanks()
	digits := p.at
	count, _, ok := p.number()
	switch {
	case !ok || p.peek(0) == '\'':
	case digits > x+1: // "x 3" has no other reading, but "x 3Rw" has
		if p.endsWord() {
			return count
		}
	case x == closed, !p.hasRotationX():
		return count
	case onlyRotations(moves):
	case count > 2:
		return count
	default:
		p.remarkOnRotation(count)
	}
	p.at = closed
	return 1
}

// repeatInBrackets reads the (x3) or (3x) of "(R U) (x3)".
func (p *parser) repeatInBrackets(closed int) int {
	p.at++
	before := p.skipRepeatSign()
	count, _, ok := p.number()
	if ok && (before || p.skipRepeatSign()) && p.take(')') {
		if count > 2 || !before || !p.hasRotationX() {
			return count
		}
		p.remarkOnRotation(count)
	}
	p.at = closed
	return 1
}

// hasRotationX is false for the puzzles on which x2 can only be a repeat.
func (p *parser) hasRotationX() bool { return p.moveLength == nil || p.moveLength("x") > 0 }

func (p *parser) remarkOnRotation(count int) {
	p.remark(fmt.Sprintf("x%d was read as a rotation; to repeat the group, write (…)%[1]d", count))
}

// repeatAsNumber reads the number of "(R U)3" or "(R U) 3x".
func (p *parser) repeatAsNumber(closed int) int {
	apart, leadsGroup := p.at > closed, p.isRepeatBeforeBracket()
	count, _, _ := p.number()
	digitsEnd := p.at
	hasSign := p.skipRepeatSign() && p.endsWord()
	switch {
	case !apart:
		if hasSign {
			p.remark(fmt.Sprintf("x was read as a rotation; to only repeat the group, write (…)%d", count))
		}
		p.at = digitsEnd
	case !hasSign || leadsGroup:
		p.at, count = closed, 1
	}
	return count
}

func (p *parser) endsWord() bool {
	c := p.peek(0)
	return !isLetter(c) && !isDigit(c) && c != '\'' && c != '-' && c != '(' && c != '['
}

// remarkOnBareRepeat follows a rotation, which may be the x6 of "R U R' U' x6".
func (p *parser) remarkOnBareRepeat(start int) {
	written := p.folded[start:p.at]
	if len(written) < 2 || written[0]|caseBit != 'x' || !isDigit(written[1]) || !isDigit(written[len(written)-1]) {
		return
	}
	if usual := len(written) == 2 && written[1] <= '2'; !usual && len(p.moves) > 0 && !p.moves[len(p.moves)-1].IsRotation() {
		p.remark(fmt.Sprintf("%.9s was read as a rotation; to repeat moves, put them in brackets", written))
	}
}
