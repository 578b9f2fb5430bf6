package exercise

import (
	"fmt"
	"io"
	"strings"
	"unicode"

	"cubist/cube"
)

const cubingMove = "one of U, D, F, B, L and R with + or -"

// ReadCubing reads a problem of the cubing judge, and passes on each case as it
// is read. The moves are valid only during the call.
func ReadCubing(r io.Reader, each func(cube.Moves)) error {
	in := newWords(r)
	cases, err := in.count("the number of cases", 0, MaxCases)
	if err != nil {
		return err
	}
	var moves cube.Moves
	for c := 1; c <= cases; c++ {
		count, ok := in.number(0, MaxCommands)
		if !ok {
			return in.refuse(fmt.Sprintf("the number of moves in case %d of %d", c, cases), wholeNumber(0, MaxCommands))
		}
		moves = moves[:0]
		for i := range count {
			m, ok := in.move()
			if !ok {
				return in.refuse(fmt.Sprintf("move %d of %d in case %d", i+1, count, c), cubingMove)
			}
			moves = append(moves, m)
		}
		each(moves)
	}
	return in.end(cases, "cases")
}

// move reads a turn such as U+, and reports whether there was one.
func (w *words) move() (cube.Move, bool) {
	if !w.next() || len(w.word) != 2 {
		return cube.Move{}, false
	}
	face, isFace := faceOf(unicode.ToUpper(rune(w.word[0])))
	sign := strings.IndexByte("+-", w.word[1])
	if !isFace || sign < 0 {
		return cube.Move{}, false
	}
	return cube.Turn(size, face, 1-2*sign), true
}

// AppendTop appends the judge's answer to a case: the top face after the moves,
// as three lines with the back row first.
func AppendTop(text []byte, moves cube.Moves) []byte {
	c := cube.New(size).Apply(moves...)
	for row := range size {
		for col := range size {
			text = append(text, CubingScheme.at(&c, cube.U, row, col))
		}
		text = append(text, '\n')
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
