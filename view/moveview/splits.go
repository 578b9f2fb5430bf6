package moveview

import (
	"fmt"
	"strings"

	"cubist/cube"
	"cubist/cube/method/coach"
	"cubist/internal/records/timing"
	"cubist/view"
)

// Splits draws where a solve's time and moves went, and then the shorter ways that
// [coach.Report.Compared] has found. The cases give way in a narrow pane.
func Splits(t *view.Theme, report coach.Report, width int) view.Block {
	name := 0
	for _, split := range report.Splits {
		name = max(name, len(split.Name))
	}
	row := func(stage, thinking, turning, moves, note string) string {
		figures := fmt.Sprintf("%6s", moves)
		if report.Timed {
			figures = fmt.Sprintf("%7s%7s%6s", thinking, turning, moves)
		}
		if report.Timed && width < name+len(figures)+len("  F2L 14") {
			figures = fmt.Sprintf("%6s%6s%3s", thinking, turning, strings.Replace(moves, "moves", "#", 1))
		}
		room := min(name, max(1, width-len(figures)))
		if len(stage) > room {
			stage, _, _ = strings.Cut(stage, " ")
		}
		line := fmt.Sprintf("%-*.[1]*s%s", room, stage, figures)
		if len(line)+2+view.Width(note) <= width {
			line += "  " + note
		}
		return line
	}
	lines := []string{t.Dim(row("", "think", "turn", "moves", "case"))}
	var shorter []string
	for _, split := range report.Splits {
		note := split.Case.Name()
		switch {
		case split.From == split.To || split.AUF:
			note = t.Good("skip")
		case note == "":
			note = split.Subject(colourNames(t))
		}
		lines = append(lines, row(split.Name, timing.Format(split.Thinking), timing.Format(split.Turning), fmt.Sprint(split.Moves), note))
		if split.Lost() > 0 {
			shorter = append(shorter, t.Dim(fmt.Sprintf("%s in %d: ", split.Name, split.Moves-split.Lost()))+split.Shorter.String())
		}
	}
	summary := report.Summary()
	if view.Width(summary) > width {
		summary = report.MethodName()
	}
	return view.Stack(view.Text(width, t.Bold(summary)), view.Text(width, lines...), view.Wrap(width, shorter...))
}

// Reconstruction draws each split with the moves that were made and, below them,
// any shorter way. The split that holds the move with the given index stands out.
func Reconstruction(t *view.Theme, report coach.Report, current, width int) view.Block {
	blocks := []view.Block{view.Wrap(width, t.Bold(report.Summary()))}
	for _, split := range report.Splits {
		heading, pen := split.Title(colourNames(t)), t.Dim
		if split.From <= current && current < split.To {
			pen = t.Accent
		}
		if split.From == split.To {
			blocks = append(blocks, view.Wrap(width, pen(heading+": ")+t.Good(report.NoWork(split))))
			continue
		}
		cost := fmt.Sprintf(": %d", split.Moves)
		if report.Timed {
			cost = fmt.Sprintf(": %d in %s", split.Moves, timing.Format(split.Time()))
		}
		blocks = append(blocks, view.Wrap(width, pen(heading+cost), report.Moves[split.From:split.To].MergeDoubles().String()))
		if split.Lost() > 0 {
			blocks = append(blocks, view.Wrap(width, t.Good(fmt.Sprintf("−%d ", split.Lost()))+split.Shorter.String()))
		}
	}
	return view.Stack(blocks...)
}

func colourNames(t *view.Theme) func(cube.Face) string {
	return func(colour cube.Face) string { return t.Scheme[colour].Name }
}
