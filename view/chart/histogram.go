package chart

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"cubist/view"
)

// Histogram counts values in ranges between round ticks.
type Histogram struct {
	Sorted    []float64
	Low, High float64 // the ranges hold these; the first and the last take what lies beyond
	Scale     Scale
}

// Draw draws a bar for each range, on at most so many lines.
func (h Histogram) Draw(t *view.Theme, width, height int) view.Block {
	const hair = 0.001 // so that a range begins at High, where that is a tick
	ticks := h.Scale(h.Low, h.High+hair, min(height, max(len(h.Sorted), 4))+1)
	labels, counts := make([]string, len(ticks)-1), make([]int, len(ticks)-1)
	counted, labelWidth := 0, 0
	for i := range counts {
		upTo, _ := slices.BinarySearch(h.Sorted, ticks[i+1].At)
		labels[i] = ticks[i].Label + " "
		if i == len(counts)-1 && upTo < len(h.Sorted) {
			upTo, labels[i] = len(h.Sorted), ticks[i].Label+"+"
		} else if i == 0 && h.Sorted[0] < ticks[0].At {
			labels[i] = "<" + ticks[1].Label + " "
		}
		counts[i], counted = upTo-counted, upTo
		labelWidth = max(labelWidth, len(labels[i]))
	}
	most := slices.Max(counts)
	room := width - labelWidth - len(strconv.Itoa(most)) - 2
	lines := make([]string, len(counts))
	for i, count := range counts {
		lines[i] = t.Dim(fmt.Sprintf("%*s ", labelWidth, labels[i])) + t.Accent(Bar(count, most, room))
		if count > 0 {
			lines[i] += t.Dim(fmt.Sprint(" ", count))
		}
	}
	return view.Text(width, lines...)
}

// Bar returns a bar for a count, of which the greatest fills the width. Only 0 has none.
func Bar(count, most, width int) string {
	return strings.Repeat("▇", int(math.Ceil(float64(count)/float64(max(most, count, 1))*float64(max(width, 0)))))
}
