package solves

import (
	"fmt"
	"strconv"

	"cubist/internal/plain"
	"cubist/internal/records/timing"
	"cubist/model/screen"
	"cubist/view"
)

const listZone = "solve"

// Point follows the wheel and clicks, and reports a click on the solve that was chosen already.
func (b *Book) Point(p screen.Pointer) bool {
	return !b.Prompt.Open() && b.cursor.Point(p, listZone, len(b.Solves))
}

// Number returns the place in its session, from 1, of the solve at an index.
func (b *Book) Number(index int) int {
	return max(b.Summary.Solves(), len(b.Solves)) - len(b.Solves) + index + 1
}

// List draws the solves, newest first, or a text in place of none. It has as many
// columns as fit, and costs the same however long the session is.
func (b *Book) List(title, ifEmpty string, width, height int) view.Block {
	t, inner := b.app.Theme, width-view.BorderSize
	if len(b.Solves) == 0 {
		if !b.Loaded {
			ifEmpty = "Reading…"
		} else if b.err != nil {
			ifEmpty = "The records cannot be read: " + plain.Line(b.err.Error())
		}
		return t.TextPane(title, "", view.Wrap(width-view.TextMargin, t.Dim(ifEmpty)), width, height)
	}
	timeWidth, averageWidth := b.columnWidths(height)
	numberWidth := 1 + len(strconv.Itoa(b.Number(len(b.Solves)-1)))
	averages := []timing.Average{timing.Ao5, timing.Ao12}
	averages = averages[:max(0, min(len(averages), (inner-numberWidth-timeWidth-1)/averageWidth))]
	heading := fmt.Sprintf("%*s%*s ", numberWidth, "", timeWidth, "time")
	for _, average := range averages {
		heading += fmt.Sprintf("%*s", averageWidth, average)
	}
	rows := t.List(listZone, len(b.Solves), b.cursor.At, func(row int) string {
		i := len(b.Solves) - 1 - row
		solve, mark := b.Solves[i], " "
		if solve.Comment != "" {
			mark = t.Comment("*")
		}
		line := t.Dim(fmt.Sprintf("%*d", numberWidth, b.Number(i))) + b.Pen(solve)(fmt.Sprintf("%*s", timeWidth, solve)) + mark
		for _, average := range averages {
			result, pen := b.averageAt(average, i), t.Dim
			if result.IsTime() && result == b.Summary.BestOf(average) {
				pen = t.Good
			}
			line += pen(fmt.Sprintf("%*s", averageWidth, result))
		}
		if room := inner - view.Width(line); room > 12 {
			line += "  " + t.Comment(Excerpt(solve.Comment, room))
		}
		return line
	}, inner, height-view.BorderSize-1)
	return t.Pane(title, timing.Count(b.Number(len(b.Solves)-1), "solve"), view.Stack(view.Text(inner, t.Dim(heading)), rows), width, height)
}

// columnWidths leaves a blank before every time and average that so many rows can show.
func (b *Book) columnWidths(rows int) (single, average int) {
	single, average = len(" DNF(12.34)"), len(" 1:02.50")
	for _, solve := range b.Solves[max(0, b.Index()-rows-int(timing.Ao12)):min(b.Index()+rows+1, len(b.Solves))] {
		single, average = max(single, 1+len(solve.String())), max(average, 1+len(solve.Result().String()))
	}
	return single, average
}

// Pen returns the colour of a solve's time: the session's best and penalties stand out.
func (b *Book) Pen(solve timing.Solve) view.Pen {
	switch t := b.app.Theme; {
	case solve.Penalty == timing.DidNotFinish, solve.ID == 0:
		return t.Bad
	case solve.Result() == b.Summary.Best():
		return t.Good
	case solve.Penalty != timing.NoPenalty:
		return t.Warn
	}
	return func(text string) string { return text }
}

// averageAt returns the average that ends with the solve at an index.
func (b *Book) averageAt(average timing.Average, index int) timing.Result {
	rolling := average.Rolling(timing.Results(b.Solves[max(0, index+1-int(average)) : index+1]))
	return rolling[len(rolling)-1]
}

// Excerpt returns a user's text on one safe line, without much more of it than so many cells can show.
func Excerpt(text string, cells int) string {
	return plain.Line(text[:min(len(text), 8*max(cells, 1))])
}
