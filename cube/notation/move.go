package notation

import (
	"fmt"

	"cubist/cube"
)

type moveKind uint8

const (
	noMove      moveKind = iota
	faceTurn             // R
	wideTurn             // r
	middleSlice          // M
	innerSlices          // m, which differs from M from the 5x5 up
	rotation             // x
)

type letter struct {
	kind moveKind
	face cube.Face // the face whose direction the move follows
}

var letters = func() (table [256]letter) {
	for _, face := range cube.Faces {
		c := face.String()[0]
		table[c], table[c|caseBit] = letter{faceTurn, face}, letter{wideTurn, face}
	}
	for c, face := range map[byte]cube.Face{'M': cube.L, 'E': cube.D, 'S': cube.F} {
		table[c], table[c|caseBit] = letter{middleSlice, face}, letter{innerSlices, face}
	}
	for c, face := range map[byte]cube.Face{'X': cube.R, 'Y': cube.U, 'Z': cube.F} {
		table[c], table[c|caseBit] = letter{rotation, face}, letter{rotation, face}
	}
	return table
}()

// move reads one move, such as R, 2-3Rw' or x2, and returns 0 if it comes to
// whole turns and 1 otherwise.
func (p *parser) move() (length int64, err *Error) {
	start := p.at
	outer, _, numbered := p.number()
	inner, ranged := outer, numbered && p.peek(0) == '-' && isDigit(p.peek(1))
	if ranged {
		p.at++
		inner, _, _ = p.number()
	}
	l := letters[p.peek(0)]
	if l.kind == noMove {
		return 0, p.refuseNumber(start)
	}
	if l.kind == innerSlices && p.isInWord() {
		return 0, p.refuseWord(p.at)
	}
	p.at++
	if l.kind <= wideTurn && (p.take('w') || p.take('W')) {
		l.kind = wideTurn
	}
	switch {
	case l.kind == faceTurn && !numbered:
		outer, inner = 1, 1
	case l.kind == wideTurn && !numbered:
		outer, inner = 1, 2
	case numbered:
		if err := p.checkLayers(start, l.kind, outer, inner); err != nil {
			return 0, err
		}
		if l.kind == wideTurn && !ranged {
			outer = 1
		}
	case l.kind == rotation:
		outer, inner = 1, p.size
	case p.size == cube.MinSize:
		return 0, p.errorIn(start, p.at, "a 2x2 has no middle layer")
	case l.kind == innerSlices:
		outer, inner = 2, p.size-1
	default:
		_, outer, inner, _ = cube.Slice(p.size, l.face, 1).FromFace()
	}
	quarters := p.amount()
	if l.kind == rotation {
		p.remarkOnBareRepeat(start)
	}
	return p.add(start, cube.TurnLayers(p.size, l.face, outer, inner, quarters)), nil
}

func (p *parser) checkLayers(start int, kind moveKind, outer, inner int) *Error {
	switch {
	case kind > wideTurn:
		return p.errorIn(start, p.at, "only a face takes a layer number before it")
	case outer == 0:
		return p.errorIn(start, p.at, "there is no layer 0: layers count from 1")
	case inner < outer:
		return p.errorIn(start, p.at, "a range of layers goes from the lower number to the higher")
	case inner > p.size:
		return p.errorIn(start, p.at, fmt.Sprintf("a %dx%[1]d has only %[1]d layers", p.size))
	}
	return nil
}

// amount reads what follows a move's letter, and returns its quarter turns.
func (p *parser) amount() int {
	if p.peek(0) == ' ' { // the quick way
		return 1
	}
	reversed := p.prime()
	_, quarters, ok := p.number()
	if !ok {
		quarters = 1
	}
	if reversed || p.prime() {
		return -quarters
	}
	return quarters
}

// prime reads ' or the i of Ri, but not the i of "did".
func (p *parser) prime() bool { return p.take('\'') || !isLower(p.peek(1)) && p.take('i') }

// isInWord keeps "red" and "use" from being read as moves: nobody writes a
// lower-case slice hard against other letters.
func (p *parser) isInWord() bool {
	return p.at > 0 && isLetter(p.folded[p.at-1]) || isLower(p.peek(1)) && p.peek(1) != 'i'
}

// isBracketRotation recognises the old rotations [r], [u'] and [f2].
func (p *parser) isBracketRotation() bool {
	if p.peek(0) != '[' || letters[p.peek(1)].kind != wideTurn {
		return false
	}
	ahead := 2
	for ahead < len("[r2'") && (p.peek(ahead) == '\'' || isDigit(p.peek(ahead))) {
		ahead++
	}
	return p.peek(ahead) == ']' && (p.peek(2) != '\'' || p.peek(3) != '\'')
}

func (p *parser) bracketRotation() (length int64) {
	start, face := p.at, letters[p.peek(1)].face
	p.at += len("[r")
	quarters := p.amount()
	p.take(']')
	return p.add(start, cube.TurnLayers(p.size, face, 1, p.size, quarters*p.amount()))
}

func (p *parser) add(start int, m cube.Move) (length int64) {
	if m.Quarters() == 0 {
		return 0
	}
	p.moves = append(p.moves, m)
	if p.spellings {
		p.written = append(p.written, p.folded[start:p.at])
	}
	return 1
}
