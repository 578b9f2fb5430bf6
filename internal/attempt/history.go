package attempt

import (
	"slices"
	"sort"

	"github.com/charmbracelet/x/ansi"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/internal/plain"
)

const longestComment = 300 // cells

// History is a cube with the moves that led to it, those that can be redone, and
// the lines that were left for other moves. The cube is always the origin after
// the moves made.
type History struct {
	origin, now cube.Cube
	script      notation.Script
	made        int
	left        []line  // the latest last
	turns       []int32 // after each move, [cube.Moves.Turns] of those since the scramble, doubled; odd for a second half
}

// NewHistory returns a history that starts with a scramble, which may be empty.
// Undoing stops at the scramble's end.
func NewHistory(origin cube.Cube, scramble notation.Script) *History {
	h := &History{origin: origin, now: origin}
	h.script.Setup = len(scramble.Moves)
	h.extend(scramble)
	h.Seek(len(scramble.Moves))
	return h
}

// Cube returns the cube as it is now.
func (h *History) Cube() cube.Cube { return h.now }

// Origin returns the cube as it was before the scramble.
func (h *History) Origin() cube.Cube { return h.origin }

// Script returns every move, made or not. It holds until the next change.
func (h *History) Script() notation.Script { return h.script }

// Made returns how many moves are made, the scramble's included.
func (h *History) Made() int { return h.made }

// Next returns the move that can be redone.
func (h *History) Next() (cube.Move, bool) {
	if h.made == len(h.script.Moves) {
		return cube.Move{}, false
	}
	return h.script.Moves[h.made], true
}

// Turns returns [cube.Moves.Turns] of the moves after the scramble and up to a place.
func (h *History) Turns(place int) int {
	if place == 0 {
		return 0
	}
	return int(h.turns[place-1] / 2)
}

// SecondHalf reports whether the move with this index makes a half turn with the one before.
func (h *History) SecondHalf(move int) bool { return h.turns[move]%2 == 1 }

// countFrom renews the counts from a move on, so that no frame has to count.
func (h *History) countFrom(first int) {
	h.turns = h.turns[:first]
	for i, moves := first, h.script.Moves; i < len(moves); i++ {
		count := 2 * int32(h.Turns(i))
		switch {
		case i < h.script.Setup:
		case i > h.script.Setup && !h.SecondHalf(i-1) && cube.Doubles(moves[i-1], moves[i]):
			count++
		case !moves[i].IsRotation():
			count += 2
		}
		h.turns = append(h.turns, count)
	}
}

// Turn makes a move. What could be redone stays only if it begins with this
// move, or with a half turn of which this is one half; Turn reports whether it did.
func (h *History) Turn(m cube.Move) (followed bool) {
	next, _ := h.Next()
	switch next {
	case m:
		followed = true
	case m.Times(2):
		followed = true
		h.halve(m)
	default:
		h.Queue(notation.Script{Moves: cube.Moves{m}})
	}
	h.Seek(h.made + 1)
	return followed
}

// halve writes the next move, a half turn, as two quarters.
func (h *History) halve(quarter cube.Move) {
	s := &h.script
	s.Moves = slices.Replace(s.Moves, h.made, h.made+1, quarter, quarter)
	s.Written = slices.Replace(s.Written, h.made, h.made+1, quarter.String(), quarter.String())
	for i := h.commentsUpTo(h.made); i < len(s.Comments); i++ {
		s.Comments[i].After++
	}
	for i := range h.left {
		if h.left[i].from > h.made {
			h.left[i].from++
		}
	}
	h.countFrom(h.made)
}

// commentsUpTo returns how many comments come before the move with this index.
func (h *History) commentsUpTo(place int) int {
	return sort.Search(len(h.script.Comments), func(i int) bool { return h.script.Comments[i].After > place })
}

// Queue puts a script in place of the moves that could be redone, and turns nothing.
// Those moves become a line that [History.Return] brings back.
func (h *History) Queue(more notation.Script) {
	if abandoned, ok := h.cut(); ok {
		h.keep(len(h.left), abandoned)
	}
	h.extend(more)
}

// extend adds a script after the last move.
func (h *History) extend(more notation.Script) {
	s, end := &h.script, len(h.script.Moves)
	s.Moves = append(s.Moves, more.Moves...)
	s.Written = append(s.Written, more.Written...)
	for _, m := range s.Moves[len(s.Written):] {
		s.Written = append(s.Written, m.String())
	}
	s.Comments = slices.Grow(s.Comments, len(more.Comments))
	for _, c := range more.Comments {
		text := ansi.Truncate(plain.Line(c.Text), longestComment, "…")
		s.Comments = append(s.Comments, notation.Comment{After: end + c.After, Text: text})
	}
	h.countFrom(end)
}

// Seek undoes or redoes until so many moves are made, or as near as it can. It
// returns the moves that this made on the cube.
func (h *History) Seek(made int) cube.Moves {
	made = h.clamp(made)
	moves := h.way(made)
	h.now, h.made = h.now.Apply(moves...), made
	return moves
}

func (h *History) clamp(made int) int { return max(h.script.Setup, min(made, len(h.script.Moves))) }

// way returns the moves from the cube as it is to another place.
func (h *History) way(to int) cube.Moves {
	if to < h.made {
		return h.script.Moves[to:h.made].Inverse()
	}
	return slices.Clone(h.script.Moves[h.made:to])
}

// Clone returns a history that later changes leave alone.
func (h *History) Clone() *History {
	c := *h
	c.script.Moves = slices.Clone(h.script.Moves)
	c.script.Written = slices.Clone(h.script.Written)
	c.script.Comments = slices.Clone(h.script.Comments)
	c.left, c.turns = slices.Clone(h.left), slices.Clone(h.turns)
	return &c
}
