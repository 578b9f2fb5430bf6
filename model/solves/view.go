package solves

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"cubist/internal/plain"
	"cubist/internal/records/timing"
	"cubist/model/screen"
	"cubist/model/widget"
	"cubist/view"
)

const listZone = "solve"

// AveragesZone is the zone of [SessionList.AveragesPane].
const AveragesZone = "averages"

// Point follows the wheel and clicks, and reports a click on the solve that was chosen already.
func (l *SessionList) Point(p screen.Pointer) bool {
	return !l.Prompt.Open() && l.cursor.Point(p, listZone, l.Rows())
}

// View draws the solves, or a text in place of none. It has as many columns as fit, and
// costs the same however long the session is.
func (l *SessionList) View(title, ifEmpty string, width, height int) view.Block {
	t, inner, scoring := l.app.Theme, width-view.BorderSize-1, l.Scoring()
	if l.Rows() == 0 {
		if !l.Loaded {
			ifEmpty = "Reading…"
		} else if l.err != nil {
			ifEmpty = "The records cannot be read: " + plain.Line(l.err.Error())
		}
		return t.TextPane(title, "", view.Wrap(width-view.TextMargin, t.Dim(ifEmpty)), width, height)
	}
	total := l.Number(len(l.Solves) - 1)
	columns, averages := l.columns(total, inner, height)
	table := widget.Table{Zone: listZone, Columns: columns, Count: l.Rows(), Cursor: l.cursor.At, Row: func(row int) []string {
		i := l.indexAt(row)
		solve, number, sign := l.Solves[i], t.Dim(strconv.Itoa(l.Number(i))), " "
		if l.marks.has(i) {
			number = t.Accent("✓") + number
		}
		remark := scoring.Remark(solve)
		if remark != "" {
			sign = t.Comment("*")
		}
		cells := []string{number, l.Pen(solve)(scoring.Text(solve)) + sign}
		for _, average := range averages {
			result, pen := average.Of(scoring.Results(l.Solves[max(0, i+1-int(average)):i+1])), t.Dim
			if result.IsTime() && result == l.Bests.Of(average) {
				pen = t.Good
			}
			cells = append(cells, pen(scoring.Average(result)))
		}
		note := t.Comment(Excerpt(remark, inner))
		if remark == "" && inner > 60 {
			note = t.Dim(Excerpt(solve.Scramble, inner))
		}
		return append(cells, " "+note)[:len(columns)]
	}}
	note := timing.Count(total, "solve")
	if l.Query.Search != "" || l.Query.Period != (timing.Period{}) {
		note = timing.Count(l.Rows(), "solve")
	}
	return t.Pane(title, note, table.View(t, inner, height-view.BorderSize), width, height)
}

// columns returns those that fit, wide enough for the rows round the cursor.
func (l *SessionList) columns(total, width, rows int) (columns []widget.Column, averages []timing.Average) {
	const leastRemark = 8
	scoring, single, average := l.Scoring(), len("12.34+"), len("12.34")
	for row := max(0, l.cursor.At-rows); row < min(l.cursor.At+rows+int(timing.Ao12), l.Rows()); row++ {
		solve := l.Solves[l.indexAt(row)]
		single, average = max(single, len(scoring.Text(solve))), max(average, len(scoring.Average(scoring.Result(solve))))
	}
	heading := [...]string{timing.ByTime: "time ", timing.ByMoves: "moves ", timing.ByPoints: "result "}[scoring]
	columns = []widget.Column{{Width: 1 + len(strconv.Itoa(total)), Right: true}, {Title: heading, Width: single + 1, Right: true}}
	width -= columns[0].Width + 1 + columns[1].Width
	for _, kind := range l.UsualAverages()[1:] {
		if len(averages) < 2 && width >= average+2 {
			averages, width = append(averages, kind), width-average-2
			columns = append(columns, widget.Column{Title: kind.String(), Width: average + 1, Right: true})
		}
	}
	if width > leastRemark {
		columns = append(columns, widget.Column{})
	}
	return columns, averages
}

// UsualAverages returns the single and the event's averages, from the one that matters most.
func (p *Page) UsualAverages() []timing.Average {
	switch rules := p.Event.Rules(); {
	case p.Scoring() == timing.ByPoints:
		return []timing.Average{timing.Single}
	case rules.Round.Attempts == int(timing.Mo3):
		return []timing.Average{timing.Single, timing.Mo3, timing.Ao12, timing.Ao5, timing.Ao100, timing.Ao50, timing.Ao25, timing.Ao1000}
	}
	return []timing.Average{timing.Single, timing.Ao5, timing.Ao12, timing.Ao100, timing.Ao50, timing.Mo3, timing.Ao1000, timing.Ao25}
}

// Pen returns the colour of a solve's result: the best and penalties stand out.
func (l *SessionList) Pen(solve timing.Solve) view.Pen {
	switch t, result := l.app.Theme, l.Scoring().Result(solve); {
	case !result.IsTime():
		return t.Bad
	case result == l.Summary.Best():
		return t.Good
	case solve.Penalty != timing.NoPenalty:
		return t.Warn
	}
	return func(text string) string { return text }
}

// AveragesPane draws the current and best averages, in at most the height. The event's
// personal bests stand beside them where another session holds one, if there is room.
func (l *SessionList) AveragesPane(title string, width, height int) view.Block {
	t, inner, scoring := l.app.Theme, width-view.TextMargin, l.Scoring()
	usual := l.UsualAverages()
	kinds := slices.DeleteFunc(slices.Clone(usual), func(a timing.Average) bool {
		return int(a) > l.Summary.Solves() && slices.Index(usual, a) > 2
	})
	kinds = kinds[:max(1, min(len(kinds), height-view.BorderSize-1))]
	slices.Sort(kinds)
	columns := []widget.Column{{}, {Title: "current", Width: len("current"), Right: true}, {Title: "best", Right: true}, {Title: "PB", Right: true}}
	rows, elsewhere := make([][]string, len(kinds)), false
	for i, kind := range kinds {
		current, best, pen := l.Summary.Current(kind), l.Bests.Of(kind), t.Bold
		if best.IsTime() && scoring.Write(kind, current) == scoring.Write(kind, best) {
			pen = t.Good
		}
		elsewhere = elsewhere || l.Personal.Of(kind) < best
		rows[i] = []string{t.Dim(kind.String()), scoring.Write(kind, current), pen(scoring.Write(kind, best)), scoring.Write(kind, l.Personal.Of(kind))}
		for c, cell := range rows[i] {
			columns[c].Width = max(columns[c].Width, view.Width(cell), len("12.34"))
		}
	}
	used := columns[0].Width + columns[1].Width + columns[2].Width + 2
	if !elsewhere || used+1+columns[3].Width > inner {
		columns = columns[:3]
	} else {
		used += 1 + columns[3].Width
	}
	if used > inner { // the names give way
		columns[0].Width = max(1, columns[0].Width+inner-used)
	}
	for c := 1; c < len(columns); c++ {
		columns[c].Width += max(0, inner-used) / (len(columns) - 1)
	}
	table := widget.Table{Zone: AveragesZone, Columns: columns, Count: len(rows), Cursor: -1, Row: func(i int) []string { return rows[i][:len(columns)] }}
	note := ""
	if mean := l.Summary.Mean(); mean != timing.None {
		note = "mean " + scoring.Average(mean)
	}
	return t.TextPane(title, note, table.View(t, inner, len(rows)+1), width, len(rows)+1+view.BorderSize)
}

// Working reports whether the list waits for something. The screen is then to be Ticking.
func (l *SessionList) Working() bool { return l.Busy() || l.Reading() }

// Status returns what the list has to say in the status line, if anything.
func (l *SessionList) Status() string {
	t := l.app.Theme
	switch solve, _ := l.Chosen(); {
	case l.Busy():
		return widget.Spinner(l.app) + " " + l.jobs.doing
	case l.Reading() && l.app.Now().Sub(l.askedAt) >= screen.FrameInterval:
		return widget.Spinner(l.app) + " Reading the solves…"
	case l.marks.count > 0:
		return fmt.Sprintf("%s marked: %s moves, %s deletes.", timing.Count(l.marks.count, "solve"), l.app.Key(l.keys.move), l.app.Key(l.keys.delete))
	case solve.ID < 0 && !l.Reading() && l.app.Store.Waiting(solve.ID):
		return waiting(t, l.Scoring().Text(solve))
	}
	return ""
}

// Excerpt returns a user's text on one safe line, without much more of it than so many cells can show.
func Excerpt(text string, cells int) string {
	return plain.Line(strings.ToValidUTF8(text[:min(len(text), 8*max(cells, 1))], ""))
}

// DayOf writes a date without its time, in the player's zone.
func DayOf(app *screen.App, date time.Time) string {
	if date.IsZero() {
		return "no date"
	}
	return date.In(app.Now().Location()).Format("2 Jan 2006")
}
