package view

import (
	"fmt"

	"cubist/cube/method/coach"
	"cubist/internal/records/timing"
)

// Splits draws where a solve's time went, and how short its cross could have been.
// The cases give way in a narrow pane.
func (t *Theme) Splits(report coach.Report, width int) Block {
	columns := "%-6s %6s %6s %5s  %s"
	if width < len("Pair 1 12.34 12.34 mov F2L 14") {
		columns = "%-6s%6s%6s%4.3s%.0s"
	} else if width < len("Pair 1  12.34  12.34 moves  F2L 14") {
		columns = "%-6s%6s%6s%4.3s %s"
	}
	lines := []string{t.Dim(fmt.Sprintf(columns, "", "think", "turn", "moves", "case"))}
	for _, split := range report.Splits {
		note := split.Case.Name()
		if split.Stage == coach.Cross {
			note = t.Scheme[report.Colour].Name
		} else if split.From == split.To {
			note = t.Good("skip")
		}
		lines = append(lines, fmt.Sprintf(columns, split.Stage, timing.Format(split.Thinking), timing.Format(split.Turning), fmt.Sprint(split.Moves), note))
	}
	shortest := fmt.Sprintf("Shortest cross, %s: ", timing.Count(report.ShortestCross.Count().HTM, "move"))
	return Stack(Text(width, lines...), Wrap(width, t.Dim(shortest)+report.ShortestCross.String()))
}
