package train

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"cubist/cube/method/drill"
	"cubist/internal/records/timing"
	"cubist/model/widget"
	"cubist/view"
)

// shortestTable is the height of a pane with a heading and two rows.
const shortestTable = 3 + view.BorderSize

// figureWidth holds a time of up to 99.99 seconds, and any heading over one.
const figureWidth = 6

// paneAbove returns a pane that fits its text, and gives the rest of the height to
// the tables. Where that is too little for one, the pane takes it all.
func paneAbove(t *view.Theme, title string, text view.Block, width, height int, tables func(width, height int) view.Block) view.Block {
	rest := height - text.Height() - view.BorderSize
	if rest < shortestTable {
		return t.TextPane(title, "", text, width, height)
	}
	return view.Stack(t.TextPane(title, "", text, width, height-rest), tables(width, rest))
}

// tables draws this drill's tries and, with room for both, how its topics stand.
func (r *rounds) tables(width, height int) view.Block {
	t, records := r.train.app.Theme, r.records()
	topics := r.topics
	if topics == nil {
		topics = r.train.memory.Due(r.train.app.Now())
	}
	switch {
	case len(r.results) == 0:
		return weakestPane(t, topics, records, width, height)
	case height < 2*shortestTable+2 || len(topics) == 0:
		return resultsPane(t, r.results, width, height)
	}
	upper := max(shortestTable, min(len(r.results)+1+view.BorderSize, height/2))
	return view.Stack(resultsPane(t, r.results, width, upper), weakestPane(t, topics, records, width, height-upper))
}

func resultsPane(t *view.Theme, results []result, width, height int) view.Block {
	table := widget.Table{
		Columns: []widget.Column{{Title: "#", Width: len(strconv.Itoa(len(results))), Right: true}, {Title: "Case"}, {Title: "Time", Width: figureWidth, Right: true}},
		Count:   len(results), Cursor: -1,
		Row: func(i int) []string {
			number := len(results) - i
			r := results[number-1]
			figure := timing.Format(r.Time)
			if r.Failed {
				figure = t.Bad("failed")
			}
			return []string{t.Dim(strconv.Itoa(number)), shortName(r.topic), figure}
		},
	}
	return tablePane(t, "This drill", "", table, width, height)
}

// weakestPane lists the topics that failed most, then the slowest, and last those not tried.
func weakestPane(t *view.Theme, topics []drill.Topic, records drill.Records, width, height int) view.Block {
	type row struct {
		topic    drill.Topic
		record   drill.Record
		mean     time.Duration
		failures int
	}
	rows, tried := make([]row, len(topics)), 0
	for i, topic := range topics {
		record := records[topic.ID()]
		mean, failures := record.Lately()
		rows[i] = row{topic, record, mean, failures}
		tried += min(record.Tries, 1)
	}
	slices.SortStableFunc(rows, func(a, b row) int { return cmp.Or(b.failures-a.failures, cmp.Compare(b.mean, a.mean)) })
	figure := func(title string) widget.Column { return widget.Column{Title: title, Width: figureWidth, Right: true} }
	columns := []widget.Column{{Title: "Case"}, figure("Lately"), figure("Failed"), figure("Best")}
	const nameWidth = 10
	columns = columns[:min(max(2, 1+(width-view.TextMargin-nameWidth)/(figureWidth+1)), len(columns))]
	shown := func(text string, known bool) string {
		if !known {
			return t.Dim("–")
		}
		return text
	}
	table := widget.Table{Columns: columns, Count: len(rows), Cursor: -1, Row: func(i int) []string {
		r := rows[i]
		lately := shown(timing.Format(r.mean), r.mean > 0)
		if r.mean == 0 && r.failures > 0 {
			lately = t.Bad("failed")
		}
		return []string{shortName(r.topic), lately, shown(t.Warn(strconv.Itoa(r.failures)), r.failures > 0), shown(timing.Format(r.record.Best), r.record.Best > 0)}[:len(columns)]
	}}
	return tablePane(t, "Weakest", fmt.Sprintf("%d of %d tried", tried, len(rows)), table, width, height)
}

// shortName leaves out the name of an own set, which may fill a column by itself.
func shortName(topic drill.Topic) string {
	if topic.Sheet() != drill.Crosses && topic.Case.Set.Own() {
		return topic.Label()
	}
	return topic.Name()
}

// tablePane shows as many of a table's first rows as fit. Nothing scrolls it, so it has no scrollbar.
func tablePane(t *view.Theme, title, note string, table widget.Table, width, height int) view.Block {
	table.Count = min(table.Count, height-view.BorderSize-1)
	return t.TextPane(title, note, table.View(t, width-view.TextMargin, height-view.BorderSize).WithoutMouse(), width, height)
}
