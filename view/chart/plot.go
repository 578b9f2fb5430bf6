package chart

import (
	"math"
	"slices"
	"sort"
	"strings"

	"cubist/view"
)

// Plot is a series of points, with a line through them. A value of NaN is left out.
type Plot struct {
	X            []float64 // never falling
	Points, Line []float64 // each as long as X
	Low, High    float64   // the range holds these; what lies outside it is drawn at the edge
	Across, Up   Scale
	Best, Chosen int // the indexes of points to mark, or -1
}

// Draw draws the plot with its axes. Each column is a zone with the index of its nearest point.
func (p Plot) Draw(t *view.Theme, zone string, width, height int) view.Block {
	const axisRows = 2
	rows := height - axisRows
	if rows < 3 || len(p.X) == 0 {
		return view.Gap(width, height)
	}
	ticks, spacing := p.rowTicks(rows)
	labels, left := make([]string, rows), 0
	perRow := (ticks[1].At - ticks[0].At) / float64(spacing)
	for i, tick := range ticks {
		labels[rows-1-i*spacing] = tick.Label
		left = max(left, len(tick.Label)+2)
	}
	if width < left+2 {
		return view.Gap(width, height)
	}
	c := canvas{plot: p, columns: width - left, rows: rows, bottom: ticks[0].At, perRow: perRow}
	lines := make([]string, 0, height)
	for row, cells := range c.draw(t) {
		axis := " │"
		if labels[row] != "" {
			axis = " ┤"
		}
		lines = append(lines, t.Dim(strings.Repeat(" ", left-2-len(labels[row]))+labels[row]+axis)+cells)
	}
	lines = append(lines, c.axis(t, left)...)
	at := func(x, _ int) int { return c.nearest(2 * max(x-left, 0)) }
	return view.Block{Width: width, Lines: lines, Zones: []view.Zone{{Name: zone, Width: width, Height: height, At: at}}}
}

// rowTicks returns the ticks that spread the range over the most rows, and how many rows
// lie from one to the next. Each is in the middle of a row, and they go on to the top.
func (p Plot) rowTicks(rows int) (ticks []Tick, spacing int) {
	const crowded = 1.3 // a label on every row must gain this much
	least := math.Inf(1)
	for most := 3; most <= rows; most++ {
		tried := p.Up(p.Low, p.High, most)
		apart := (rows - 1) / (len(tried) - 1)
		perRow := (tried[1].At - tried[0].At) / float64(apart)
		if apart == 1 {
			perRow *= crowded
		}
		if perRow < least*0.95 {
			ticks, spacing, least = tried, apart, perRow
		}
	}
	count := 1 + (rows-1)/spacing
	ticks = p.Up(ticks[0].At, ticks[0].At+(ticks[1].At-ticks[0].At)*float64(count-1), count)
	return ticks, (rows - 1) / (len(ticks) - 1)
}

// canvas places a plot on cells of braille dots, each two dots wide and four high.
type canvas struct {
	plot           Plot
	columns, rows  int
	bottom, perRow float64
}

func (c canvas) span() (from, to float64) { return c.plot.X[0], c.plot.X[len(c.plot.X)-1] }

func (c canvas) dotX(x float64) int {
	from, to := c.span()
	if from == to {
		return c.columns
	}
	return int(math.Round((x - from) / (to - from) * float64(2*c.columns-1)))
}

func (c canvas) dotY(value float64) int {
	return int(max(0, min(float64(4*c.rows-2)-4*(value-c.bottom)/c.perRow, float64(4*c.rows-1))))
}

// upTo returns how many points lie in a column of dots or left of it.
func (c canvas) upTo(dot int) int {
	return sort.Search(len(c.plot.X), func(i int) bool { return c.dotX(c.plot.X[i]) > dot })
}

func (c canvas) nearest(dot int) int {
	next := c.upTo(dot)
	if next == len(c.plot.X) || next > 0 && dot-c.dotX(c.plot.X[next-1]) < c.dotX(c.plot.X[next])-dot {
		return next - 1
	}
	return next
}

func (c canvas) draw(t *view.Theme) []string {
	p := c.plot
	points, line := newDots(c.columns, c.rows), newDots(c.columns, c.rows)
	marks := map[int]string{}
	mark := func(i int, sign string) {
		if i >= 0 && !math.IsNaN(p.Points[i]) {
			marks[c.dotY(p.Points[i])/4*c.columns+c.dotX(p.X[i])/2] = sign
		}
	}
	fromX, fromY, first := -1, 0, 0
	for x := range 2 * c.columns {
		end := c.upTo(x)
		// More dots than this in one column would hide the line, and show no more.
		for i := first; i < end; i += 1 + (end-first)/c.rows {
			if len(p.X) <= c.columns { // single dots would be lost
				mark(i, "•")
			} else if !math.IsNaN(p.Points[i]) {
				points.set(x, c.dotY(p.Points[i]))
			}
		}
		if end > first && !math.IsNaN(p.Line[end-1]) {
			y := c.dotY(p.Line[end-1])
			if fromX < 0 {
				fromX, fromY = x, y
			}
			line.join(fromX, fromY, x, y)
			fromX, fromY = x, y
		}
		first = end
	}
	mark(p.Chosen, t.Accent("◆"))
	mark(p.Best, t.Good("●"))
	rows := make([]string, c.rows)
	for row := range rows {
		var text strings.Builder
		for cell := row * c.columns; cell < (row+1)*c.columns; cell++ {
			switch sign, marked := marks[cell]; {
			case marked:
				text.WriteString(sign)
			case line.cells[cell] != 0:
				text.WriteString(t.Accent(line.text(cell)))
			case points.cells[cell] != 0:
				text.WriteString(t.Dim(points.text(cell)))
			default:
				text.WriteByte(' ')
			}
		}
		rows[row] = text.String()
	}
	return rows
}

// axis draws the lower axis and its labels.
func (c canvas) axis(t *view.Theme, left int) []string {
	const labelRoom = 9
	rule, labels := slices.Repeat([]string{"─"}, c.columns), ""
	from, to := c.span()
	for _, tick := range c.plot.Across(from, to, 2+c.columns/labelRoom) {
		if tick.At < from || tick.At > to {
			continue
		}
		column := c.dotX(tick.At) / 2
		if start := min(left+column-len(tick.Label)/2, left+c.columns-len(tick.Label)); start > len(labels) {
			rule[column] = "┬"
			labels += strings.Repeat(" ", start-len(labels)) + tick.Label
		}
	}
	if c.plot.Chosen >= 0 {
		rule[c.dotX(c.plot.X[c.plot.Chosen])/2] = t.Accent("▲")
	}
	return view.Text(left+c.columns, t.Dim(strings.Repeat(" ", left-1)+"└"+strings.Join(rule, "")), t.Dim(labels)).Lines
}

// dots is a grid of braille cells.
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

func (d dots) text(cell int) string { return string(0x2800 + d.cells[cell]) }
