package exercise

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"cubist/cube"
)

const wantedMove = "one of U, D, F, B, L and R with + or -"

// ReadCubing reads a problem of the cubing judge, and passes on each case as it
// is read. The moves are valid only during the call.
func ReadCubing(r io.Reader, each func(cube.Moves)) error {
	in := newWords(r)
	cases, err := in.count("the number of cases", 0, MaxCases)
	if err != nil {
		return err
	}
	var moves cube.Moves
	turns := newTurns()
	for c := 1; c <= cases; c++ {
		count, ok := in.number(0, MaxCommands)
		if !ok {
			return in.refuse(fmt.Sprintf("the number of moves in case %d of %d", c, cases), wholeNumber(0, MaxCommands))
		}
		moves = slices.Grow(moves[:0], count)
		for i := range count {
			m, ok := turns.read(in)
			if !ok {
				return in.refuse(fmt.Sprintf("move %d of %d in case %d", i+1, count, c), wantedMove)
			}
			moves = append(moves, m)
		}
		each(moves)
	}
	return in.end(cases, "cases")
}

// ParseCubingCases reads what a person may paste: a whole problem, one case with
// its count, or only the moves of one.
func ParseCubingCases(text string) (cases []cube.Moves, err error) {
	in, heading := newWords(strings.NewReader(text)), ""
	if _, counted := in.number(0, MaxCommands); !counted {
		count := 1
		for in.next() {
			count++
		}
		heading = fmt.Sprintf("1 %d ", count)
	} else if _, isProblem := in.number(0, MaxCommands); !isProblem {
		heading = "1 "
	}
	err = ReadCubing(strings.NewReader(heading+text), func(moves cube.Moves) { cases = append(cases, slices.Clone(moves)) })
	return cases, err
}

// CubingMove writes a quarter turn of a face as the judge does.
func CubingMove(m cube.Move) string {
	face, _, _, quarters := m.FromFace()
	if quarters < 0 {
		return face.String() + "-"
	}
	return face.String() + "+"
}

// turns holds the move for each letter with +, and with -.
type turns [256][2]cube.Move

func newTurns() *turns {
	var t turns
	for _, face := range cube.Faces {
		both := [2]cube.Move{cube.Turn(size, face, 1), cube.Turn(size, face, -1)}
		t[face.String()[0]], t[strings.ToLower(face.String())[0]] = both, both
	}
	return &t
}

// read reads a turn such as U+, and reports whether there was one.
func (t *turns) read(in *words) (cube.Move, bool) {
	if !in.next() || len(in.word) != 2 {
		return cube.Move{}, false
	}
	// The signs are two apart in ASCII. A branch on them would be a coin toss.
	sign := in.word[1] - '+'
	m := t[in.word[0]][sign/2%2]
	return m, sign&^2 == 0 && m.Size() == size
}

// sourceTable holds, for a face turn, the place from which it brings each sticker.
// It has an entry for every byte, so that looking one up needs no check.
type sourceTable [3][size][4][256]uint8

func (t *sourceTable) of(m cube.Move) *[256]uint8 {
	layer, _ := m.Layers()
	return &t[m.Axis()][layer][m.Quarters()]
}

var sources = sync.OnceValue(func() *sourceTable {
	var table sourceTable
	for _, face := range cube.Faces {
		for quarters := range 4 {
			m := cube.Turn(size, face, quarters)
			for to, from := range (cube.Moves{m}).Permutation(size) {
				table.of(m)[to] = uint8(from)
			}
		}
	}
	return &table
})

// AppendTop appends the judge's answer to a case of face turns: the top face, as
// three lines with the back row first. Tracing its stickers back to where they
// started is less work than turning the whole cube.
func AppendTop(text []byte, moves cube.Moves) []byte {
	const area = size * size
	table := sources()
	for row := range size {
		left := uint8(cube.Index(size, cube.U, row, 0))
		middle, right := left+1, left+2
		for _, m := range slices.Backward(moves) {
			from := table.of(m)
			left, middle, right = from[left], from[middle], from[right]
		}
		text = append(text, CubingScheme[left/area], CubingScheme[middle/area], CubingScheme[right/area], '\n')
	}
	return text
}

// Cubing prints the top face after each case, or nothing if the input is bad.
func Cubing(r io.Reader, w io.Writer) error {
	var answers []byte
	if err := ReadCubing(r, func(moves cube.Moves) { answers = AppendTop(answers, moves) }); err != nil {
		return err
	}
	_, err := w.Write(answers)
	return err
}
