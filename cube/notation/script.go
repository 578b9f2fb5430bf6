package notation

import (
	"strings"

	"cubist/cube"
)

// Script is a text's moves together with the way that they were written.
type Script struct {
	Moves    cube.Moves
	Written  []string  // each move's own spelling, such as r or U2'
	Comments []Comment // in the order of the text
	Setup    int       // how many of the first moves are marked as the scramble
	// EndsOnSetup is set by a Twizzle link that wants its algorithm shown ending on
	// the setup, not starting from it. Moves is the same either way.
	EndsOnSetup bool
}

// Comment is a remark in a script. Its text is as written, so a caller that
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
	for _, c := range s.Comments {
		if c.After <= s.Setup && s.Setup > 0 {
			setup.Comments = append(setup.Comments, c)
		} else {
			rest.Comments = append(rest.Comments, Comment{c.After - s.Setup, c.Text})
		}
	}
	return setup, rest
}
