package notation

import (
	"slices"
	"strings"
	"time"

	"cubist/cube"
)

// Script is a text's moves together with the way that they were written.
type Script struct {
	Moves     cube.Moves
	Written   []string  // each move's own spelling, such as r or U2'
	Comments  []Comment // in the order of the text
	Setup     int       // how many of the first moves are marked as the scramble
	OnInverse int       // how many of the last moves were written on the inverse (NISS)
	// Times holds each move's stamp, as in R@120, or 0. It is nil in a text without any.
	Times []time.Duration
	// Remarks say which reading was taken where the text has two. Whoever acts on
	// the moves must show them. They are safe to print.
	Remarks []string
	// EndsOnSetup is set by a link that wants its algorithm shown ending on the
	// setup, not starting from it. Moves is the same either way: see [Script.FromCase].
	EndsOnSetup bool
}

// Comment is a comment, or the label of a step. Its text is as written, so a caller that
// shows it must first remove control characters.
type Comment struct {
	After int // how many moves come before it
	Text  string
}

// String returns the script in plain moves, with each comment at the end of a
// line. [Read] reads it back.
func (s Script) String() string {
	if s.Setup == 0 {
		return s.solution()
	}
	return strings.TrimSpace(s.Moves[:s.Setup].String() + " // scramble\n" + s.solution())
}

// solution writes what follows the setup.
func (s Script) solution() string {
	var lines []string
	from := s.Setup
	for _, comment := range s.Comments {
		to := max(from, comment.After)
		lines = append(lines, strings.TrimSpace(s.Moves[from:to].String()+" // "+strings.Join(strings.Fields(comment.Text), " ")))
		from = to
	}
	return strings.TrimSpace(strings.Join(append(lines, s.Moves[from:].String()), "\n"))
}

// Split returns the setup and what follows it as two scripts.
func (s Script) Split() (setup, rest Script) {
	spelt := min(s.Setup, len(s.Written))
	setup = Script{Moves: s.Moves[:s.Setup], Written: s.Written[:spelt]}
	rest = Script{Moves: s.Moves[s.Setup:], Written: s.Written[spelt:]}
	if len(s.Times) == len(s.Moves) && s.Times != nil {
		setup.Times, rest.Times = s.Times[:s.Setup], s.Times[s.Setup:]
	}
	for _, c := range s.Comments {
		if c.After <= s.Setup && s.Setup > 0 {
			setup.Comments = append(setup.Comments, c)
		} else {
			rest.Comments = append(rest.Comments, Comment{c.After - s.Setup, c.Text})
		}
	}
	return setup, rest
}

// NISS returns the moves that were written for the cube, and those written for
// its inverse. Moves is the first, followed by the inverse of the second.
func (s Script) NISS() (normal, onInverse cube.Moves) {
	split := len(s.Moves) - s.OnInverse
	return s.Moves[:split], s.Moves[split:].Inverse()
}

// FromCase returns the script as it is to be played. If it [Script.EndsOnSetup],
// its setup then leads to the case that the algorithm solves.
func (s Script) FromCase() Script {
	if !s.EndsOnSetup {
		return s
	}
	undo := s.Moves[s.Setup:].Inverse()
	s.Moves = slices.Concat(s.Moves[:s.Setup], undo, s.Moves[s.Setup:])
	if len(s.Written) > 0 {
		s.Written = slices.Concat(s.Written[:s.Setup], strings.Fields(undo.String()), s.Written[s.Setup:])
	}
	s.Comments = slices.Clone(s.Comments)
	for i, c := range s.Comments {
		if c.After > s.Setup || s.Setup == 0 {
			s.Comments[i].After += len(undo)
		}
	}
	s.Setup, s.EndsOnSetup, s.Times = s.Setup+len(undo), false, nil
	return s
}
