package solves

import (
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/plain"
	"cubist/internal/records/timing"
	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/model/widget"
	"cubist/view"
)

// maxCopied is the most solves that are offered for the clipboard; terminals refuse much more.
const maxCopied = 1000

// askWhatToCopy offers the chosen solve, and each average that ends with it.
func (l *SessionList) askWhatToCopy(timing.Solve) tea.Cmd {
	scoring, upTo := l.Scoring(), l.Solves[:l.Index()+1]
	var items []widget.Item
	offer := func(title string, solves []timing.Solve, result string) {
		items = append(items, widget.Item{Title: title, Right: result, Choose: func() tea.Cmd { return l.copy(solves) }})
	}
	for _, kind := range scoring.Averages() {
		if int(kind) <= len(upTo) {
			mark := scoring.MarkOf(upTo[len(upTo)-int(kind):])
			offer(kind.String(), mark.Solves, scoring.Write(kind, mark.Result))
		}
	}
	if 1 < len(l.Solves) && len(l.Solves) <= maxCopied {
		offer("all "+timing.Count(len(l.Solves), "solve"), l.Solves, "")
	}
	l.app.Overlay(widget.NewPicker(l.app, fmt.Sprintf("Copy, ending with solve %d", l.Number(l.Index())), items, 0))
	return nil
}

func (l *SessionList) copy(solves []timing.Solve) tea.Cmd {
	text := l.Scoring().Report(solves, l.app.Now())
	l.app.Say("Copied " + timing.Count(len(solves), "solve") + " as csTimer's text.")
	return l.app.Copy(plain.Lines(text))
}

// ShowMark opens the solves of a single or an average. Choosing one puts the list's
// cursor on it, and then calls chosen.
func (l *SessionList) ShowMark(mark timing.Mark, chosen func() tea.Cmd) {
	title := mark.Kind.String() + " " + l.Scoring().Write(mark.Kind, mark.Result)
	l.app.Overlay(&markOverlay{list: l, title: title, solves: mark.Solves, dropped: timing.Dropped(l.Scoring().Results(mark.Solves)), chosen: chosen})
}

// markOverlay lists the solves of an average.
type markOverlay struct {
	list    *SessionList
	title   string
	solves  []timing.Solve
	dropped []bool
	chosen  func() tea.Cmd
	cursor  widget.Cursor
}

const markZone = "solve of an average"

func (m *markOverlay) Title() string { return m.title }

func (m *markOverlay) Update(msg tea.Msg) tea.Cmd {
	if p, ok := msg.(screen.Pointer); ok && m.cursor.Point(p, markZone, len(m.solves)) {
		return m.choose()
	}
	return nil
}

func (m *markOverlay) choose() tea.Cmd {
	m.list.app.CloseOverlay()
	return tea.Batch(m.list.Choose(m.solves[m.cursor.At].ID), m.chosen())
}

func (m *markOverlay) Controls() screen.Controls {
	return screen.Controls{Bindings: append([]screen.Binding{
		{Action: keymap.Accept, Do: m.choose, Label: "show the solve"},
		{Action: m.list.keys.copy, Do: func() tea.Cmd { return m.list.copy(m.solves) }, Label: "copy"},
		screen.Bind(keymap.Back, "close", m.list.app.CloseOverlay),
	}, m.cursor.Bindings(len(m.solves))...)}
}

func (m *markOverlay) View(width, height int) view.Block {
	app, scoring := m.list.app, m.list.Scoring()
	t, inner := app.Theme, width-view.TextMargin
	result := func(i int) string {
		if m.dropped[i] {
			return t.Dim("(" + scoring.Text(m.solves[i]) + ")")
		}
		return t.Bold(scoring.Text(m.solves[i])) + " "
	}
	columns := []widget.Column{{Width: len(fmt.Sprint(len(m.solves))), Right: true}, {Right: true}, {Title: "scramble"}}
	for i := max(0, m.cursor.At-height); i < min(m.cursor.At+height, len(m.solves)); i++ {
		columns[1].Width = max(columns[1].Width, view.Width(result(i)))
	}
	table := widget.Table{Zone: markZone, Columns: columns, Count: len(m.solves), Cursor: m.cursor.At, Row: func(i int) []string {
		return []string{t.Dim(fmt.Sprint(i + 1)), result(i), Excerpt(strings.TrimSpace(m.solves[i].Scramble), inner)}
	}}
	return t.FocusPane(m.title, DayOf(app, m.solves[len(m.solves)-1].Date), table.View(t, inner, height-view.BorderSize), width, height)
}
