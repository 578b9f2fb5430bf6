package notation

import (
	"fmt"

	"cubist/cube"
)

// MaxDialectMoves is the most moves that a text for another puzzle may come to.
const MaxDialectMoves = 10_000

// Dialect is the notation of a puzzle that is no cube. It brings its own moves,
// and shares groups, commutators, comments, labels and editors' marks.
type Dialect[M interface{ Inverse() M }] struct {
	// Hint ends the refusal of a word, as in "a Skewb's moves are R, L, U and B".
	Hint string
	// Move reads the move at the start of an ASCII text, and returns its length in
	// bytes, or 0 if there is none.
	Move func(text string) (m M, length int)
}

// Sequence is the plain moves of a text in a [Dialect].
type Sequence[M any] struct {
	Moves   []M
	Remarks []string // as in a [Script]

	source source
	spans  []span // of each move in the folded text
}

type span struct{ from, to int }

// Refuse returns an error that points at where a move was written.
func (s Sequence[M]) Refuse(move int, reason string) error {
	return s.source.errorIn(s.spans[move].from, s.spans[move].to, reason)
}

// Read returns the moves of a text. A refusal that has a place is an [*Error].
func (d Dialect[M]) Read(text string) (Sequence[M], error) {
	if len(text) > MaxText {
		return Sequence[M]{}, ErrTooLong
	}
	p := parser{source: fold(text), size: usualSize, hint: d.Hint}
	p.moveLength = func(text string) int {
		_, length := d.Move(text)
		return length
	}
	length, err := p.whole()
	if err != nil {
		return Sequence[M]{}, err
	}
	if length > MaxDialectMoves {
		return Sequence[M]{}, fmt.Errorf("this comes to more than the limit of %d moves", MaxDialectMoves)
	}
	s := Sequence[M]{Remarks: p.remarks, source: p.source}
	for _, r := range p.appendPart(nil, mark{}, p.mark()) {
		written := p.spans[max(r, ^r)]
		m, _ := d.Move(p.folded[written.from:])
		if r < 0 {
			m = m.Inverse()
		}
		s.Moves, s.spans = append(s.Moves, m), append(s.spans, written)
	}
	return s, nil
}

// takeDialectMove reads a dialect's move, if one comes next. A half turn holds
// its place among the parser's moves, since no group rewrites one.
func (p *parser) takeDialectMove() bool {
	length := p.moveLength(p.folded[p.at:])
	if length > 0 {
		p.spans = append(p.spans[:len(p.moves)], span{p.at, p.at + length})
		p.moves = append(p.moves, cube.Turn(usualSize, cube.U, 2))
		p.at += length
	}
	return length > 0
}

// refuseInDialect explains the word that comes next.
func (p *parser) refuseInDialect() *Error {
	const longestQuote = 24
	to := p.at + 1
	for to < len(p.folded) && to-p.at < longestQuote && p.folded[to] > ' ' && p.folded[to] < 0x7f {
		to++
	}
	return p.errorIn(p.at, to, fmt.Sprintf("%q is no move; %s", p.folded[p.at:to], p.hint))
}
