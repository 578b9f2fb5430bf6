// Package attempt is a cube in play: its history, and the clock that times a solve
// of it. It does no I/O and reads no clock.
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

// History is a cube with the moves that led to it and those that can be redone.
// The cube is always the origin after the moves made.
type History struct {
	origin, now cube.Cube
	script      notation.Script
	made        int
}

// NewHistory returns a history that starts with a scramble, which may be empty.
// Undoing stops at the scramble's end.
func NewHistory(origin cube.Cube, scramble notation.Script) *History {
	h := &History{origin: origin, now: origin}
	h.Queue(scramble)
	h.Seek(len(scramble.Moves))
	h.script.Setup = h.made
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

// Turn makes a move. What could be redone stays only if it begins with this
// move, or with a half turn of which this is one half; Turn reports whether it did.
func (h *History) Turn(m cube.Move) (followed bool) {
	switch next, _ := h.Next(); next {
	case m:
		followed = true
	case m.Times(2):
		followed = true
		s := &h.script
		s.Moves = slices.Replace(s.Moves, h.made, h.made+1, m, m)
		s.Written = slices.Replace(s.Written, h.made, h.made+1, m.String(), m.String())
		for i := h.commentsMade(); i < len(s.Comments); i++ {
			s.Comments[i].After++
		}
	default:
		h.Queue(notation.Script{Moves: cube.Moves{m}})
	}
	h.Seek(h.made + 1)
	return followed
}

// commentsMade returns how many comments come before the moves to redo.
func (h *History) commentsMade() int {
	return sort.Search(len(h.script.Comments), func(i int) bool { return h.script.Comments[i].After > h.made })
}

// Queue puts a script in place of the moves that could be redone, and turns nothing.
func (h *History) Queue(more notation.Script) {
	s := &h.script
	s.Moves = append(s.Moves[:h.made], more.Moves...)
	s.Written = append(s.Written[:h.made], more.Written...)
	for _, m := range s.Moves[len(s.Written):] {
		s.Written = append(s.Written, m.String())
	}
	s.Comments = s.Comments[:h.commentsMade()]
	s.Comments = slices.Grow(s.Comments, len(more.Comments))
	for _, c := range more.Comments {
		text := ansi.Truncate(plain.Line(c.Text), longestComment, "…")
		s.Comments = append(s.Comments, notation.Comment{After: h.made + c.After, Text: text})
	}
}

// Seek undoes or redoes until so many moves are made, or as near as it can.
func (h *History) Seek(made int) {
	made = max(h.script.Setup, min(made, len(h.script.Moves)))
	if made < h.made {
		h.now = h.now.Apply(h.script.Moves[made:h.made].Inverse()...)
	} else {
		h.now = h.now.Apply(h.script.Moves[h.made:made]...)
	}
	h.made = made
}

// Clone returns a history that later changes leave alone.
func (h *History) Clone() *History {
	c := *h
	c.script.Moves = slices.Clone(h.script.Moves)
	c.script.Written = slices.Clone(h.script.Written)
	c.script.Comments = slices.Clone(h.script.Comments)
	return &c
}
