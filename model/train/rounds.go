package train

import (
	"fmt"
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

	tries, solved int
	spent         time.Duration // on the solved ones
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

func (r *rounds) note(topic drill.Topic, try drill.Try) tea.Cmd {
	app := r.train.app
	r.tries++
	if !try.Failed {
		r.solved, r.spent = r.solved+1, r.spent+try.Time
	}
	best, save := r.train.memory.Note(topic, r.mode, try, app.Now())
	if best {
		app.Say(app.Theme.Good("★ Your best " + topic.Name() + " yet! ★"))
	}
	return r.train.save(save)
}

func (r *rounds) answers(of round) []cube.Moves {
	of.topic.Case = r.train.memory.Preferred(of.topic.Case)
	return of.topic.Answers(of.start)
}

func (r *rounds) record(topic drill.Topic) drill.Record {
	return r.train.memory.Records(r.mode)[topic.ID()]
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
	if r.solved == 0 {
		return ""
	}
	return fmt.Sprintf("%d of %d · mean %s", r.solved, r.tries, timing.Format(r.spent/time.Duration(r.solved)))
}

// answerPane names a round's topic, with its moves and how it has gone.
func (r *rounds) answerPane(of round, answers view.Block, record drill.Record, width, height int) view.Block {
	t, inner := r.train.app.Theme, width-view.TextMargin
	about := of.topic.Case.Shape()
	if of.isCross() {
		about = "The shortest:"
	}
	body := view.Stack(view.Wrap(inner, t.Dim(about)), answers, view.Wrap(inner, "", recordText(t, record)))
	return t.TextPane(of.topic.Name(), "", body, width, height)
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
