package exercise

import (
	"fmt"
	"io"
	"slices"
	"strconv"

	"cubist/cube"
)

// ReadDice reads a whole problem of the rolling die.
func ReadDice(r io.Reader) (Board, []Direction, error) {
	in := newWords(r)
	board, count, err := readDiceHeading(in)
	if err != nil {
		return Board{}, nil, err
	}
	board.Cells = make([]int32, board.Rows*board.Cols)
	for i := range board.Cells {
		number, ok := in.number(0, MaxNumber)
		if !ok {
			name := fmt.Sprintf("the cell in row %d, column %d (counted from 0)", i/board.Cols, i%board.Cols)
			return Board{}, nil, in.refuse(name, wholeNumber(0, MaxNumber))
		}
		board.Cells[i] = int32(number)
	}
	commands := make([]Direction, count)
	for i := range commands {
		command, ok := in.number(int(East), int(South))
		if !ok {
			name := fmt.Sprintf("command %d of %d", i+1, count)
			return Board{}, nil, in.refuse(name, "1 (east), 2 (west), 3 (north) or 4 (south)")
		}
		commands[i] = Direction(command)
	}
	return board, commands, in.end(count, "commands")
}

func readDiceHeading(in *words) (b Board, commands int, err error) {
	b.Rows, err = in.count("the number of rows", 1, MaxCells)
	if err != nil {
		return b, 0, err
	}
	b.Cols, err = in.count("the number of columns", 1, MaxCells)
	if err != nil {
		return b, 0, err
	}
	if b.Cols > MaxCells/b.Rows {
		return b, 0, atLine(in.line, fmt.Errorf("a board of %dx%d is past the limit of %d cells", b.Rows, b.Cols, MaxCells))
	}
	b.Row, err = in.count("the die's row", 0, b.Rows-1)
	if err != nil {
		return b, 0, err
	}
	b.Col, err = in.count("the die's column", 0, b.Cols-1)
	if err != nil {
		return b, 0, err
	}
	commands, err = in.count("the number of commands", 0, MaxCommands)
	return b, commands, err
}

// Dice prints the top face after each roll, or nothing if the input is bad.
func Dice(r io.Reader, w io.Writer) error {
	board, commands, err := ReadDice(r)
	if err != nil {
		return err
	}
	out := make([]byte, 0, 2*bufferSize)
	for some := range slices.Chunk(commands, bufferSize) {
		out = out[:0]
		for _, d := range some {
			if board.Roll(d) {
				out = append(strconv.AppendInt(out, int64(board.Die[cube.U]), 10), '\n')
			}
		}
		if _, err := w.Write(out); err != nil {
			return err
		}
	}
	return nil
}
