package stats

import (
	"fmt"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/records/timing"
	"cubist/model/solves"
	"cubist/model/widget"
	"cubist/view"
	"cubist/view/chart"
)

// limit returns the time under which solves are counted: the player's, or else the
// whole second at or above the median.
func (s *Screen) limit() timing.Result {
	const second = 1000
	if s.target != 0 {
		return s.target
	}
	return (timing.Median(s.analysis.Sorted) + second - 1) / second * second
}

func (s *Screen) figures() (lines []string) {
	t, a := s.app.Theme, &s.analysis
	add := func(name, figure string) { lines = append(lines, t.Dim(fmt.Sprintf("%-12s ", name))+figure) }
	share := func(name string, count int) {
		add(name, t.Bold(fmt.Sprintf("%.1f%%", 100*float64(count)/float64(max(a.Attempts, 1))))+t.Dim(fmt.Sprintf(" %d of %d", count, a.Attempts)))
	}
	if s.list.Event.Rules().Blindfolded {
		share("success", len(a.Sorted))
	} else {
		share("finished", len(a.Sorted))
	}
	if len(a.Sorted) > 0 && a.scoring != timing.ByPoints {
		share("under "+a.scoring.Single(s.limit()), a.Under(s.limit()))
		add("mean", t.Bold(a.scoring.Average(s.list.Summary.Mean())))
		add("deviation", t.Bold(a.scoring.Average(a.deviation)))
	}
	if len(a.phases.Splits) > 0 {
		add("phases", strings.Join(a.phases.Phases(), t.Dim(" + ")))
	}
	practice := t.Bold(timing.Count(len(a.days), "day"))
	if a.spent > 0 {
		practice += t.Dim(", " + hoursAndMinutes(a.spent))
	}
	add("practice", practice)
	return lines
}

func hoursAndMinutes(d time.Duration) string {
	switch {
	case d < time.Minute:
		return fmt.Sprintf("%d s", d/time.Second)
	case d < time.Hour:
		return fmt.Sprintf("%d min", d/time.Minute)
	}
	return fmt.Sprintf("%d h %02d min", d/time.Hour, d%time.Hour/time.Minute)
}

func (s *Screen) progressPane(width, height int) view.Block {
	t, a, inner := s.app.Theme, &s.analysis, width-view.TextMargin
	figures := view.Text(inner, s.figures()...)
	upper := t.TextPane("Progress", "", figures, width, figures.Height()+view.BorderSize)
	height -= upper.Height()
	most := 1
	for _, day := range a.days[max(0, s.cursor.At-height):min(s.cursor.At+height, len(a.days))] {
		most = max(most, day.Solves)
	}
	columns := []widget.Column{{Width: len("30 Sep 2026"), Right: true}, {Title: "mean", Width: len("1:02.50"), Right: true}, {Title: "solves"}}
	if a.scoring == timing.ByPoints {
		columns[1] = widget.Column{Title: "best", Width: len("10/10 60:00"), Right: true}
	}
	room := inner - columns[0].Width - columns[1].Width - len(fmt.Sprint(most)) - 3
	table := widget.Table{Zone: rowZone, Columns: columns, Count: len(a.days), Cursor: s.cursor.At, Row: func(i int) []string {
		day, result := a.days[i], a.scoring.Average(a.days[i].Mean)
		if a.scoring == timing.ByPoints {
			result = a.scoring.Single(day.Best)
		}
		return []string{solves.DayOf(s.app, day.Date), result, t.Accent(chart.Bar(day.Solves, most, room)) + " " + fmt.Sprint(day.Solves)}
	}}
	body, note := table.View(t, inner, height-view.BorderSize), ""
	if len(a.days) == 0 {
		body = view.Wrap(inner, t.Dim("These solves have no dates."))
	} else if spent := a.days[s.cursor.At].Spent; spent > 0 {
		note = hoursAndMinutes(spent) + " that day"
	}
	return view.Stack(upper, t.FocusPane("By day", note, body, width, height))
}

func (s *Screen) askTarget() {
	scoring := s.list.Scoring()
	if scoring == timing.ByPoints {
		s.app.Say("Multi-blind is counted in points, not under a time.")
		return
	}
	s.list.Prompt.Ask(s.app, widget.Question{Title: "Count the solves under", Accept: func(text string) (tea.Cmd, error) {
		target, err := scoring.ParseLimit(text)
		if err == nil {
			s.target = target
			s.turnTo(progressPage)
		}
		return nil, err
	}})
}
