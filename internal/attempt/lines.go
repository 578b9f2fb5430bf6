package attempt

import (
	"cmp"
	"slices"

	"cubist/cube"
	"cubist/cube/notation"
)

// MaxLines is how many lines that were left a history keeps. The shortest go first.
const MaxLines = 16

// line is moves that once followed a place in the history. It is never changed in place.
type line struct {
	from   int
	script notation.Script
}

// between returns a copy of the moves from one place to another, with their comments.
func (h *History) between(from, to int) notation.Script {
	s := &h.script
	part := notation.Script{Moves: slices.Clone(s.Moves[from:to]), Written: slices.Clone(s.Written[from:to])}
	for _, c := range s.Comments[h.commentsUpTo(from):h.commentsUpTo(to)] {
		part.Comments = append(part.Comments, notation.Comment{After: c.After - from, Text: c.Text})
	}
	return part
}

// cut takes away the moves that could be redone, and returns them if there were any.
func (h *History) cut() (line, bool) {
	s := &h.script
	if h.made == len(s.Moves) {
		return line{}, false
	}
	for i, l := range h.left {
		if l.from > h.made { // it branched off what goes, so it takes its way there along
			h.left[i] = line{h.made, join(h.between(h.made, l.from), l.script)}
		}
	}
	rest := line{h.made, h.between(h.made, len(s.Moves))}
	s.Moves, s.Written, s.Comments = s.Moves[:h.made], s.Written[:h.made], s.Comments[:h.commentsUpTo(h.made)]
	h.turns = h.turns[:h.made]
	return rest, true
}

func join(first, second notation.Script) notation.Script {
	for _, c := range second.Comments {
		first.Comments = append(first.Comments, notation.Comment{After: len(first.Moves) + c.After, Text: c.Text})
	}
	first.Moves, first.Written = append(first.Moves, second.Moves...), append(first.Written, second.Written...)
	return first
}

// keep puts a line among those that were left, at an index.
func (h *History) keep(index int, l line) {
	h.left = slices.Insert(h.left, index, l)
	if len(h.left) <= MaxLines {
		return
	}
	size := func(l line) int { return len(l.script.Moves) + longestComment*len(l.script.Comments) }
	least := size(slices.MinFunc(h.left, func(a, b line) int { return cmp.Compare(size(a), size(b)) }))
	dropped := slices.IndexFunc(h.left, func(l line) bool { return size(l) == least })
	h.left = slices.Delete(h.left, dropped, dropped+1)
}

// LeftLine returns the moves that [History.Return] would bring back, or none.
func (h *History) LeftLine() notation.Script {
	if len(h.left) == 0 {
		return notation.Script{}
	}
	return h.left[len(h.left)-1].script
}

// Return goes back to where the latest line was left, and makes it the one to redo.
// The present line is kept in turn, so that repeating this goes through them all.
// It returns the moves that this made on the cube.
func (h *History) Return() cube.Moves {
	if len(h.left) == 0 {
		return nil
	}
	latest := h.left[len(h.left)-1]
	h.left = h.left[:len(h.left)-1]
	moves := h.Seek(latest.from)
	if present, ok := h.cut(); ok {
		h.keep(0, present)
	}
	h.extend(latest.script)
	return moves
}
