package timing

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"cubist/cube"
	"cubist/cube/notation"
)

// TimedMove is a move, and how long after the start of the clock it was made.
// Rotations during inspection are at 0.
type TimedMove struct {
	Move cube.Move
	At   time.Duration
}

// Recording is the moves of a solve with their times. It stays in csTimer's
// form, so that one of any puzzle goes back there as it came.
type Recording struct {
	Text   string // such as "U'@0 R'@412"; empty if nothing was recorded
	Puzzle string // such as "333"; empty if not noted
	Turns  int    // how many of the moves count; noted only on a keyboard, see [Solve.Input]
}

// CountTurns returns how many of the moves are no rotations, also where that is not noted.
func (r Recording) CountTurns() (turns int) {
	if r.Turns > 0 {
		return r.Turns
	}
	for word := range strings.FieldsSeq(r.Text) {
		if !strings.ContainsAny(word, "xyz") {
			turns++
		}
	}
	return turns
}

// Record returns the recording of moves made on the keyboard.
func Record(moves []TimedMove) Recording {
	if len(moves) == 0 {
		return Recording{}
	}
	words := make([]string, len(moves))
	turns := 0
	for i, timed := range moves {
		words[i] = fmt.Sprintf("%s@%d", spell(timed.Move), timed.At.Milliseconds())
		if !timed.Move.IsRotation() {
			turns++
		}
	}
	return Recording{strings.Join(words, " "), strings.Repeat(strconv.Itoa(moves[0].Move.Size()), 3), turns}
}

// spell writes a slice by its layers, such as 2-2Lw for M: csTimer replays no other form.
func spell(move cube.Move) string {
	if !move.IsSlice() {
		return move.String()
	}
	face, outer, inner, quarters := move.FromFace()
	return fmt.Sprintf("%d-%d%sw%s", outer, inner, face, map[int]string{2: "2", -1: "'"}[quarters])
}

// Moves returns the recorded moves for a cube of the given size.
func (r Recording) Moves(size int) ([]TimedMove, error) {
	if r.Text == "" {
		return nil, errors.New("the solve has no recording")
	}
	var timed []TimedMove
	known := map[string]cube.Moves{}
	for word := range strings.FieldsSeq(r.Text) {
		name, stamp, _ := strings.Cut(word, "@")
		millis, err := strconv.ParseInt(stamp, 10, 32)
		if err != nil {
			return nil, fmt.Errorf("move %d of the recording has no time", len(timed)+1)
		}
		if known[name] == nil {
			known[name], err = notation.Parse(size, name)
			if err != nil || len(known[name]) != 1 {
				return nil, fmt.Errorf("move %d of the recording is no move of a %dx%[2]d", len(timed)+1, size)
			}
		}
		at := time.Duration(max(0, millis)) * time.Millisecond
		if len(timed) > 0 {
			at = max(at, timed[len(timed)-1].At)
		}
		timed = append(timed, TimedMove{known[name][0], at})
	}
	return timed, nil
}
