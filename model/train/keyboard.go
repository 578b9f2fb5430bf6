package train

import (
	"fmt"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/method/coach"
	"cubist/cube/method/drill"
	"cubist/cube/method/layers"
	"cubist/internal/attempt"
	"cubist/internal/records/timing"
	"cubist/model/hint"
	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/view"
)

// keyboard is a drill on the cube on the screen.
type keyboard struct {
	rounds
	round
	made cube.Moves

	shown    time.Time
	looking  time.Duration // from then until the first turn
	clock    attempt.Clock // it is live until the try is over; turns after that are untimed
	failed   bool
	finished bool // whether the cube has got there, in the try or after it
	answers  []cube.Moves
	turns    int // of the try
}

func (k *keyboard) deal() {
	now := k.app.Now()
	*k = keyboard{rounds: k.rounds, round: k.after(k.round), shown: now, clock: attempt.NewClock(now, false)}
	k.app.Keys.RestHands()
}

func (k *keyboard) cube() cube.Cube { return k.start.Apply(k.made...) }

// time counts the looking too, as recognising is half of knowing a case. A cross is planned in inspection.
func (k *keyboard) time() time.Duration { return k.looking + k.clock.Elapsed(k.app.Now()) }

func (k *keyboard) Update(msg tea.Msg) tea.Cmd {
	if p, ok := msg.(screen.Pointer); ok {
		if m, turned := k.stage.Point(p); turned {
			return k.turn(m)
		}
	}
	return nil
}

func (k *keyboard) turn(m cube.Move) tea.Cmd {
	k.made = append(k.made, m)
	return k.moved(m)
}

func (k *keyboard) undo() tea.Cmd {
	if len(k.made) == 0 {
		return nil
	}
	last := k.made[len(k.made)-1]
	k.made = k.made[:len(k.made)-1]
	return k.moved(last.Inverse())
}

func (k *keyboard) moved(m cube.Move) tea.Cmd {
	now, c := k.app.Now(), k.cube()
	if k.clock.Phase == attempt.Ready && !m.IsRotation() && k.kind() != drill.Cross {
		k.looking = min(now.Sub(k.shown), timing.Inspection) // more is a break, not a slow case
	}
	k.clock.Turn(m, now)
	k.stage.Turned(m, c)
	if k.finished = k.kind().Done(k.start, c); k.finished {
		return k.end(false)
	}
	return nil
}

// end stops the try, if it is still going.
func (k *keyboard) end(failed bool) tea.Cmd {
	if !k.clock.Live() {
		return nil
	}
	k.clock.Stop(k.app.Now(), 0)
	k.failed, k.answers, k.turns = failed, k.rounds.answers(k.round), coach.Count(k.made)
	return k.note(k.topic, drill.Try{Time: k.time(), Failed: failed})
}

// again goes back to the start of the round, with its answer in sight.
func (k *keyboard) again() tea.Cmd {
	save := k.end(true)
	k.made, k.finished = nil, false
	return save
}

// next counts a try that was begun and not finished as failed.
func (k *keyboard) next() tea.Cmd {
	var save tea.Cmd
	if k.clock.Phase == attempt.Running {
		save = k.end(true)
	}
	k.deal()
	return save
}

func (k *keyboard) Controls() screen.Controls {
	bindings := []screen.Binding{{Action: answerKey, Do: k.again, Label: "answer"}, {Action: nextKey, Do: k.next, Label: "skip"}, {Action: retryKey, Do: k.again}}
	if !k.clock.Live() {
		bindings = []screen.Binding{{Action: nextKey, Do: k.next, Label: "next"}, {Action: retryKey, Do: k.again, Label: "again"}, {Action: answerKey, Do: k.again}}
	}
	status := k.task(k.round)
	if left := k.leftOfAnswer(); len(left) > 0 {
		status = hint.NextMove(k.app, left[0])
	} else if k.finished {
		status = k.app.Theme.Good("✓ Done.")
	}
	return screen.Controls{
		Bindings: slices.Concat(bindings, []screen.Binding{{Action: undoKey, Do: k.undo, Label: "undo"}, {Action: keymap.Back, Do: k.leave, Label: "cases"}}, k.stage.Bindings()),
		Turn:     k.turn, Size: layers.Size, Status: status, Ticking: k.clock.Phase == attempt.Running,
	}
}

// leftOfAnswer returns the rest of the first answer, while the player follows it after their try.
func (k *keyboard) leftOfAnswer() cube.Moves {
	if k.clock.Live() || k.finished {
		return nil
	}
	left, _ := k.answers[0].Remaining(k.made)
	return left
}

func (k *keyboard) View(width, height int) view.Block {
	t, wide := k.app.Theme, view.StageWidth(layers.Size, width)
	side, scene := width-wide, view.Scene{Cube: k.cube()}
	if left := k.leftOfAnswer(); len(left) > 0 {
		scene.Next = left[0]
	}
	clock := k.clockPane(side)
	const listed = 60
	moves := k.made[max(0, len(k.made)-listed):].String()
	if moves == "" {
		moves = t.Dim("Slow and failed cases come up more often.")
	}
	below := t.TextPane("Moves", "", view.Wrap(side-view.TextMargin, moves), side, height-clock.Height())
	if !k.clock.Live() {
		answers := []string{hint.WithKeys(k.app, k.answers[0], side-view.TextMargin)}
		for _, other := range k.answers[1:] {
			answers = append(answers, t.Dim("or ")+other.String())
		}
		below = k.answerPane(k.round, answers, k.book.records()[k.topic], side, below.Height())
	}
	return view.Beside(k.stage.View(k.title(), k.tally(), scene, wide, height), view.Stack(clock, below))
}

func (k *keyboard) clockPane(width int) view.Block {
	t, inner := k.app.Theme, width-view.BorderSize
	digits, pen, line := timing.Format(k.time()), t.Bold, ""
	switch {
	case k.clock.Phase == attempt.Ready && k.kind() == drill.Cross:
		pen, line = t.Dim, "plan, then turn"
	case k.clock.Phase == attempt.Ready:
		pen, line = t.Dim, "looking counts too"
	case k.clock.Live():
	case k.failed:
		digits, pen, line = "DNF", t.Bad, "given up"
	case k.kind() == drill.Cross:
		pen, line = t.Good, fmt.Sprintf("you took %d, best is %d", k.turns, k.topic.Turns)
	default:
		pen, line = t.Good, fmt.Sprintf("look %s · turn %s", timing.Format(k.looking), timing.Format(k.time()-k.looking))
	}
	body := view.Stack(view.Digits(digits, pen, inner, 3), view.Tight(t.Dim(line)).Centre(inner, 1))
	return t.Pane("Time", "", body, width, body.Height()+view.BorderSize)
}
