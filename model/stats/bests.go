package stats

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/records/timing"
	"cubist/model/solves"
	"cubist/model/widget"
	"cubist/view"
)

const rowZone = "row"

// best is a row of the page of bests.
type best struct {
	timing.Mark
	role string // "best", "now" for the current one, or "past" for one that has been beaten
}

// bestsOf returns the best and the current result of each kind, and then the history of bests.
func bestsOf(page solves.Page) (bests []best) {
	scoring := page.Scoring()
	history := scoring.History(page.Sessions...)
	var current []best
	for _, kind := range scoring.Averages() {
		if i := slices.IndexFunc(history, func(m timing.Mark) bool { return m.Kind == kind }); i >= 0 {
			bests = append(bests, best{history[i], "best"})
			history = slices.Delete(history, i, i+1)
		}
		if kind != timing.Single && int(kind) <= len(page.Solves) {
			current = append(current, best{scoring.MarkOf(page.Solves[len(page.Solves)-int(kind):]), "now"})
		}
	}
	bests = append(bests, current...)
	for _, mark := range history {
		bests = append(bests, best{mark, "past"})
	}
	return bests
}

func (s *Screen) showBest(b best) tea.Cmd {
	showSolve := func() tea.Cmd {
		s.turnTo(solvePage)
		return s.reviewChosen()
	}
	if b.Kind == timing.Single {
		return tea.Batch(s.list.Choose(b.Last().ID), showSolve())
	}
	s.list.ShowMark(b.Mark, showSolve)
	return nil
}

func (s *Screen) bestsPane(width, height int) view.Block {
	t, a, inner := s.app.Theme, &s.analysis, width-view.TextMargin
	const name, result, date = len("best single"), len("10:02.50"), len(" 30 Sep 2026")
	columns := []widget.Column{{Width: name}, {Width: result, Right: true}, {Title: "on", Width: date, Right: true}, {Title: "beat", Width: result, Right: true}}
	if a.scoring == timing.ByPoints {
		columns[1].Width, columns[3].Width = len("10/10 60:00"), len("10/10 60:00")
	}
	for used, c := -1, 0; c < len(columns); c++ {
		used += 1 + columns[c].Width
		if used > inner {
			columns = columns[:c]
		}
	}
	table := widget.Table{Zone: rowZone, Columns: columns, Count: len(a.bests), Cursor: s.cursor.At, Row: func(i int) []string {
		b, pen, beaten := a.bests[i], t.Bold, ""
		if b.role == "best" {
			pen = t.Good
		}
		if b.Beaten != timing.None {
			beaten = t.Dim(a.scoring.Write(b.Kind, b.Beaten))
		}
		return []string{t.Dim(fmt.Sprintf("%-5s", b.role)) + b.Kind.String(), pen(a.scoring.Write(b.Kind, b.Result)), solves.DayOf(s.app, b.Last().Date), beaten}[:len(columns)]
	}}
	return t.FocusPane("Bests and their history", "", table.View(t, inner, height-view.BorderSize), width, height)
}
