package train

import (
	"fmt"
	"maps"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/method/drill"
	"cubist/internal/records/timing"
	"cubist/internal/records/training"
	"cubist/model/cubepane"
	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/view"
)

// rounds is what every kind of drill has in common.
type rounds struct {
	train  *Screen
	mode   training.Mode
	topics []drill.Topic // none in a review, which takes whatever is due
	pane   *cubepane.Pane

	results []result
	unsaved bool // whether the last result waits, so that it can still be marked as failed
}

// result is a try of this drill.
type result struct {
	topic drill.Topic
	drill.Try
}

// round is one position to solve.
type round struct {
	topic drill.Topic
	start cube.Cube
}

func (r round) isCross() bool { return r.topic.Sheet() == drill.Crosses }

const reviewDone = "✓ Nothing more is due today."

// pick returns the topic to follow the last, unless a review has run out of them.
// A topic that is settled has had its review, though that is not noted yet.
func (r *rounds) pick(last drill.Topic, settled bool) (drill.Topic, bool) {
	memory, app, topics := r.train.memory, r.train.app, r.topics
	if topics == nil {
		topics = slices.DeleteFunc(memory.Due(app.Now()), func(t drill.Topic) bool { return settled && t == last })
	}
	if len(topics) == 0 {
		return drill.Topic{}, false
	}
	return memory.Records(r.mode).Pick(topics, last, app.Rand()), true
}

func (r *rounds) roundOf(topic drill.Topic) round {
	return round{topic, topic.Position(r.train.scheme(), r.train.app.Rand())}
}

// note counts a try in this drill, and keeps it.
func (r *rounds) note(topic drill.Topic, try drill.Try) tea.Cmd {
	r.results = append(r.results, result{topic, try})
	return r.keepLast()
}

func (r *rounds) lastResult() *result { return &r.results[len(r.results)-1] }

func (r *rounds) keepLast() tea.Cmd {
	app, last := r.train.app, r.lastResult()
	best, save := r.train.memory.Note(last.topic, r.mode, last.Try, app.Now())
	if best {
		app.Say(app.Theme.Good("★ Your best " + last.topic.Name() + " yet! ★"))
	}
	return r.train.save(save)
}

func (r *rounds) answers(of round) []cube.Moves {
	of.topic.Case = r.train.memory.Preferred(of.topic.Case)
	return of.topic.Answers(of.start)
}

// records returns the times in this mode, with a result that waits.
func (r *rounds) records() drill.Records {
	records := r.train.memory.Records(r.mode)
	if r.unsaved {
		id := r.lastResult().topic.ID()
		records = maps.Clone(records)
		records[id] = records[id].With(r.lastResult().Try)
	}
	return records
}

func (r *rounds) leave() screen.Binding {
	return screen.Binding{Action: keymap.Back, Do: r.train.stop, Label: "cases"}
}

func (r *rounds) title() string {
	if r.topics == nil {
		return "Review"
	}
	return r.topics[0].Sheet().String() + " drill"
}

// tally sums up this drill so far.
func (r *rounds) tally() string {
	solved, spent := 0, time.Duration(0)
	for _, result := range r.results {
		if !result.Failed {
			solved, spent = solved+1, spent+result.Time
		}
	}
	if solved == 0 {
		return ""
	}
	return fmt.Sprintf("%d of %d · mean %s", solved, len(r.results), timing.Format(spent/time.Duration(solved)))
}

// answerPane names a round's topic, with its moves and how it has gone.
func (r *rounds) answerPane(of round, answers view.Block, width, height int) view.Block {
	t, inner := r.train.app.Theme, width-view.TextMargin
	about := of.topic.Case.Shape()
	if of.isCross() {
		about = "The shortest:"
	}
	body := view.Stack(view.Wrap(inner, t.Dim(about)), answers, view.Wrap(inner, "", recordText(t, r.records()[of.topic.ID()])))
	return paneAbove(t, of.topic.Name(), body, width, height, r.tables)
}

func recordText(t *view.Theme, record drill.Record) string {
	if record.Tries == 0 {
		return t.Dim("Not tried yet.")
	}
	text := t.Dim("Tries  ") + fmt.Sprint(record.Tries)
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
