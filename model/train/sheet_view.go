package train

import (
	"fmt"
	"image"
	"strconv"

	"cubist/cube"
	"cubist/cube/method"
	"cubist/cube/method/course"
	"cubist/cube/method/drill"
	"cubist/cube/method/layers"
	"cubist/internal/records/timing"
	"cubist/model/hint"
	"cubist/model/screen"
	"cubist/view"
)

func (s *sheet) View(width, height int) view.Block {
	t, wide := s.app.Theme, view.StageWidth(layers.Size, width)
	var kinds []view.Block
	for i, kind := range drill.Kinds {
		pen := t.Dim
		if kind == s.kind {
			pen = t.Selected
		}
		kinds = append(kinds, view.Tight(pen(" "+kind.String()+" ")).Zone(kindZone, i))
	}
	inner, lines := wide-view.BorderSize, height-view.BorderSize-1
	cards := s.cards(inner)
	s.columns = cards.Columns(inner)
	body := view.Stack(view.Beside(kinds...).Centre(inner, 1), cards.Draw(inner, lines))
	screen := view.Beside(
		t.Pane("Cases", fmt.Sprint(s.cursor.At+1, " of ", len(s.topics)), body, wide, height),
		t.TextPane(s.topic().Name(), "", s.details(width-wide-view.TextMargin, height-view.BorderSize), width-wide, height))
	if s.field != nil {
		return screen.Under(s.field.Prompt("Your algorithm for "+s.topic().Name(), width))
	}
	return screen
}

// cards has the algorithms beside the pictures where two such fit side by side.
func (s *sheet) cards(width int) view.Cards {
	const algorithmWidth = 21
	t := s.app.Theme
	room := [...]image.Point{drill.Cross: {10, 5}, drill.F2L: {13, 6}, drill.OLL: {12, 5}, drill.PLL: {12, 5}}[s.kind]
	wide := s.picture(s.topics[0], room.X, room.Y).Width
	cards := view.Cards{Zone: cardZone, Count: len(s.topics), Cursor: s.cursor.At, Width: wide + 1 + algorithmWidth, Height: room.Y + 1}
	if s.kind == drill.Cross || cards.Columns(width) < 2 {
		cards.Width = wide
	}
	cards.Card = func(i int) view.Block {
		picture := s.picture(s.topics[i], room.X, room.Y).Centre(wide, room.Y)
		if cards.Width == wide {
			return view.Stack(picture, s.caption(i, wide))
		}
		c := s.book.withAlgorithm(s.topics[i].Case)
		text := view.Stack(s.caption(i, algorithmWidth), view.Wrap(algorithmWidth, t.Dim(c.Shape()), c.Algorithm))
		return view.Beside(picture, view.Gap(1, 1), text).Fit(cards.Width, cards.Height)
	}
	return cards
}

// caption gives a topic's label, whether it is chosen, and its time of late.
func (s *sheet) caption(i, width int) view.Block {
	t, topic := s.app.Theme, s.topics[i]
	tick, pen, lately := " ", t.Dim, ""
	if s.book.isChosen(topic) {
		tick, pen = "✓", t.Bold
	}
	if i == s.cursor.At {
		pen = t.Selected
	}
	if mean, _ := s.book.records()[topic].Lately(); mean > 0 {
		lately = timing.Format(mean)
	}
	return view.Tight(pen(view.Text(width, view.Spread(width, tick+" "+topic.Label(), lately)).String()))
}

// picture shows a topic as its algorithm expects it.
func (s *sheet) picture(topic drill.Topic, width, height int) view.Block {
	if topic.Kind == drill.Cross {
		return view.Digits(strconv.Itoa(topic.Turns), s.app.Theme.Dim, width, height-2)
	}
	return pictureOf(s.app, topic.Kind, s.book.withAlgorithm(topic.Case).Position(course.Solved(hint.TutorFor(s.app.Theme))), width, height)
}

// pictureOf draws only the stickers that tell one case from another.
func pictureOf(app *screen.App, kind drill.Kind, c cube.Cube, width, height int) view.Block {
	scene := hint.Marked(c, method.Marks{Dim: kind.Stage().Dim(c, hint.TutorFor(app.Theme).Base)})
	if kind == drill.F2L {
		return app.Theme.Slot(scene, width, height)
	}
	return app.Theme.LastLayer(scene, width, height)
}

func (s *sheet) details(width, height int) view.Block {
	t, topic := s.app.Theme, s.topic()
	about := []string{fmt.Sprintf("A mixed cube whose %s cross needs exactly %s. Plan it, then make it; the shortest ways are shown afterwards.",
		hint.TutorFor(s.app.Theme).Name(hint.TutorFor(s.app.Theme).Base), turns(topic.Turns))}
	if topic.Kind != drill.Cross {
		c := s.book.withAlgorithm(topic.Case)
		about = []string{t.Dim(c.Shape()), "", t.Accent(c.Algorithm)}
		if c != topic.Case {
			about = append(about, t.Dim("Your own. Usual: "+topic.Case.Algorithm))
		}
	}
	text := view.Wrap(width, append(about, "", recordText(t, s.book.records()[topic]))...)
	const smallestWorthShowing = 7
	if room := min(height-text.Height()-1, height/2, 16); room >= smallestWorthShowing && topic.Kind != drill.Cross {
		picture := s.picture(topic, width, room)
		return view.Stack(picture.Centre(width, picture.Height()+1), text)
	}
	return text
}

func turns(count int) string {
	if count == 1 {
		return "1 turn"
	}
	return strconv.Itoa(count) + " turns"
}

func recordText(t *view.Theme, record drill.Record) string {
	if record.Tries == 0 {
		return t.Dim("Not tried yet.")
	}
	text := t.Dim("Tries  ") + strconv.Itoa(record.Tries)
	mean, failures := record.Lately()
	if failures > 0 {
		text += t.Warn(fmt.Sprintf(" (%d failed)", failures))
	}
	if mean > 0 {
		text += "\n" + t.Dim("Lately ") + timing.Format(mean)
	}
	if record.Best > 0 {
		text += "\n" + t.Dim("Best   ") + timing.Format(record.Best)
	}
	return text
}
