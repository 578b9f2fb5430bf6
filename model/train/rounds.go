package train

import (
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/method/course"
	"cubist/cube/method/drill"
	"cubist/internal/records/timing"
	"cubist/model/cubepane"
	"cubist/model/hint"
	"cubist/model/screen"
	"cubist/view"
)

// rounds is what drills on both kinds of cube have in common.
type rounds struct {
	app    *screen.App
	book   *book
	stage  *cubepane.Pane
	topics []drill.Topic
	leave  func() tea.Cmd

	tries, solved int
	spent         time.Duration // on the solved ones
}

// round is one position to solve.
type round struct {
	topic drill.Topic
	start cube.Cube
}

func (r *rounds) kind() drill.Kind { return r.topics[0].Kind }

func (r *rounds) after(last round) round {
	rng := r.app.Rand()
	topic := r.book.records().Pick(r.topics, last.topic, rng)
	return round{topic, topic.Position(course.Solved(hint.TutorFor(r.app.Theme)), rng)}
}

func (r *rounds) note(topic drill.Topic, try drill.Try) tea.Cmd {
	if r.tries++; !try.Failed {
		r.solved, r.spent = r.solved+1, r.spent+try.Time
	}
	best, save := r.book.note(topic, try)
	if best {
		r.app.Say(r.app.Theme.Good("★ Your best " + topic.Name() + " yet! ★"))
	}
	return save
}

func (r *rounds) answers(of round) []cube.Moves {
	return of.topic.Answers(of.start, r.book.withAlgorithm(of.topic.Case).Moves())
}

func (r *rounds) title() string { return r.kind().String() + " drill" }

// tally sums up this drill so far.
func (r *rounds) tally() string {
	if r.solved == 0 {
		return ""
	}
	return fmt.Sprintf("%d of %d · mean %s", r.solved, r.tries, timing.Format(r.spent/time.Duration(r.solved)))
}

// answerPane names a round's topic, with its moves and how it has gone.
func (r *rounds) answerPane(of round, answers []string, record drill.Record, width, height int) view.Block {
	t := r.app.Theme
	about := of.topic.Case.Shape()
	if of.topic.Kind == drill.Cross {
		about = "The shortest:"
	}
	paragraphs := append(append([]string{t.Dim(about)}, answers...), "", recordText(t, record))
	return t.TextPane(of.topic.Name(), "", view.Wrap(width-view.TextMargin, paragraphs...), width, height)
}

// task says what a round asks for, without giving its case away.
func (r *rounds) task(of round) string {
	return course.Words(hint.TutorFor(r.app.Theme), [...]string{
		drill.Cross: fmt.Sprintf("Make the {base} cross. It can be done in %s.", turns(of.topic.Turns)),
		drill.F2L:   "Solve the pair at the front right.",
		drill.OLL:   "Make the top {top}.",
		drill.PLL:   "Finish the cube.",
	}[r.kind()])
}
