package coach

import (
	"fmt"
	"strings"
	"time"

	"cubist/cube"
	"cubist/cube/notation"
)

// Subject returns what the split was about: its case, its colours, or both.
func (s Split) Subject(name func(cube.Face) string) string {
	var colours, parts []string
	for _, colour := range s.Colours {
		colours = append(colours, name(colour))
	}
	if len(colours) > 0 {
		parts = append(parts, strings.Join(colours, "-"))
	}
	if s.Case.Name() != "" {
		parts = append(parts, s.Case.Name())
	}
	if s.AUF {
		parts = append(parts, "skip, AUF")
	}
	return strings.Join(parts, ", ")
}

// Title returns the split's name with its subject, such as "Pair 1 (red-green, F2L 4)" or "PLL T".
func (s Split) Title(name func(cube.Face) string) string {
	switch subject := s.Subject(name); {
	case strings.HasPrefix(subject, s.Name):
		return subject
	case subject != "":
		return s.Name + " (" + subject + ")"
	}
	return s.Name
}

// NoWork returns the word for a split without moves.
func (r Report) NoWork(split Split) string {
	switch {
	case split.Stage >= len(r.Method.Stages):
		return "no moves"
	case r.Method.Stages[split.Stage].Part != "" && split.From > r.Inspection:
		return "solved on the way"
	}
	return "skip"
}

// Script returns the reconstruction: the scramble, then a line for each split with
// its case, moves, time and any shorter way. The colours get the given names.
func (r Report) Script(scramble cube.Moves, name func(cube.Face) string) notation.Script {
	script := notation.Script{Moves: append(cube.Moves(nil), scramble...), Setup: len(scramble)}
	line := func(moves cube.Moves, comment string) {
		script.Moves = append(script.Moves, moves.MergeDoubles()...)
		script.Comments = append(script.Comments, notation.Comment{After: len(script.Moves), Text: comment})
	}
	if r.Inspection > 0 {
		line(r.Moves[:r.Inspection], "Inspection")
	}
	for _, split := range r.Splits {
		if split.From == split.To {
			line(nil, split.Name+": "+r.NoWork(split))
			continue
		}
		comment := split.Title(name) + ": " + r.cost(split.Moves, split.Time())
		if split.Lost() > 0 {
			comment += fmt.Sprintf(". In %d: %s", split.Shorter.Turns(), split.Shorter)
		}
		line(r.Moves[split.From:split.To], comment)
	}
	line(nil, r.Summary())
	return script
}

// Summary returns the method, the moves and the time in a line.
func (r Report) Summary() string {
	moves, took := r.Total()
	summary := strings.ToUpper(r.MethodName()[:1]) + r.MethodName()[1:] + ": " + r.cost(moves, took)
	if r.Timed && took > 0 {
		summary += fmt.Sprintf(", %.1f a second", float64(moves)/took.Seconds())
	}
	if !r.Solved {
		summary += ". The cube is not solved"
	}
	return summary
}

func (r Report) cost(moves int, took time.Duration) string {
	text := fmt.Sprintf("%d moves", moves)
	if moves == 1 {
		text = "1 move"
	}
	if r.Timed {
		text += fmt.Sprintf(", %.2f s", took.Truncate(10*time.Millisecond).Seconds())
	}
	return text
}
