package notation

import (
	"slices"

	"cubist/cube"
)

// mark is a place between the parser's moves and between its groups.
type mark struct{ move, group int32 }

func (p *parser) mark() mark { return mark{int32(len(p.moves)), int32(len(p.groups))} }

// group is a pair of brackets. The parser lists groups as they open, so the
// groups inside one follow it directly.
type group struct {
	start, middle, end mark
	times              int32
	joint              byte // ',' in a commutator, ':' in a conjugate, '/' in [A/B], else 0
	halfTurn           bool // A of [A/B] is one quarter turn, so that A A is written as one move
	inverse            bool
}

// length returns how many moves the group comes to, given its parts' lengths.
func (g group) length(first, second int64) int64 {
	once := first
	switch g.joint {
	case ':':
		once = 2*first + second
	case ',':
		once = 2 * (first + second)
	case '/':
		once = 4*first + 2*second
		if g.halfTurn {
			once--
		}
	}
	return min(once*int64(g.times), MaxMoves+1)
}

// A reference is the index of a written move, or the complement of that index
// for the move's inverse.
type reference = int32

// expand writes out what follows a mark. A move that comes out inverted was never
// written, so it gets its plain spelling.
func (p *parser) expand(from mark, length int) (cube.Moves, []string) {
	references := p.appendPart(make([]reference, 0, length), from, p.mark())
	moves := make(cube.Moves, len(references))
	for i, r := range references {
		if r >= 0 {
			moves[i] = p.moves[r]
		} else {
			moves[i] = p.moves[^r].Inverse()
		}
	}
	if !p.spellings {
		return moves, nil
	}
	written := make([]string, len(references))
	inverted := make([]string, len(p.moves)-int(from.move))
	for i, r := range references {
		if r >= 0 {
			written[i] = p.written[r]
			continue
		}
		spelling := &inverted[^r-from.move]
		if *spelling == "" {
			*spelling = moves[i].String()
		}
		written[i] = *spelling
	}
	return moves, written
}

func (p *parser) appendPart(out []reference, from, to mark) []reference {
	for from.group < to.group {
		g := p.groups[from.group]
		out = p.appendGroup(appendRange(out, from.move, g.start.move), g)
		from = g.end
	}
	return appendRange(out, from.move, to.move)
}

func (p *parser) appendGroup(out []reference, g group) []reference {
	start := len(out)
	out = p.appendPart(out, g.start, g.middle)
	middle := len(out)
	out = p.appendPart(out, g.middle, g.end)
	end := len(out)
	a, b := out[start:middle], out[middle:end]
	switch g.joint {
	case ':':
		out = appendInverse(out, a)
	case ',':
		out = appendInverse(appendInverse(out, a), b)
	case '/':
		out = append(appendInverse(p.appendTwice(out, a, g.halfTurn), b), a...)
	}
	once := out[start:]
	if g.inverse {
		invert(once)
	}
	for range g.times - 1 {
		out = append(out, once...)
	}
	return out
}

func (p *parser) appendTwice(out, part []reference, asHalfTurn bool) []reference {
	if !asHalfTurn {
		return append(append(out, part...), part...)
	}
	half := p.moves[max(part[0], ^part[0])].Times(2)
	p.moves = append(p.moves, half)
	if p.spellings {
		p.written = append(p.written, half.String())
	}
	return append(out, reference(len(p.moves)-1))
}

func appendRange(out []reference, from, to reference) []reference {
	for r := from; r < to; r++ {
		out = append(out, r)
	}
	return out
}

func appendInverse(out, part []reference) []reference {
	out = append(out, part...)
	invert(out[len(out)-len(part):])
	return out
}

func invert(part []reference) {
	slices.Reverse(part)
	for i := range part {
		part[i] = ^part[i]
	}
}
