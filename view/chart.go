package view

import (
	"cmp"
	"fmt"
	"math"
	"strings"
)

// Trend is values in order with a line through them. A value of NaN is left out.
type Trend struct {
	Points, Line []float64 // of one length
	Low, High    float64   // the range shown; what lies outside is drawn at the edge
	Label        func(value float64) string
}

// Trend draws a plot in braille dots, with the labels of its range at the left. It
// also returns the column at which the plot itself begins.
func (t *Theme) Trend(trend Trend, width, height int) (plot Block, left int) {
	labels := make([]string, max(height, 0))
	for row := range labels {
		if last := len(labels) - 1; row == last || row%3 == 0 && row < last-1 {
			labels[row] = trend.Label(trend.High - (trend.High-trend.Low)*(4*float64(row)+1.5)/float64(4*height-1))
			left = max(left, Width(labels[row])+2)
		}
	}
	if width <= left || height < 1 || len(trend.Points) == 0 {
		return Gap(width, height), left
	}
	points, line := newDots(width-left, height), newDots(width-left, height)
	xOf := func(i int) int { return i * (2*points.columns - 1) / max(len(trend.Points)-1, 1) }
	yOf := func(value float64) int {
		share := (trend.High - value) / max(trend.High-trend.Low, 1e-9)
		return int(max(0, min(share, 1))*float64(4*height-1) + 0.5)
	}
	// More dots than this would hide the line, and show no more.
	for i := 0; i < len(trend.Points); i += 1 + len(trend.Points)/(points.columns*height) {
		if value := trend.Points[i]; !math.IsNaN(value) {
			points.set(xOf(i), yOf(value))
		}
	}
	fromX, fromY := -1, 0
	for i, value := range trend.Line {
		if x := xOf(i); x > fromX && !math.IsNaN(value) {
			if fromX < 0 {
				fromX, fromY = x, yOf(value)
			}
			line.join(fromX, fromY, x, yOf(value))
			fromX, fromY = x, yOf(value)
		}
	}
	plot.Width = width
	for row, label := range labels {
		var text strings.Builder
		axis := " │"
		if label != "" {
			axis = " ┤"
		}
		text.WriteString(t.Dim(blanks(left-2-Width(label)) + label + axis))
		for column := range points.columns {
			if cell := line.cell(column, row); cell != "" {
				text.WriteString(t.Accent(cell))
			} else {
				text.WriteString(cmp.Or(t.Dim(points.cell(column, row)), " "))
			}
		}
		plot.Lines = append(plot.Lines, text.String())
	}
	return plot, left
}

// dots is a grid of braille cells, each two dots wide and four high.
type dots struct {
	columns int
	cells   []rune
}

func newDots(columns, rows int) dots { return dots{columns, make([]rune, columns*rows)} }

func (d dots) set(x, y int) {
	d.cells[y/4*d.columns+x/2] |= [4][2]rune{{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}}[y%4][x%2]
}

func (d dots) join(x, y, toX, toY int) {
	steps := max(toX-x, toY-y, y-toY, 1)
	for step := range steps + 1 {
		share := float64(step) / float64(steps)
		d.set(x+int(math.Round(share*float64(toX-x))), y+int(math.Round(share*float64(toY-y))))
	}
}

func (d dots) cell(column, row int) string {
	if bits := d.cells[row*d.columns+column]; bits != 0 {
		return string(0x2800 + bits)
	}
	return ""
}

// Bar is one row of a histogram.
type Bar struct {
	Label string
	Count int
}

// Histogram draws a bar on each line, the longest as long as fits.
func (t *Theme) Histogram(bars []Bar, width int) Block {
	most, labelWidth := 1, 0
	for _, bar := range bars {
		most, labelWidth = max(most, bar.Count), max(labelWidth, Width(bar.Label))
	}
	room := width - labelWidth - len(fmt.Sprint(most)) - 2
	lines := make([]string, len(bars))
	for i, bar := range bars {
		lines[i] = t.Dim(blanks(labelWidth-Width(bar.Label))+bar.Label) + " " + t.Accent(Gauge(float64(bar.Count)/float64(most), room))
		if bar.Count > 0 {
			lines[i] += t.Dim(fmt.Sprint(" ", bar.Count))
		}
	}
	return Text(width, lines...)
}

// Gauge returns a bar over a share of the width, which is never empty for a share above 0.
func Gauge(share float64, width int) string {
	return strings.Repeat("▇", int(math.Ceil(max(0, min(share, 1))*float64(max(width, 0)))))
}
