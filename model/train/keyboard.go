package train

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/internal/attempt"
	"cubist/internal/records/timing"
	"cubist/internal/records/training"
	"cubist/model/hint"
	"cubist/model/player"
	"cubist/model/screen"
	"cubist/model/widget"
	"cubist/view"
	"cubist/view/cubeview"
)

// keyboard is a drill on the cube on the screen.
type keyboard struct {
	rounds
	round
	app    *screen.App
	player *player.Player

	try     *attempt.Attempt // the timed one
	inPlay  *attempt.Attempt // the same until the position is taken again
	answers []cube.Moves     // nil until the try is over
}

func newKeyboard(r rounds) *keyboard {
	return &keyboard{rounds: r, app: r.train.app, player: player.New(r.train.app)}
}

func (k *keyboard) deal() {
	topic, ok := k.pick(k.topic, false)
	if !ok {
		k.app.Say(k.app.Theme.Good(reviewDone))
		k.train.drill = nil
		return
	}
	k.begin(k.roundOf(topic))
}

func (k *keyboard) begin(r round) {
	k.player.Pause()
	k.round, k.answers = r, nil
	k.try = attempt.Drill(r.start, k.app.Now())
	k.inPlay = k.try
	k.app.Keys.RestHands()
}

// demonstrate plays the answer to a round that is no try.
func (k *keyboard) demonstrate(r round) tea.Cmd {
	k.begin(r)
	k.end(attempt.Left)
	return k.play()
}

func (k *keyboard) over() bool { return k.answers != nil }

func (k *keyboard) finished() bool { return k.topic.Sheet().Finished(k.start, k.inPlay.Cube()) }

func (k *keyboard) made() cube.Moves {
	history := k.inPlay.History()
	return history.Script().Moves[:history.Made()]
}

func (k *keyboard) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case screen.Pointer:
		if m, turned := k.pane.Point(msg); turned {
			return k.turn(m)
		}
	case screen.Closing, tea.ResumeMsg:
		k.player.Pause()
		return k.end(attempt.Interrupted)
	}
	due, next := k.player.Due(msg)
	if due {
		k.moved(k.inPlay.Play(1, k.app.Now())...)
	}
	return next
}

func (k *keyboard) turn(m cube.Move) tea.Cmd {
	k.player.Pause()
	k.inPlay.Turn(m, k.app.Now())
	return k.moved(m)
}

func (k *keyboard) undo() tea.Cmd {
	k.player.Pause()
	return k.moved(k.inPlay.Undo(1, k.app.Now())...)
}

func (k *keyboard) moved(moves ...cube.Move) tea.Cmd {
	for _, m := range moves {
		k.pane.Turned(m, k.inPlay.Cube())
	}
	if !k.finished() {
		return nil
	}
	return k.end(attempt.Finished)
}

// end stops the try, if it is still going.
func (k *keyboard) end(ending attempt.Ending) tea.Cmd {
	if k.over() {
		return nil
	}
	k.try.End(ending, k.app.Now())
	k.answers = k.rounds.answers(k.round)
	if ranked, _ := k.try.Ranked(); !ranked {
		return nil
	}
	return k.note(k.topic, training.TryOf(k.topic, k.try, k.app.Now()))
}

// again goes back to the start of the round, with its answer in sight.
func (k *keyboard) again() tea.Cmd {
	save := k.end(attempt.GivenUp)
	k.player.Pause()
	k.inPlay = attempt.New(k.start, notation.Script{})
	return save
}

// play plays what is left of the answer, or else all of it.
func (k *keyboard) play() tea.Cmd {
	if k.player.Playing() {
		k.player.Pause()
		return nil
	}
	var save tea.Cmd
	if len(k.leftOfAnswer()) == 0 {
		save = k.again()
	}
	left := k.leftOfAnswer()
	k.inPlay.Show(notation.Script{Moves: left}, attempt.Hint)
	return tea.Batch(save, k.player.Play(len(left)))
}

// next counts a try that was begun and not finished as failed.
func (k *keyboard) next() tea.Cmd {
	var save tea.Cmd
	if k.try.Phase == attempt.Running {
		save = k.end(attempt.GivenUp)
	}
	k.deal()
	return save
}

func (k *keyboard) Controls() screen.Controls {
	bindings := []screen.Binding{
		{Action: answerKey, Do: k.again, Label: "answer"}, {Action: nextKey, Do: k.next, Label: "skip"}, {Action: retryKey, Do: k.again},
	}
	if k.over() {
		bindings = append([]screen.Binding{
			{Action: nextKey, Do: k.next, Label: "next"}, {Action: retryKey, Do: k.again, Label: "again"},
			{Action: watchKey, Do: k.play, Label: "play", Once: true}, {Action: answerKey, Do: k.again},
		}, k.player.Bindings()...)
	}
	status := k.topic.Task()
	if left := k.leftOfAnswer(); len(left) > 0 {
		status = hint.NextMove(k.app, left[0])
	} else if k.finished() {
		status = k.app.Theme.Good("✓ Done.")
	}
	return screen.Controls{
		Bindings: slices.Concat(bindings, []screen.Binding{{Action: undoKey, Do: k.undo, Label: "undo"}, k.leave()}, k.pane.Bindings()),
		Turn:     k.turn, Size: k.start.Size(), Status: status, Ticking: k.try.Phase == attempt.Running,
	}
}

// leftOfAnswer returns the rest of the first answer, while the player follows it after their try.
func (k *keyboard) leftOfAnswer() cube.Moves {
	if !k.over() || k.finished() {
		return nil
	}
	left, _ := k.answers[0].Remaining(k.made())
	return left
}

func (k *keyboard) View(width, height int) view.Block {
	wide := cubeview.PaneWidth(k.start.Size(), width)
	side, scene := width-wide, cubeview.Scene{Cube: k.inPlay.Cube()}
	if left := k.leftOfAnswer(); len(left) > 0 {
		scene.Next = left[0]
	}
	clock := k.clockPane(side)
	return view.Beside(k.pane.View(k.title(), k.tally(), scene, wide, height), view.Stack(clock, k.movesPane(side, height-clock.Height())))
}

func (k *keyboard) movesPane(width, height int) view.Block {
	t, inner := k.app.Theme, width-view.TextMargin
	if k.over() {
		followed := 0
		if left := k.leftOfAnswer(); left != nil {
			followed = len(k.answers[0]) - len(left)
		}
		answers := widget.MoveKeys(k.app, k.answers[0], followed, inner)
		for _, other := range k.answers[1:] {
			answers = view.Stack(answers, view.Wrap(inner, t.Dim("or ")+other.String()))
		}
		return k.answerPane(k.round, answers, width, height)
	}
	const listed, lines = 30, 4 // the pane keeps its height as the moves come
	made := k.made().MergeDoubles()
	text := made[max(0, len(made)-listed):].String()
	if text == "" {
		text = t.Dim("Slow and failed cases come up more often.")
	}
	return paneAbove(t, "Moves", view.Beside(view.Wrap(inner, text), view.Gap(0, lines)), width, height, k.tables)
}

func (k *keyboard) clockPane(width int) view.Block {
	t, inner := k.app.Theme, width-view.BorderSize
	try := training.TryOf(k.topic, k.try, k.app.Now())
	digits, pen, line := timing.Format(try.Time), t.Bold, ""
	switch ending := k.try.Ending(); {
	case k.try.Phase == attempt.Ready && k.isCross():
		pen, line = t.Dim, "plan, then turn"
	case k.try.Phase == attempt.Ready:
		pen, line = t.Dim, "looking counts too"
	case !k.over():
	case ending == attempt.GivenUp:
		digits, pen, line = "DNF", t.Bad, "given up"
	case ending != attempt.Finished:
		digits, pen, line = timing.Format(0), t.Dim, "not timed"
	case k.isCross():
		pen, line = t.Good, fmt.Sprintf("you took %d, best is %d", k.try.Turns(), k.topic.Turns)
	default:
		looking := training.Looking(k.topic, k.try.Looked())
		pen, line = t.Good, fmt.Sprintf("look %s · turn %s", timing.Format(looking), timing.Format(try.Time-looking))
	}
	body := view.Stack(view.Digits(digits, pen, inner, 3), view.Tight(t.Dim(line)).Centre(inner, 1))
	return t.Pane("Time", "", body, width, body.Height()+view.BorderSize)
}
