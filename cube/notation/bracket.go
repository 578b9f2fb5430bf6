package notation

import (
	"fmt"
	"slices"

	"cubist/cube"
)

// bracket reads a group, a commutator or a conjugate, with its repeats.
func (p *parser) bracket() (length int64, err *Error) {
	before, _, counted := p.number()
	if counted {
		p.skipRepeatSign()
		p.skipBlanks()
	} else if p.moveLength == nil && p.isBracketRotation() {
		return p.bracketRotation(), nil
	}
	open, slot := p.at, len(p.groups)
	p.at++
	g, once, err := p.parts(open, enclosure(p.folded[open]))
	if err == nil {
		err = p.closeBracket(open)
	}
	if err == nil {
		g.times, g.inverse, err = p.repeat(p.moves[g.start.move:])
	}
	if err != nil {
		return 0, err
	}
	if counted {
		g.times = int32(min(int64(g.times)*int64(before), MaxMoves+1))
	}
	return p.keep(slot, g, min(once*int64(g.times), MaxMoves+1)), nil
}

// bareGroup reads a commutator or conjugate that has no brackets of its own.
func (p *parser) bareGroup(within enclosure) (length int64, err *Error) {
	slot := len(p.groups)
	g, length, err := p.parts(p.at, within)
	if err != nil {
		return 0, err
	}
	return p.keep(slot, g, length), nil
}

// parts reads one sequence, or two with a joint between them. It takes the next
// slot among the groups, which [parser.keep] fills.
func (p *parser) parts(open int, within enclosure) (g group, length int64, err *Error) {
	p.depth++
	if p.depth > MaxDepth {
		return g, 0, p.errorAt(open, fmt.Sprintf("brackets are nested deeper than the limit of %d", MaxDepth))
	}
	p.groups = append(p.groups, group{})
	g.start, g.times = p.mark(), 1
	first, err := p.sequence(within)
	g.middle = p.mark()
	var second int64
	if err == nil && within != roundBrackets && p.isJoint() {
		g.joint = p.peek(0)
		g.halfTurn = first == 1 && g.middle.move == g.start.move+1 && p.moves[g.start.move].Quarters() != 2
		p.at++
		comments := len(p.comments)
		if g.joint == ':' {
			second, err = p.bareGroup(within) // as in [F: R, U]
		} else {
			second, err = p.sequence(within)
		}
		p.placeComments(comments, first, second)
	}
	p.depth--
	g.end = p.mark()
	return g, g.length(first, second), err
}

func (p *parser) isJoint() bool {
	c := p.peek(0)
	return c == ',' || c == ':' || c == '/' && !p.isComment()
}

// keep lists a group that comes to the given length, unless that is 0.
func (p *parser) keep(slot int, g group, length int64) int64 {
	p.groups[slot] = g
	if length == 0 {
		p.forget(mark{g.start.move, int32(slot)})
	}
	return length
}

// forget drops the moves and groups that follow a mark.
func (p *parser) forget(from mark) {
	p.moves, p.groups = p.moves[:from.move], p.groups[:from.group]
	p.written = p.written[:min(len(p.written), int(from.move))]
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
	case opener == '[' && p.isJoint():
		return p.errorAt(p.at, "a commutator has two parts; nest a third, as in [A, [B, C]]")
	}
	return p.refuseStray()
}

// niss reads ^(A), which follows the given number of moves.
func (p *parser) niss(before int64) *Error {
	start, from, comments := p.at, p.mark(), len(p.comments)
	if p.depth > 0 {
		return p.errorIn(start, start+len("^("), "moves on the inverse cannot stand in brackets")
	}
	p.at++
	length, err := p.bracket()
	if err != nil {
		return err
	}
	p.placeComments(comments, before, 0)
	return p.moveToInverse(start, from, length)
}

// nissOrGroup reads round brackets in fewest moves. With a repeat they are a group.
func (p *parser) nissOrGroup(before int64) (length int64, err *Error) {
	start, from, comments := p.at, p.mark(), len(p.comments)
	length, err = p.bracket()
	if err == nil && p.folded[p.at-1] == ')' {
		length, err = 0, p.moveToInverse(start, from, length)
	}
	p.placeComments(comments, before, length)
	return length, err
}

func (p *parser) moveToInverse(start int, from mark, length int64) *Error {
	if length+int64(len(p.onInverse)) > MaxMoves {
		return p.errorIn(start, p.at, tooManyMoves)
	}
	moves, _ := p.expand(from, int(length))
	p.onInverse = append(p.onInverse, moves...)
	p.forget(from)
	return nil
}

func onlyRotations(moves cube.Moves) bool {
	return !slices.ContainsFunc(moves, func(m cube.Move) bool { return !m.IsRotation() })
}
