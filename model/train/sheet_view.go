package train

import (
	"fmt"
	"image"
	"slices"

	"cubist/cube/method/drill"
	"cubist/internal/records/timing"
	"cubist/internal/records/training"
	"cubist/view"
)

// layout is where the parts of a sheet lie in a window.
type layout struct {
	side          int         // the width of the pane with one case's details
	inner         image.Point // the room for the cards
	picture       image.Point
	text          int // the width beside a picture
	columns, rows int
}

const (
	labelWidth     = 10
	algorithmWidth = 24
)

var unfoldedSlot = image.Point{X: 13, Y: 6}

func (s *sheet) layout(width, height int) layout {
	const roomy = 36 // lines
	l := layout{side: min(max(width/3, 28), 46), picture: image.Pt(12, 5), text: labelWidth}
	l.inner = image.Pt(width-l.side-view.BorderSize, height-view.BorderSize-1)
	switch {
	case s.shown == drill.Crosses:
		l.picture = image.Pt(4, 3)
	case !showsSides(s.shown.Set):
	case s.app.Theme.PictureStyle().Pixels():
		l.picture.Y += min(height/roomy, 1)
	case height >= roomy: // the least that blocks need for 3D
		l.picture = image.Pt(16, 8)
	default:
		l.picture = unfoldedSlot
	}
	if withAlgorithm := (view.Cards{Count: 2, Width: l.picture.X + 1 + algorithmWidth}); withAlgorithm.Columns(l.inner.X) > 1 && s.shown != drill.Crosses {
		l.text = algorithmWidth
	}
	if s.shown != drill.Crosses && s.app.Theme.PictureStyle().Pixels() {
		l = l.enlarged(len(s.topics))
	}
	cards := l.cards(len(s.topics))
	l.columns, l.rows = cards.Columns(l.inner.X), cards.Rows(l.inner.Y)
	return l
}

// enlarged returns the layout with the largest pictures at which every card is in sight.
func (l layout) enlarged(count int) layout {
	const mostLines = 10
	for larger := l; larger.picture.Y < mostLines; l = larger {
		larger.picture = larger.picture.Add(image.Pt(2, 1))
		cards := larger.cards(count)
		if cards.Width > l.inner.X || cards.Columns(l.inner.X)*cards.Rows(l.inner.Y) < count {
			break
		}
	}
	return l
}

func (l layout) cards(count int) view.Cards {
	return view.Cards{Zone: cardZone, Count: count, Width: l.picture.X + 1 + l.text, Height: l.picture.Y}
}

func (s *sheet) View(width, height int) view.Block {
	t, l := s.app.Theme, s.layout(width, height)
	cards := l.cards(len(s.topics))
	cards.Cursor, cards.Card = s.cursor.At, func(i int) view.Block { return s.card(i, l) }
	panes := view.Beside(
		t.Pane(s.shown.String(), fmt.Sprint(s.cursor.At+1, " of ", len(s.topics)), cards.Draw(l.inner.X, l.inner.Y), width-l.side, height-1),
		s.detailsPane(l, height-1))
	return s.prompt.Over(view.Stack(s.tabs(width), panes))
}

// firstTab returns the sheet at which the row of names starts, so that the one shown and the next are in it.
func (s *sheet) firstTab(width int) int {
	sheets := s.memory.Sheets()
	last := min(slices.Index(sheets, s.shown)+1, len(sheets)-1)
	for first := last; first >= 0; first-- {
		width -= view.Width(" " + sheets[first].String() + " ")
		if width < 0 {
			return first + 1
		}
	}
	return 0
}

func (s *sheet) tabs(width int) view.Block {
	sheets, room := s.memory.Sheets()[s.firstTab(width):], width
	var names []string
	for _, sheet := range sheets {
		room -= view.Width(" " + sheet.String() + " ")
		if room >= 0 {
			names = append(names, sheet.String())
		}
	}
	return s.app.Theme.SubTabs(sheetZone, names, slices.Index(sheets, s.shown)).Fit(width, 1)
}

// card has a topic's picture and, right beside it, its label and how it stands.
func (s *sheet) card(i int, l layout) view.Block {
	t, topic := s.app.Theme, s.topics[i]
	tick, pen, lately := " ", t.Dim, ""
	if s.memory.IsChosen(topic) {
		tick, pen = "✓", t.Bold
	}
	if i == s.cursor.At {
		pen = t.Selected
	}
	if mean, _ := s.memory.Records(s.memory.Cube())[topic.ID()].Lately(); mean > 0 {
		lately = timing.Format(mean)
	}
	label, shape := tick+" "+topic.Label(), t.Dim(topic.Case.Shape())
	var text view.Block
	if l.text == labelWidth {
		text = view.Stack(view.Tight(pen(view.Text(l.text, label).String())), view.Wrap(l.text, shape).Fit(l.text, min(2, l.picture.Y-3)), view.Text(l.text, s.standing(topic), lately))
	} else {
		heading := view.Text(l.text, pen(view.Text(l.text, view.Spread(l.text, label, lately)).String()), view.Spread(l.text, shape, s.standing(topic)))
		text = view.Stack(heading, algorithmLines(s.memory.Preferred(topic.Case).Algorithm, func(line string) string { return line }, l.text))
		if text.Height() > l.picture.Y { // the shape gives way first
			text.Lines = slices.Delete(text.Lines, 1, 2)
		}
		if text.Height() > l.picture.Y {
			text.Lines[l.picture.Y-1] = view.Text(l.text, t.Dim("…")).String()
		}
	}
	picture := s.train.diagram(topic, l.picture.X, l.picture.Y)
	picture = picture.Place(l.picture.X-picture.Width, 0, l.picture.X, l.picture.Y)
	card := view.Beside(picture, view.Gap(1, 1), text)
	if l.picture == unfoldedSlot && l.text == labelWidth { // its top right corner is empty, which would set the label adrift
		const x, lines = 7, 3
		return card.Fit(card.Width, l.picture.Y).Over(text.Fit(card.Width-x, lines), x, 0)
	}
	return card
}

// standing says in a word how well a marked topic is known.
func (s *sheet) standing(topic drill.Topic) string {
	t, review := s.app.Theme, s.memory.Review(topic)
	switch {
	case review.IsDue(s.app.Now()):
		return t.Warn("due")
	case review.Status() == drill.Learning:
		return t.Accent(review.Status().String())
	case review.Status() == drill.Learned:
		return t.Good(review.Status().String())
	}
	return ""
}

func (s *sheet) detailsPane(l layout, height int) view.Block {
	const steadyLines = 32 // so that the table stays where it is from case to case
	t, text := s.app.Theme, s.details(l.side-view.TextMargin, l.inner.Y)
	return paneAbove(t, s.topic().Name(), view.Beside(text, view.Gap(0, min(steadyLines, l.inner.Y))), l.side, height, func(width, height int) view.Block {
		return weakestPane(t, s.topics, s.memory.Records(s.memory.Cube()), width, height)
	})
}

func (s *sheet) details(width, height int) view.Block {
	t, topic := s.app.Theme, s.topic()
	times := view.Wrap(width, s.history(topic)...)
	if s.shown == drill.Crosses {
		return view.Stack(view.Wrap(width, topic.Task(), "", t.Dim("Plan it, then make it. The shortest ways are shown afterwards."), ""), times)
	}
	preferred := s.memory.Preferred(topic.Case)
	inUse := preferred.Algorithm
	text := view.Stack(view.Wrap(width, t.Dim(topic.Case.Shape())), algorithmLines(inUse, t.Accent, width))
	key := s.app.Key(alternativeKey) + t.Dim(" for another:")
	if !slices.Contains(topic.Case.Algorithms(), inUse) {
		key = t.Dim("Your own, instead of:")
	}
	for _, other := range topic.Case.Algorithms() {
		lines := view.Stack(view.Text(width, key), algorithmLines(preferred.Aligned(other), t.Dim, width))
		if other != inUse && text.Height()+lines.Height()+times.Height()+2 <= height {
			if key != t.Dim("or") {
				text = view.Stack(text, view.Gap(0, 1))
			}
			text, key = view.Stack(text, lines), t.Dim("or")
		}
	}
	text = view.Stack(text, view.Gap(0, 1), times)
	const smallestWorthShowing = 7
	if room := min(height-text.Height()-1, height/2, 16); room >= smallestWorthShowing {
		picture := s.train.diagram(topic, width, room)
		return view.Stack(picture.Centre(width, picture.Height()+1), text)
	}
	return text
}

// history returns a topic's times and its place in the schedule, a line for each.
func (s *sheet) history(topic drill.Topic) []string {
	t := s.app.Theme
	lines := []string{recordText(t, s.memory.Records(s.memory.Cube())[topic.ID()])}
	if mean, _ := s.memory.Records(training.Recognition)[topic.ID()].Lately(); mean > 0 {
		lines = append(lines, t.Dim("Sight  ")+timing.Format(mean))
	}
	if review := s.memory.Review(topic); review.Status() != drill.Unmarked {
		when := "today"
		if days := review.DaysLeft(s.app.Now()); days == 1 {
			when = "tomorrow"
		} else if days > 1 {
			when = fmt.Sprint("in ", days, " days")
		}
		lines = append(lines, review.Status().String()+t.Dim(", due ")+when)
	}
	return lines
}
